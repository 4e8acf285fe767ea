import { PassingError } from "../core/errors.ts";
import type { FileSource } from "../core/files.ts";

/** Where campaigns live: GitHub, or a plain checkout. One contract suite holds both to the comments here. */
export interface Forge {
  readonly kind: "github" | "local";
  readonly code: Code;
  readonly tracker: Tracker;
}

/** Branches and commits. A `commit` argument is always a full object id, so what it names may be cached for ever. */
export interface Code {
  defaultBranch(): Promise<Branch>;
  branches(prefix: string): Promise<Branch[]>;
  /** The paths of the files under a folder, or of all if it is "". Symbolic links and submodules are left out. */
  listFiles(commit: string, folder: string): Promise<string[]>;
  /** A file of any size, or null if there is none. */
  readFile(commit: string, path: string): Promise<Buffer | null>;
  /** All of a commit's files, exactly as committed. It needs a checkout, and makes no request for each file. */
  files(commit: string): Promise<FileSource>;
  /** Null if they share no history, or if one of them is not known. */
  mergeBase(commit: string, other: string): Promise<string | null>;
  /** What changed between a commit and a descendant, with renames. Empty if `from` is not known. */
  changes(from: string, to: string): Promise<ChangedFile[]>;
  /** Returns the new tip. Throws `BranchMoved`, and refuses the default branch. File modes are kept. */
  commit(request: CommitRequest): Promise<string>;
  /** Whether `commit` made this commit, and nobody has amended it since. */
  isOurs(commit: string): Promise<boolean>;
  /** Whether that holds for every commit that `tip` leads to and `since` does not. False if it cannot be told. */
  areAllOurs(since: string, tip: string): Promise<boolean>;
  /** Throws `SystemicError`, naming the permission, if commits would be refused. It may write, but leaves no trace. */
  assertCanCommit(): Promise<void>;
  /** A missing branch is no error. An open PR from it is closed. */
  deleteBranch(name: string): Promise<void>;
  /** A link to a line that will not move, or null if the forge has no web pages. */
  permalink(commit: string, path: string, line: number): string | null;
}

export interface Branch {
  readonly name: string;
  readonly commit: string;
}

export interface ChangedFile {
  readonly path: string;
  readonly status: "added" | "modified" | "removed" | "renamed";
  readonly previousPath?: string;
}

export interface FileChange {
  readonly path: string;
  /** Null deletes the file. */
  readonly content: string | Buffer | null;
  /** Where the file was before a rename, so that it keeps its mode. */
  readonly from?: string | null;
}

export interface CommitRequest {
  readonly branch: string;
  /** The tip that the caller saw, or null if it saw no such branch. It is replaced if it is not among the parents. */
  readonly expected: string | null;
  /** The changes apply to the first parent's files, or to no files if there is no parent. */
  readonly parents: readonly string[];
  readonly message: string;
  readonly changes: readonly FileChange[];
}

/** A branch was not where a commit expected it: someone else wrote first. */
export class BranchMoved extends PassingError {
  constructor(branch: string) {
    super(`The branch ${branch} changed while this run was at work on it. Run again to carry on.`);
  }
}

/**
 * Issues, PRs, comments and labels. Lists are whole and oldest first, but may lag behind a write.
 * A create whose outcome is unknown is looked for and adopted, never sent again blindly.
 */
export interface Tracker {
  /** Letter case is ignored. */
  label(name: string): Promise<Label | null>;
  /** A label that exists already is left as it is. */
  createLabel(label: Label): Promise<void>;
  /** Issues and PRs, open and closed, that have this label; all of them if it is null. */
  items(label: string | null): Promise<Item[]>;
  /** Null if it never existed, was deleted or was transferred. */
  item(number: number): Promise<Item | null>;
  /** All open PRs, or every PR from one branch, whatever their labels. PRs from forks are left out unless asked for. */
  pulls(which: "open" | { readonly branch: string }, options?: { readonly forks: boolean }): Promise<Pull[]>;
  /** Whether an open PR is known to conflict with the default branch. */
  conflicts(pull: Pull): Promise<boolean>;
  createIssue(issue: NewItem): Promise<Item>;
  /** Towards the default branch. If the branch has an open PR already, that one is labelled and returned. */
  createPull(pull: NewPull): Promise<Pull>;
  /** The title, the body and the closing take effect together. */
  update(number: number, change: ItemChange): Promise<void>;
  comments(number: number): Promise<Comment[]>;
  comment(number: number, body: string): Promise<void>;
  canWrite(login: string): Promise<boolean>;
  /** Throws `SystemicError`, naming the setting, if the repository is known to refuse these. It writes nothing. */
  assertCanCreate(what: "issues" | "pulls"): Promise<void>;
  /** The same, if a PR would be forbidden to this token. It may write, but leaves no trace. */
  assertCanPropose(): Promise<void>;
}

export interface Label {
  readonly name: string;
  readonly description: string;
}

export interface Author {
  readonly login: string;
  readonly isBot: boolean;
}

export type CloseReason = "completed" | "not_planned" | "duplicate";

/** An issue or a PR. Times are ISO 8601, in UTC. */
export interface Item {
  readonly number: number;
  readonly kind: "issue" | "pull";
  readonly title: string;
  readonly body: string;
  readonly author: Author;
  readonly labels: readonly string[];
  readonly state: "open" | "closed" | "merged";
  /** Of an issue: why it is closed, or that it was reopened. */
  readonly reason: CloseReason | "reopened" | null;
  /** How many it has, or null where a list does not say. */
  readonly commentCount: number | null;
  readonly createdAt: string;
  readonly closedAt: string | null;
  readonly url: string | null;
}

export interface Pull extends Item {
  readonly branch: string;
  /** The branch's tip, or what it was when the PR closed. */
  readonly head: string;
  /** Its branch is in another repository, so it is never ours. */
  readonly fromFork?: boolean;
  /** The issues that merging it closes, on a forge where people can open PRs. */
  readonly closes?: readonly number[];
}

export interface Comment {
  readonly id: number;
  readonly author: Author;
  readonly body: string;
  readonly createdAt: string;
}

export interface NewItem {
  readonly title: string;
  readonly body: string;
  readonly labels: readonly string[];
  /** One who cannot be assigned is a warning. */
  readonly assignees?: readonly string[];
}

export interface NewPull extends NewItem {
  readonly branch: string;
  readonly draft?: boolean;
  /** Logins, or teams as `org/team`. One who cannot be asked is a warning. */
  readonly reviewers?: readonly string[];
}

export interface ItemChange {
  readonly title?: string;
  readonly body?: string;
  /** A PR is closed without its reason. */
  readonly close?: CloseReason;
  readonly addLabels?: readonly string[];
  readonly removeLabels?: readonly string[];
}
