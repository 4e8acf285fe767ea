/** What one run has learnt of a campaign's pages, however many times it comes back to the judge. */
export interface Tries {
  /** These got no verdict. Each has had this run's attempt, and waits for the next run. */
  readonly unanswered: Set<string>;
  anyAnswered: boolean;
}

export function triesByLabel(): (label: string) => Tries {
  const known = new Map<string, Tries>();
  return (label) => {
    const tries = known.get(label) ?? { unanswered: new Set(), anyAnswered: false };
    known.set(label, tries);
    return tries;
  };
}
