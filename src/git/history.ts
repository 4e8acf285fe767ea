import type { Day } from "../core/text.ts";

/** Ends the message of a fix that code made alone. Such a commit does not count as an update of a page. */
export const MECHANICAL_TRAILER = "ContentHawk-Edit: mechanical";

/** What git remembers about a site's files. Each kind of question costs one pass, made when it is first asked. */
export interface History {
  /** A shallow clone knows no date or rename from before its oldest commit, and answers null for those. */
  readonly shallow: boolean;
  /** The author's day of a file's first and last commits, following renames. */
  dates(path: string): { readonly created: Day | null; readonly lastUpdated: Day | null };
  /** Where a file that no longer exists went, through any number of renames. */
  renamedTo(path: string): string | null;
  /** Every path that a rename has left behind. */
  formerPaths(): readonly string[];
  /** Throws `InputError` for a ref that git does not know. */
  changedSince(ref: string): ReadonlySet<string>;
}
