import type { Config } from "../config/config.ts";
import type { Branch, Item, Pull } from "../forge/forge.ts";
import type { WorkingPlan } from "../plan/plan.ts";
import type { Ledger } from "./ledger.ts";
import { isPending } from "./snapshot/row.ts";
import type { Contents, Snapshot } from "./snapshot/snapshot.ts";
import type { Marked } from "./trust.ts";

/** What all of a repository's campaigns share, at one moment. */
export interface Repository {
  readonly base: Branch;
  readonly config: Config;
  /** The tips of our branches, by name. */
  readonly branches: ReadonlyMap<string, string>;
  /** Ours, of every campaign. */
  readonly openPulls: readonly Marked<Pull>[];
  /** By an issue's number, the number of a person's open PR that closes it. */
  readonly peoplesFixes: ReadonlyMap<number, number>;
  /** Paths under TODO/ and DONE/, oldest first. */
  readonly snapshotPaths: readonly string[];
}

export interface EditedFixes {
  /** By its number, the files of each open fix that a person has committed to. Its marker may not name them all. */
  readonly editedFixes: ReadonlyMap<number, readonly string[]>;
}

export interface State extends Repository, EditedFixes {
  /** Oldest first. */
  readonly campaigns: readonly Campaign[];
  /** In lower case, of every campaign in TODO/, even one that was not asked for or cannot be read. */
  readonly runningLabels: ReadonlySet<string>;
  /** Snapshots that could not be read. Each stops its own campaign and no other. */
  readonly broken: readonly { readonly path: string; readonly problem: string }[];
}

/** Its contents are the default branch's snapshot, overlaid with the progress branch and then with our issues. */
export interface Campaign extends Contents {
  readonly repository: Repository;
  readonly label: string;
  readonly path: string;
  /** Its snapshot is in DONE/. */
  readonly done: boolean;
  /** Its issues are in the other forge, so only its snapshot is known here. */
  readonly foreign: boolean;
  /** As it stands on the default branch. */
  readonly snapshot: Snapshot;
  readonly working: WorkingPlan;
  /** A person has edited the scope or the order since the rows were listed. */
  readonly replan: boolean;
  readonly progress: ProgressBranch;
  readonly ledger: Ledger;
  /** One for each issue that a row names, in row order. */
  readonly audits: readonly Audit[];
  /** Open issues of ours that no row names, or is about to. */
  readonly strays: readonly Stray[];
  /** Ours, open and closed, oldest first. */
  readonly pulls: readonly Marked<Item>[];
  readonly openFixes: readonly OpenPull[];
  readonly openClosing: OpenPull | null;
  /** The closing PR, if a person closed it and nobody has asked for it again. */
  readonly refusedClosing: Item | null;
}

export interface ProgressBranch {
  readonly tip: string | null;
  /** The snapshot on it, unless there is none or it has all been merged. */
  readonly text: string | null;
  /** Where it left the default branch. */
  readonly fork: string | null;
  /** The default branch's snapshot is still the one that it started from, so a plain commit keeps it mergeable. */
  readonly current: boolean;
}

/** A row's issue. */
export interface Audit {
  readonly number: number;
  /** The row's path. */
  readonly path: string;
  /** Null if it was deleted or transferred. */
  readonly issue: Marked<Item> | null;
  readonly standing: Standing;
  /** The fix PR, ours or a person's, that explains its standing. */
  readonly pull: number | null;
}

export type Standing = OpenStanding | Outcome;

export type OpenStanding =
  | "ready"
  | "in-review"
  /** Its fix was merged and it stayed open: the repository does not close issues automatically. */
  | "merged"
  | "refused"
  | "needs-human"
  /** The campaign only reports, or the issue is not one that we filed. */
  | "reported";

/** Closed by a fix of ours, as completed otherwise, as not planned, or with its campaign; or deleted or transferred. */
export type Outcome = "fixed" | "resolved" | "declined" | "cancelled" | "deleted";

export interface Stray {
  readonly issue: Marked<Item>;
  /** The page's older issue, or null if its row was skipped or removed. */
  readonly duplicateOf: number | null;
}

export interface OpenPull {
  readonly pull: Marked<Pull>;
  /** The open issues that it should still fix. */
  readonly wanted: readonly Audit[];
  /** `outdated` is ours to make again. `conflicting` holds a person's commit, so it is theirs to resolve. */
  readonly condition: "sound" | "outdated" | "conflicting";
}

export function isOpen(audit: Audit): boolean {
  return audit.issue?.state === "open";
}

export function isComplete({ rows, audits, replan }: Campaign): boolean {
  return !replan && !rows.some(isPending) && !audits.some(isOpen);
}
