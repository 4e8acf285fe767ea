import type { Day } from "../core/text.ts";

/** Ends the message of a fix that code made alone. Such a commit does not count as an update of a page. */
export const MECHANICAL_TRAILER = "ContentHawk-Edit: mechanical";
/** Followed by a commit, it ends the message of a model's update of translations, and says what they were made from. */
export const TRANSLATED_FROM = "ContentHawk-Translated-From:";

/** A commit that changed a file's content. */
export interface Revision {
  readonly id: string;
  /** In the author's own time zone. */
  readonly day: Day;
  readonly subject: string;
  readonly message: string;
  /** The id of the content that it left. */
  readonly blob: string;
  /** What the file was called then. */
  readonly path: string;
  /** Larger for a later commit. It orders the commits of different files, even within a day. */
  readonly sequence: number;
}

/** A commit, and a file's path in it. */
export type Place = Pick<Revision, "id" | "path">;

/** A file's content at some commit. */
export interface FileVersion {
  readonly blob: string;
  readonly text: string;
}

/** What git remembers about a site's files. The log is read once, when a question first needs it. */
export interface History {
  /** A shallow clone knows no date or rename from before its oldest commit, and answers null for those. */
  readonly shallow: boolean;
  /** The days of a file's first commit and of the newest of its `updates`, following renames. */
  dates(path: string): { readonly created: Day | null; readonly lastUpdated: Day | null };
  /** Every commit that changed the content of one of today's files, newest first, following renames. */
  revisions(path: string): readonly Revision[];
  /** The same, without our mechanical fixes and the commits in `.git-blame-ignore-revs`. The first commit stays. */
  updates(path: string): readonly Revision[];
  /** Today's paths of the files whose content a commit changed. */
  changedBy(commit: string): readonly string[];
  /** A file's text at any commit, under the name that it had then. Null if it was not there, or the clone lacks it. */
  textAt(path: string, commit: string): string | null;
  /** Many files in one process, each by the path that it had then. Null where the clone has no such text. */
  versionsAt(places: readonly Place[]): (FileVersion | null)[];
  /** Where a file that no longer exists went, through any number of renames. */
  renamedTo(path: string): string | null;
  /** Every path that a rename has left behind. */
  formerPaths(): readonly string[];
  /** Removed files whose content a partial clone lacks, so that git cannot tell whether they were renamed. */
  untracedPaths(): readonly string[];
  /** Throws `InputError` for a ref that git does not know. */
  changedSince(ref: string): ReadonlySet<string>;
}
