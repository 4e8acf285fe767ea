// One GitHub repository: a real bare git repository, plus issues, PRs and labels in memory.

import { createHash } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { git, gitBytes, identity, scratch, writeFiles } from "../repository.ts";
import { Runs } from "./runs.ts";

export class Refusal extends Error {
  status: number;
  errors?: object[];

  constructor(status: number, message: string, errors?: object[]) {
    super(message);
    this.status = status;
    this.errors = errors;
  }
}

export const invalid = (message: string, code = "custom", field?: string) =>
  new Refusal(422, "Validation Failed", [{ field, code, message }]);

export interface User {
  login: string;
  id: number;
  type: string;
  association: string;
}

export interface StoredLabel {
  id: number;
  name: string;
  color: string;
  description: string | null;
  default: boolean;
}

export interface StoredItem {
  number: number;
  title: string;
  body: string | null;
  user: User;
  labels: StoredLabel[];
  assignees: string[];
  state: "open" | "closed";
  state_reason: string | null;
  created_at: string;
  updated_at: string;
  closed_at: string | null;
  closed_by?: User;
  /** A PR's branches. */
  head?: string;
  base?: string;
  draft: boolean;
  merged_at: string | null;
  reviewers: string[];
  /** What the head was when the PR closed. */
  lastHead?: string;
  /** The owner of the fork that a PR comes from. */
  fork?: string;
  /** Set by a test: it answers 410; it answers 301; lists do not show it yet. */
  deleted?: boolean;
  transferred?: boolean;
  unlisted?: boolean;
}

export const ALICE = { login: "alice", id: 2, type: "User", association: "OWNER" };
export const STRANGER = { login: "stranger", id: 3, type: "User", association: "NONE" };
export const ACTIONS_BOT = { login: "github-actions[bot]", id: 4, type: "Bot", association: "NONE" };
export const APP_BOT = { login: "contenthawk[bot]", id: 5, type: "Bot", association: "NONE" };

const CLOSING = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?[ \t]+#(\d+)\b/gi;
const withoutCode = (text) =>
  text
    .replace(/^[ >]*(`{3,}|~{3,})[^`\n]*\n[\s\S]*?^[ >]*\1/gm, "…")
    .replace(/(`+)[^\n]*?\1|<(code|pre)>[\s\S]*?<\/\2>/g, "…");
export const closedBy = (body) => [...new Set([...withoutCode(body ?? "").matchAll(CLOSING)].map((m) => Number(m[1])))];
export const mentions = (body) =>
  withoutCode(body?.replace(/<!--[\s\S]*?-->/g, "…") ?? "").match(/(?<![\w`/])@[a-z][\w-]*/gi) ?? [];

const QUESTIONS = "cat-file diff for-each-ref log ls-tree merge-base merge-tree rev-list rev-parse show".split(" ");
const NO_REF = /^(?:-.*|blob|(?:[0-9a-f]{40}\.{0,3})+(?:[:^].*)?)$/s;

/** For `git fast-import`: one process, however many files. */
function firstCommit(files: Record<string, string | Buffer>, branch: string): Buffer {
  const data = (content: string | Buffer) => [`data ${Buffer.byteLength(content)}\n`, content, "\n"];
  const header = `commit refs/heads/${branch}\ncommitter alice <alice@example.com> ${Math.floor(Date.now() / 1000)} +0000\n`;
  const entries = Object.entries(files).flatMap(([path, content]) => [
    `M 100644 inline ${JSON.stringify(path)}\n`,
    ...data(content),
  ]);
  return Buffer.concat([header, ...data("Add pages\n"), ...entries].map((part) => Buffer.from(part)));
}

export class Repository {
  /** Issues and PRs share one sequence; a PR is an item with a `head`. */
  items: StoredItem[] = [];
  labels: StoredLabel[] = [];
  comments = [];
  events = [];
  dispatches = [];
  runs = new Runs();
  /** Laid over the repository's record: `archived`, `has_issues` and the like. */
  settings: Record<string, unknown> = {};
  /** Those who have write access, and can be assigned or asked for a review. */
  writers = [ALICE.login];
  /** A tree with more entries is cut short. */
  treeLimit = 100_000;
  defaultBranch: string;
  dir: string;
  /** Where it is served. */
  api = "";
  #answers = new Map<string, Buffer>();

  constructor(files: Record<string, string | Buffer>, defaultBranch = "trunk") {
    this.defaultBranch = defaultBranch;
    this.dir = scratch();
    this.git(["init", "-q", "--bare", "--template=", "-b", defaultBranch]);
    appendFileSync(join(this.dir, "config"), "[uploadpack]\nallowAnySHA1InWant = true\nallowFilter = true\n");
    this.git(["fast-import", "--quiet"], { input: firstCommit(files, defaultBranch) });
  }

  /** By name. Nothing packs them here, so each is a file. */
  refs(): Map<string, string> {
    const names = readdirSync(join(this.dir, "refs"), { recursive: true, encoding: "utf8" }).sort();
    const files = names.map((name) => join(this.dir, "refs", name)).filter((file) => statSync(file).isFile());
    return new Map(files.map((file) => [relative(this.dir, file), readFileSync(file, "utf8").trim()]));
  }

  /** Starting git is most of a test's time, so a question is asked once, until a ref that it may name moves. */
  #run(args: string[], options?): Buffer {
    if (!QUESTIONS.includes(args[0]) || options) return gitBytes(this.dir, args, options);
    const namesOnlyIds = args[0] !== "for-each-ref" && args.slice(1).every((arg) => NO_REF.test(arg));
    const key = JSON.stringify([args, namesOnlyIds || [...this.refs()]]);
    if (!this.#answers.has(key)) this.#answers.set(key, gitBytes(this.dir, args));
    return this.#answers.get(key);
  }

  git(args: string[], options?) {
    return this.#run(args, options).toString().trimEnd();
  }

  /** For commands whose failure is an answer. */
  tryGit(args: string[]) {
    try {
      return this.git(args);
    } catch {
      return null;
    }
  }

  resolve(name) {
    if (/^refs\/[^:^]+$/.test(name)) return this.refs().get(name) ?? null;
    const tip = [...this.refs().values()].find((id) => name === `${id}^{commit}`);
    if (tip) return tip;
    return this.tryGit(["rev-parse", "-q", "--verify", "--end-of-options", name]);
  }

  tip(branch = this.defaultBranch) {
    return this.resolve(`refs/heads/${branch}`);
  }

  bytes(object) {
    return this.#run(["cat-file", "blob", object]);
  }

  read(path, ref = this.defaultBranch) {
    return this.resolve(`${ref}:${path}`) && this.bytes(`${ref}:${path}`).toString();
  }

  paths(ref = this.defaultBranch) {
    return this.git(["ls-tree", "-rz", "--name-only", ref]).split("\0").filter(Boolean);
  }

  isAncestor(a, b) {
    return this.tryGit(["merge-base", "--is-ancestor", a, b]) !== null;
  }

  store(content) {
    const object = Buffer.concat([Buffer.from(`blob ${Buffer.byteLength(content)}\0`), Buffer.from(content)]);
    const id = createHash("sha1").update(object).digest("hex");
    writeFiles(join(this.dir, "objects"), { [`${id.slice(0, 2)}/${id.slice(2)}`]: deflateSync(object) });
    return id;
  }

  get issues() {
    return this.items.filter((item) => !item.head);
  }

  get pulls() {
    return this.items.filter((item) => item.head);
  }

  item(number) {
    const item = this.items[number - 1];
    if (!item) throw new Refusal(404, "Not Found");
    if (item.deleted) throw new Refusal(410, "This issue was deleted");
    if (item.transferred) throw new Refusal(301, "Moved Permanently");
    return item;
  }

  /** `entries` are `{ path, mode, content | sha }`; a null sha deletes. */
  writeTree(base, entries) {
    const env = { GIT_INDEX_FILE: join(this.dir, "index.tmp") };
    rmSync(env.GIT_INDEX_FILE, { force: true });
    if (base) this.git(["read-tree", base], { env });
    const lines = entries.map(({ path, mode = "100644", content, sha }) => {
      if (sha !== null) return `${mode} ${sha ?? this.store(content)}\t${path}\0`;
      if (!base || !this.resolve(`${base}:${path}`)) throw new Refusal(422, "GitRPC::BadObjectState");
      return `0 ${"0".repeat(40)}\t${path}\0`;
    });
    this.git(["update-index", "-z", "--index-info"], { env, input: lines.join("") });
    return this.git(["write-tree"], { env });
  }

  writeCommit(tree, parents, message, user) {
    const env = identity(user.login, `${user.id}+${user.login}@users.noreply.github.com`);
    return this.git(["commit-tree", tree, ...parents.flatMap((p) => ["-p", p])], { input: message, env });
  }

  /** A person commits `files` (null deletes) to a branch. */
  push(files, branch = this.defaultBranch, user = ALICE, message = "Edit pages") {
    const entries = Object.entries(files).map(([path, content]) =>
      content === null ? { path, sha: null } : { path, content },
    );
    const commit = this.writeCommit(this.writeTree(this.tip(branch), entries), [this.tip(branch)], message, user);
    this.git(["update-ref", `refs/heads/${branch}`, commit]);
    return commit;
  }

  /** What `actions/checkout` leaves: the default branch, one commit deep. */
  checkout() {
    const directory = scratch();
    git(directory, ["clone", "-q", "--depth", "1", pathToFileURL(this.dir).href, "."]);
    return directory;
  }

  label(name) {
    return this.labels.find((label) => label.name.toLowerCase() === name.toLowerCase());
  }

  addLabel({ name, color = "ededed", description = null }) {
    if (this.label(name)) throw invalid("name already exists", "already_exists");
    if (name.length > 50 || description?.length > 100) throw invalid("name or description is too long");
    this.labels.push({ id: this.labels.length + 1, name, color, description, default: false });
    return this.label(name);
  }

  attach(item, labels) {
    for (const name of labels.map((label) => label.name ?? label)) {
      const label = this.label(name) ?? this.addLabel({ name });
      if (!item.labels.includes(label)) item.labels.push(label);
    }
  }

  open({ title, body = null, labels = [], assignees = [], head, base, draft = false }, user) {
    if (!title) throw invalid("title is missing", "missing_field");
    if (title.length > 256 || body?.length > 65536) throw invalid("title or body is too long");
    const now = new Date().toISOString();
    const item: StoredItem = {
      number: this.items.length + 1,
      title,
      body,
      user,
      labels: [],
      assignees: [...assignees],
      reviewers: [],
      head,
      base,
      draft,
      state: "open",
      state_reason: null,
      created_at: now,
      updated_at: now,
      closed_at: null,
      merged_at: null,
    };
    this.attach(item, labels);
    this.items.push(item);
    return item;
  }

  openPull({ title, body, head, base, draft }, user) {
    const branch = head.replace(/^[^:]+:/, "");
    if (!this.tip(branch) || !this.tip(base)) throw invalid("head or base is invalid", "invalid");
    if (this.pulls.some((p) => p.state === "open" && p.head === branch && !p.fork))
      throw invalid(`A pull request already exists for acme:${branch}.`);
    if (this.isAncestor(this.tip(branch), this.tip(base))) throw invalid(`No commits between ${base} and ${branch}`);
    return this.open({ title, body, head: branch, base, draft }, user);
  }

  /** A PR from `user`'s fork, whose branch may share its name with one of ours. */
  openForkPull({ title, body = "", head, labels = [], files = { "fork.md": "From a fork.\n" } }, user = STRANGER) {
    const pull = this.open({ title, body, labels, head, base: this.defaultBranch }, user);
    const tree = this.writeTree(
      this.tip(),
      Object.entries(files).map(([path, content]) => ({ path, content })),
    );
    this.git(["update-ref", `refs/pull/${pull.number}/head`, this.writeCommit(tree, [this.tip()], title, user)]);
    return Object.assign(pull, { fork: user.login });
  }

  /** A person moves an issue to another repository. */
  transfer(item) {
    item.transferred = true;
  }

  headOf(pull) {
    return pull.lastHead ?? (pull.fork ? this.resolve(`refs/pull/${pull.number}/head`) : this.tip(pull.head));
  }

  changes(base, head) {
    const fields = this.git(["diff", "-z", "-M", "--raw", "--no-abbrev", `${base}...${head}`]).split("\0");
    const files = [];
    while (fields.length > 1) {
      const [, , before, after, [letter]] = fields.shift().split(" ");
      const status = { A: "added", D: "removed", R: "renamed" }[letter] ?? "modified";
      const previous = status === "renamed" ? { previous_filename: fields.shift() } : {};
      files.push({ status, sha: status === "removed" ? before : after, ...previous, filename: fields.shift() });
    }
    return files;
  }

  mergedTree(pull) {
    return this.tryGit(["merge-tree", "--write-tree", this.tip(pull.base), this.headOf(pull)]);
  }

  close(item, reason = "completed", user = ALICE) {
    if (item.head) item.lastHead = this.headOf(item);
    const now = new Date().toISOString();
    Object.assign(item, {
      state: "closed",
      state_reason: item.head ? null : reason,
      closed_at: now,
      updated_at: now,
      closed_by: user,
    });
    this.events.push({ number: item.number, event: "closed", user, created_at: now });
  }

  reopen(item, user = ALICE) {
    const now = new Date().toISOString();
    Object.assign(item, {
      state: "open",
      state_reason: item.head ? null : "reopened",
      closed_at: null,
      updated_at: now,
      lastHead: undefined,
    });
    this.events.push({ number: item.number, event: "reopened", user, created_at: now });
  }

  /** Squashes, and leaves the branch standing, as a repository with default settings does. */
  merge(pull, user = ALICE) {
    const tree = pull.state === "open" && this.mergedTree(pull);
    if (!tree) throw new Refusal(405, `Pull Request #${pull.number} is not mergeable`);
    const message = `${pull.title} (#${pull.number})\n\n${this.git(["log", "--format=%B", `${this.tip(pull.base)}..${this.headOf(pull)}`])}`;
    const commit = this.writeCommit(tree, [this.tip(pull.base)], message, user);
    this.git(["update-ref", `refs/heads/${pull.base}`, commit]);
    this.close(pull, null, user);
    pull.merged_at = pull.closed_at;
    for (const number of pull.base === this.defaultBranch ? [pull.body, message].flatMap(closedBy) : []) {
      if (this.items[number - 1]?.state === "open") this.close(this.items[number - 1], "completed", user);
    }
    return commit;
  }

  comment(item, body, user = ALICE) {
    if (body.length > 65536) throw invalid("body is too long");
    const now = new Date().toISOString();
    item.updated_at = now;
    this.comments.push({
      id: this.comments.length + 1,
      number: item.number,
      body,
      user,
      created_at: now,
      updated_at: now,
    });
    return this.comments.at(-1);
  }
}
