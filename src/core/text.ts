/** A calendar day, as `YYYY-MM-DD`. */
export type Day = string;

export function dayOf(moment: Date): Day {
  return moment.toISOString().slice(0, 10);
}

export function oneLine(text: string): string {
  return text.replace(/[\s\u0085]+/g, " ").trim();
}

/** At most `length` characters, ending in an ellipsis if cut, and never cut inside a surrogate pair. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Groups digits without `Intl`, whose first use costs more than starting the program. */
export function formatNumber(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 page", "1,200 pages". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? singular : plural}`;
}

/** "a, b, c and 4 more". */
export function someOf(items: readonly string[], most = 5, show = (item: string): string => item): string {
  const shown = items.slice(0, most).map(show).join(", ");
  return items.length > most ? `${shown} and ${formatNumber(items.length - most)} more` : shown;
}

export function progressBar(done: number, total: number, width = 20): string {
  const share = total === 0 ? 1 : done / total;
  const filled = Math.floor(share * width);
  return `${"█".repeat(filled)}${"░".repeat(width - filled)} ${Math.floor(share * 100)}%`;
}

/** The text as one word of a shell's command line. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A copy. V8 keeps a whole string alive for as long as any slice of it is. */
export function detached(slice: string): string {
  return ` ${slice}`.slice(1);
}
