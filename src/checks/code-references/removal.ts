import type { Codebase } from "../../code/codebase.ts";
import type { Definition } from "../../code/definitions.ts";
import type { Commit } from "../../code/patch.ts";

/** How the code lost a name or a file. */
export interface Removal extends Partial<Definition> {
  /** Null if it is not committed yet. */
  readonly commit: Commit | null;
  /** The place and the lines of the change. */
  readonly change: string;
  /** What it is called now, if that is beyond doubt. */
  readonly renamedTo?: string;
  /** Why it may exist after all. */
  readonly doubt?: string;
}

/** The git commands that list the code's changes, newest first: what is not committed, and then the commits. */
export function changeCommands({ tip, base, onDisk }: Codebase, commitFormat: string): string[][] {
  const log = ["log", "--no-merges", "--full-history", "--date-order", "--no-notes", commitFormat];
  return [...(onDisk ? [["diff", tip]] : []), [...log, base ? `${base}..${tip}` : tip]];
}
