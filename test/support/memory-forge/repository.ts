import type { Author, CloseReason, Comment, Item, Label, NewItem, Pull } from "../../../src/forge/forge.ts";
import { Graph } from "./graph.ts";
import { Timeline } from "./timeline.ts";
import { type Files, withFiles } from "./trees.ts";

export const BOT: Author = { login: "contenthawk[bot]", isBot: true };
export const MAINTAINER: Author = { login: "maintainer", isBot: false };
export const STRANGER: Author = { login: "stranger", isBot: false };

/** An issue, or a PR from a fork, has no branch. */
export type Stored = Item & Partial<Pick<Pull, "branch" | "head">>;

/** What a forge's server holds, and what people can do to it. Every change takes a second of its clock. */
export class MemoryRepository {
  readonly graph = new Graph();
  readonly refs = new Timeline<string, string>();
  readonly items = new Timeline<number, Stored>();
  readonly comments = new Map<number, Comment[]>();
  readonly labels = new Map<string, Label>();
  readonly defaultBranch: string;
  time = Date.parse("2026-03-05T09:00:00Z");
  /** Whether a merge closes the issues that its PR names. */
  closesIssues = true;

  constructor(files: Files, defaultBranch = "main") {
    this.defaultBranch = defaultBranch;
    this.setBranch(defaultBranch, this.#commit(withFiles(new Map(), files), []));
  }

  tip(branch = this.defaultBranch): string | null {
    return this.refs.get(branch);
  }

  get base(): string {
    return this.tip() as string;
  }

  branches(prefix: string): string[] {
    return this.refs.keys().filter((name) => name.startsWith(prefix) && this.tip(name));
  }

  /** `at` is a branch or a commit. */
  read(path: string, at = this.defaultBranch): string | null {
    const file = this.graph.tree(this.tip(at) ?? at).get(path);
    return file ? String(file.bytes) : null;
  }

  paths(at = this.defaultBranch): string[] {
    return [...this.graph.tree(this.tip(at) ?? at).keys()].sort();
  }

  all(): Stored[] {
    return this.items.keys().flatMap((number) => this.items.get(number) ?? []);
  }

  openPullOn(branch: string): Stored | undefined {
    return this.all().find((item) => item.branch === branch && item.state === "open");
  }

  /** An open PR follows its branch, and is closed if that is deleted. */
  setBranch(branch: string, commit: string | null): void {
    this.refs.set(branch, commit, this.tick());
    const pull = this.openPullOn(branch);
    if (pull && commit) this.edit(pull.number, { head: commit });
    else if (pull) this.close(pull.number);
  }

  push(files: Files, branch = this.defaultBranch): string {
    const parent = this.tip(branch) as string;
    const commit = this.#commit(withFiles(this.graph.tree(parent), files), [parent]);
    this.setBranch(branch, commit);
    return commit;
  }

  open({ title, body, labels }: NewItem, author: Author, more: Partial<Stored> = {}): Stored {
    const number = this.items.keys().length + 1;
    const fresh = { kind: "issue", state: "open", reason: null, commentCount: 0, closedAt: null, url: null } as const;
    const item = { ...fresh, number, title, body, labels, author, createdAt: this.#stamp(), ...more };
    this.items.set(number, item, this.time);
    return item;
  }

  edit(number: number, change: Partial<Stored>): void {
    const item = this.items.get(number);
    if (item) this.items.set(number, { ...item, ...change }, this.tick());
  }

  /** `more` changes in the same instant. */
  close(number: number, reason: CloseReason = "completed", more: Partial<Stored> = {}): void {
    const item = this.items.get(number);
    const closedAt = item?.closedAt ?? this.#stamp();
    const closing = { state: "closed", reason: item?.kind === "issue" ? reason : null, closedAt } as const;
    this.edit(number, item?.state === "merged" ? more : { ...more, ...closing });
  }

  /** False for a PR whose branch is gone, has been rewritten or has another PR open: GitHub refuses those. */
  reopen(number: number): boolean {
    const item = this.items.get(number);
    if (item?.state !== "closed") return false;
    const { branch, head = "" } = item;
    const tip = branch && this.tip(branch);
    if (branch && (!tip || this.openPullOn(branch) || !this.graph.ancestors(tip).has(head))) return false;
    this.edit(number, { state: "open", closedAt: null, ...(tip ? { head: tip } : { reason: "reopened" }) });
    return true;
  }

  /** Deletes or transfers an issue. */
  remove(number: number): void {
    this.items.set(number, null, this.tick());
  }

  comment(number: number, body: string, author = MAINTAINER): void {
    const comment = { id: [...this.comments.values()].flat().length + 1, author, body, createdAt: this.#stamp() };
    const thread = [...(this.comments.get(number) ?? []), comment];
    this.comments.set(number, thread);
    this.edit(number, { commentCount: thread.length });
  }

  conflicts(number: number): boolean {
    const pull = this.items.get(number);
    return pull?.state === "open" && this.graph.merge(this.base, pull.head as string) === null;
  }

  /** False if the PR conflicts. */
  merge(number: number, method: "merge" | "squash" = "merge"): boolean {
    const { head = "", body, state } = this.items.get(number) as Stored;
    const tree = state === "open" && this.graph.merge(this.base, head);
    if (!tree) return false;
    this.setBranch(this.defaultBranch, this.#commit(tree, method === "merge" ? [this.base, head] : [this.base]));
    this.edit(number, { state: "merged", closedAt: this.#stamp() });
    for (const issue of this.closesIssues ? closedBy(body) : []) {
      if (this.items.get(issue)?.state === "open") this.close(issue);
    }
    return true;
  }

  /** Merges the default branch into another, taking the default branch's file wherever they conflict. */
  resolve(branch: string): string {
    const tip = this.tip(branch) as string;
    const commit = this.#commit(this.graph.merge(tip, this.base, true) ?? new Map(), [tip, this.base]);
    this.setBranch(branch, commit);
    return commit;
  }

  #commit(tree: ReturnType<Graph["tree"]>, parents: string[]): string {
    return this.graph.add({ tree, parents, message: "A person's commit", ours: false });
  }

  /** It goes up with every change to a branch or an item. */
  get changes(): number {
    return this.refs.changes + this.items.changes;
  }

  tick(): number {
    this.time += 1000;
    return this.time;
  }

  #stamp(): string {
    return new Date(this.tick()).toISOString();
  }
}

/** The issues that a body's closing keywords name, outside code and comments. */
export function closedBy(body: string): number[] {
  const prose = body.replace(/<!--.*?-->|```.*?```|`[^`\n]*`/gs, "");
  return [...prose.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)/gi)].map(([, n]) => Number(n));
}
