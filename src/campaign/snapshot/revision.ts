// If a campaign is stopped and another started, git can take the new snapshot for the old one, renamed, and merge the
// old progress PR's rows into it. So all progress changes one line that names its campaign, and that merge conflicts.
import type { Snapshot } from "./snapshot.ts";

export function firstRevision(label: string): string {
  return `1 of ${label}`;
}

/** `text` is the snapshot rewritten. One from before there were revisions gets none. */
export function nextRevision({ lines, layout }: Snapshot, text: string): string {
  const line = lines[layout.fields.revision ?? -1];
  return line ? text.replace(line, () => line.replace(/\d+/, (number) => String(Number(number) + 1))) : text;
}
