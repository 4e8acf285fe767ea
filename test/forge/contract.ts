// What src/forge/forge.ts promises, held against each forge.
import { describe, expect, it } from "vitest";
import { ContentHawkError, UnreadablePage } from "../../src/core/errors.ts";
import { BranchMoved, type FileChange, type Forge } from "../../src/forge/forge.ts";

type Files = Record<string, string | Buffer>;
type Done<T = unknown> = T | Promise<T>;

/** A forge, and what a person with write access can do behind its back. */
export interface ForgeWorld {
  forge: Forge;
  /** The person's login. */
  person: string;
  /** Commits to a branch that exists, the default one unless named, and returns the commit. Null deletes a file. */
  push(files: Record<string, string | Buffer | null>, branch?: string): Done<string>;
  merge(number: number): Done;
  /** Closes a PR unmerged, or an issue as completed. */
  close(number: number): Done;
  reopen(number: number): Done;
  comment(number: number, body: string): Done;
  /** Runs git in the repository that holds the branches, as the person, and returns its output trimmed. */
  git(args: string[], input?: string): string;
}

/** Makes a repository whose default branch has one commit, with these files, and whose tracker is empty. */
export type SetUp = (files: Files, defaultBranch: string) => Done<ForgeWorld>;

const LONG = Array.from({ length: 30 }, (_, line) => `Line ${line} of a page that will move.\n`).join("");
const ODD_PATH = "docs/naïve #1 [a]? 100%.md";
const FILES = {
  "README.md": "# Site\n",
  "docs/a.md": "# A\n",
  "docs/deep/b.md": LONG,
  "docs/windows.md": "\ufeff# Windows\r\n\r\nNo final newline",
  [ODD_PATH]: "# Odd\n",
  "docs-old/c.md": "# C\n",
  "logo.png": Buffer.from([0x89, 0x50, 0, 0xff, 0x0d, 0x0a]),
};
const BRANCH = "ContentHawk/fixer/x/1";
const UNKNOWN = "1".repeat(40);
const UTC = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$/;

export function forgeContract(name: string, setUp: SetUp): void {
  async function start() {
    const world = await setUp(FILES, "trunk");
    const { code, tracker } = world.forge;
    const tip = async () => (await code.defaultBranch()).commit;
    const first = await tip();
    const commit = (changes: FileChange[], branch = BRANCH, expected: string | null = null) =>
      code.commit({ branch, expected, parents: [expected ?? first], message: "Mend pages", changes });
    const issue = (title = "An issue", labels = ["x"]) => tracker.createIssue({ title, body: "Body", labels });
    async function propose({ branch = BRANCH, path = "docs/a.md", body = "Body", labels = ["x"] } = {}) {
      await commit([{ path, content: "# Mended\n" }], branch);
      return tracker.createPull({ title: "Mend", body, labels, branch });
    }
    const text = async (at: string, path: string) => (await code.readFile(at, path))?.toString() ?? null;
    return { world, code, tracker, first, tip, commit, issue, propose, text };
  }

  describe(`${name}: reading code`, () => {
    it("names the default branch and follows its tip", async () => {
      const { world, code, first } = await start();
      expect(first).toBe(world.git(["rev-parse", "trunk"]));
      const pushed = await world.push({ "docs/a.md": "# New\n" });
      expect(await code.defaultBranch()).toEqual({ name: "trunk", commit: pushed });
    });

    it("lists branches by a prefix, which need not end at a slash", async () => {
      const { code, commit } = await start();
      const one = await commit([{ path: "a", content: "1" }]);
      await commit([{ path: "a", content: "2" }], "ContentHawk/fixer/xy/1");
      expect(await code.branches("ContentHawk/fixer/x/")).toEqual([{ name: BRANCH, commit: one }]);
      expect(await code.branches("ContentHawk/fixer/x")).toHaveLength(2);
      expect(await code.branches("ContentHawk/judge/")).toEqual([]);
    });

    it("lists the files under a folder, all files, and none for a missing folder", async () => {
      const { code, first } = await start();
      const list = async (folder: string) => (await code.listFiles(first, folder)).toSorted();
      expect(await list("")).toEqual(Object.keys(FILES).sort());
      expect(await list("docs")).toEqual(["docs/a.md", "docs/deep/b.md", ODD_PATH, "docs/windows.md"]);
      expect(await list("docs/deep")).toEqual(["docs/deep/b.md"]);
      expect(await list("doc")).toEqual([]);
      expect(await list("no/such/folder")).toEqual([]);
    });

    it("reads a file byte for byte, as of the commit that is named", async () => {
      const { world, code, first, text } = await start();
      const second = await world.push({ "docs/a.md": "# New\n" });
      for (const [path, content] of Object.entries(FILES)) {
        expect(await code.readFile(first, path), path).toEqual(Buffer.from(content));
      }
      expect(await text(second, "docs/a.md")).toBe("# New\n");
      for (const path of ["docs/none.md", "docs", "docs/*.md"]) expect(await text(first, path), path).toBeNull();
    });

    it("gives all of a commit's files as committed, though the branch has moved on", async () => {
      const { world, code, first } = await start();
      const second = await world.push({ "docs/a.md": "# New\n", "README.md": null });
      const before = await code.files(first);
      expect(before.paths).toEqual(Object.keys(FILES).sort());
      for (const [path, content] of Object.entries(FILES))
        expect(before.read(path), path).toEqual(Buffer.from(content));
      const after = await code.files(second);
      expect(after.read("docs/a.md").toString()).toBe("# New\n");
      expect(() => after.read("README.md")).toThrow(UnreadablePage);
    });

    it("finds where two commits part, if they do", async () => {
      const { world, code, first, commit } = await start();
      const ours = await commit([{ path: "a", content: "1" }]);
      const theirs = await world.push({ b: "2" });
      const changes = [{ path: "c", content: "3" }];
      const orphan = await code.commit({ branch: "ContentHawk/o", expected: null, parents: [], message: "O", changes });
      expect(await code.mergeBase(ours, theirs)).toBe(first);
      expect(await code.mergeBase(first, theirs)).toBe(first);
      expect(await code.mergeBase(orphan, theirs)).toBeNull();
      expect(await code.mergeBase(UNKNOWN, theirs)).toBeNull();
      expect(await code.listFiles(orphan, "")).toEqual(["c"]);
    });

    it("says what changed, with renames", async () => {
      const { world, code, first } = await start();
      await world.push({ "docs/deep/b.md": null, "docs/moved.md": `${LONG}One more.\n`, "docs/a.md": "# New\n" });
      const last = await world.push({ "README.md": null, "new.md": "Quite unlike the others.\n" });
      const changes = (await code.changes(first, last)).toSorted((a, b) => (a.path < b.path ? -1 : 1));
      expect(changes).toEqual([
        { path: "README.md", status: "removed" },
        { path: "docs/a.md", status: "modified" },
        { path: "docs/moved.md", status: "renamed", previousPath: "docs/deep/b.md" },
        { path: "new.md", status: "added" },
      ]);
      expect(await code.changes(last, last)).toEqual([]);
      expect(await code.changes(UNKNOWN, last)).toEqual([]);
    });

    it("links to a line of a commit, if it has web pages", async () => {
      const { world, code, first } = await start();
      const link = code.permalink(first, ODD_PATH, 7);
      if (world.forge.kind === "local") return expect(link).toBeNull();
      const url = new URL(link ?? "");
      expect(decodeURIComponent(url.pathname)).toContain(`/${first}/${ODD_PATH}`);
      expect(url.hash).toBe("#L7");
    });
  });

  describe(`${name}: writing code`, () => {
    it("commits additions, edits and deletions of any size to a new branch, and leaves the default one", async () => {
      const { code, first, tip, commit, text } = await start();
      const large = "A long row of a snapshot.\n".repeat(50_000);
      const bytes = Buffer.from([0xff, 0xfe, 0, 0x0d, 0x0a]);
      const made = await commit([
        { path: ".github/new/large.md", content: large },
        { path: ODD_PATH, content: "\ufeffÉdité\r\n" },
        { path: "logo.png", content: bytes },
        { path: "empty.md", content: "" },
        { path: "docs/a.md", content: null },
      ]);
      expect(await code.branches(BRANCH)).toEqual([{ name: BRANCH, commit: made }]);
      expect((await text(made, ".github/new/large.md")) === large).toBe(true);
      expect(await text(made, ODD_PATH)).toBe("\ufeffÉdité\r\n");
      expect(await code.readFile(made, "logo.png")).toEqual(bytes);
      expect(await text(made, "empty.md")).toBe("");
      expect(await text(made, "docs/a.md")).toBeNull();
      expect(await text(made, "README.md")).toBe("# Site\n");
      expect(await tip()).toBe(first);
    });

    it("keeps a file's mode", async () => {
      const { world, code } = await start();
      const blob = world.git(["rev-parse", "trunk:docs/a.md"]);
      const tree = world.git(["mktree"], `100755 blob ${blob}\trun.md\n`);
      const parent = world.git(["commit-tree", tree, "-p", "trunk", "-m", "Make it executable"]);
      world.git(["update-ref", `refs/heads/${BRANCH}`, parent]);
      const changes = [{ path: "run.md", content: "# New\n" }];
      const made = await code.commit({ branch: BRANCH, expected: parent, parents: [parent], message: "M", changes });
      expect(world.git(["ls-tree", made, "run.md"])).toMatch(/^100755 /);
    });

    it("adds to a branch, replaces it, and joins two parents on the first one's files", async () => {
      const { world, code, commit, text } = await start();
      const one = await commit([{ path: "one", content: "1" }]);
      const two = await commit([{ path: "two", content: "2" }], BRANCH, one);
      expect([await text(two, "one"), await text(two, "two")]).toEqual(["1", "2"]);
      const pushed = await world.push({ pushed: "p" });
      const request = { branch: BRANCH, message: "Again", changes: [{ path: "three", content: "3" }] };
      const joined = await code.commit({ ...request, expected: two, parents: [pushed, two] });
      expect(world.git(["rev-parse", `${joined}^@`]).split("\n")).toEqual([pushed, two]);
      expect([await text(joined, "one"), await text(joined, "pushed")]).toEqual([null, "p"]);
      const replaced = await code.commit({ ...request, expected: joined, parents: [pushed] });
      expect(await code.branches(BRANCH)).toEqual([{ name: BRANCH, commit: replaced }]);
      expect(world.git(["rev-parse", `${replaced}^@`])).toBe(pushed);
    });

    it("never overwrites a tip that the caller has not seen", async () => {
      const { world, code, first, commit } = await start();
      const ours = await commit([{ path: "a", content: "1" }]);
      const theirs = await world.push({ b: "2" }, BRANCH);
      const changes = [{ path: "c", content: "3" }];
      await expect(commit(changes, BRANCH, null)).rejects.toThrow(BranchMoved);
      await expect(commit(changes, BRANCH, ours)).rejects.toThrow(BranchMoved);
      const replacement = { branch: BRANCH, expected: ours, parents: [first], message: "Again", changes };
      await expect(code.commit(replacement)).rejects.toThrow(BranchMoved);
      expect(await code.branches(BRANCH)).toEqual([{ name: BRANCH, commit: theirs }]);
      await expect(commit(changes, "ContentHawk/deleted", ours)).rejects.toThrow(BranchMoved);
    });

    it("confirms that it may commit and propose, and leaves no trace of asking", async () => {
      const { code, tracker, first } = await start();
      await code.assertCanCommit();
      await tracker.assertCanPropose();
      expect(await code.branches("")).toEqual([{ name: "trunk", commit: first }]);
      expect(await tracker.items(null)).toEqual([]);
    });

    it("refuses the default branch", async () => {
      const { first, tip, commit } = await start();
      await expect(commit([{ path: "a", content: "1" }], "trunk", first)).rejects.toThrow(/default branch/);
      expect(await tip()).toBe(first);
    });

    it("tells its own commits from a person's, and from one that a person amended", async () => {
      const { world, code, first, commit } = await start();
      const ours = await commit([{ path: "a", content: "1" }]);
      const theirs = await world.push({ b: "2" }, BRANCH);
      const message = world.git(["log", "-1", "--format=%B", ours]);
      const amended = world.git(["commit-tree", `${theirs}^{tree}`, "-p", first, "-m", message]);
      world.git(["update-ref", `refs/heads/${BRANCH}`, amended]);
      expect(await Promise.all([ours, first, theirs, amended].map((id) => code.isOurs(id)))).toEqual([
        true,
        false,
        false,
        false,
      ]);
    });

    it("tells whether a person's commit lies anywhere on a branch", async () => {
      const { world, code, first, commit } = await start();
      const ours = await commit([{ path: "a", content: "1" }]);
      const theirs = await world.push({ b: "2" }, BRANCH);
      const tip = await commit([{ path: "c", content: "3" }], BRANCH, theirs);
      const answers = [
        [first, ours],
        [first, tip],
        [theirs, tip],
        [tip, first],
        [first, UNKNOWN],
      ].map(([since, to]) => code.areAllOurs(since, to));
      expect(await Promise.all(answers)).toEqual([true, false, true, true, false]);
    });

    it("deletes a branch, closing its PR, and does not mind a missing one", async () => {
      const { code, tracker, propose } = await start();
      const pull = await propose();
      await code.deleteBranch(BRANCH);
      await code.deleteBranch(BRANCH);
      expect(await code.branches("ContentHawk/")).toEqual([]);
      expect(await tracker.pulls({ branch: BRANCH })).toMatchObject([{ state: "closed", head: pull.head }]);
    });
  });

  describe(`${name}: issues`, () => {
    it("finds a label in any letter case, and leaves one that exists", async () => {
      const { tracker } = await start();
      expect(await tracker.label("old-names")).toBeNull();
      await tracker.createLabel({ name: "Old-Names", description: "First" });
      await tracker.createLabel({ name: "old-names", description: "Second" });
      expect(await tracker.label("OLD-names")).toEqual({ name: "Old-Names", description: "First" });
    });

    it("creates an issue, by someone whose markers count, and reads it back", async () => {
      const { tracker } = await start();
      const wanted = { title: "🦅 “Odd” | title", body: "<!-- hidden -->\n`code` é", labels: ["x"] };
      const issue = await tracker.createIssue({ ...wanted, assignees: ["nobody-at-all"] });
      expect(issue).toMatchObject({ ...wanted, kind: "issue", state: "open", reason: null, closedAt: null });
      expect(issue.createdAt).toMatch(UTC);
      expect(issue.author.isBot || (await tracker.canWrite(issue.author.login))).toBe(true);
      expect(await tracker.item(issue.number)).toEqual(issue);
      expect(await tracker.item(issue.number + 1)).toBeNull();
    });

    it("lists issues and PRs by label, open and closed, oldest first", async () => {
      const { world, tracker, issue, propose } = await start();
      const [a, b, c] = [await issue("A"), await issue("B", ["y"]), await propose()];
      await world.close(a.number);
      expect(await tracker.items("x")).toMatchObject([
        { number: a.number, kind: "issue", state: "closed" },
        { number: c.number, kind: "pull", state: "open" },
      ]);
      expect((await tracker.items(null)).map(({ number }) => number)).toEqual([a.number, b.number, c.number]);
      expect(await tracker.items("unknown")).toEqual([]);
    });

    it("lists more than a page of issues, whole", async () => {
      const { tracker, issue } = await start();
      const titles = Array.from({ length: 103 }, (_, index) => `Issue ${index}`);
      for (const title of titles) await issue(title);
      expect((await tracker.items("x")).map(({ title }) => title)).toEqual(titles);
    });

    it.each(["completed", "not_planned", "duplicate"] as const)("edits and closes as %s at once", async (close) => {
      const { tracker, issue } = await start();
      const { number } = await issue();
      await tracker.update(number, { title: "New", body: "Newer", close });
      const item = await tracker.item(number);
      expect(item).toMatchObject({ title: "New", body: "Newer", state: "closed", reason: close, labels: ["x"] });
      expect(item?.closedAt).toMatch(UTC);
    });

    it("adds and removes labels, and leaves the rest of the issue", async () => {
      const { tracker, issue } = await start();
      const { number } = await issue("A", ["x", "y"]);
      await tracker.update(number, { addLabels: ["x", "needs-human"], removeLabels: ["y", "absent"] });
      const item = await tracker.item(number);
      expect(item).toMatchObject({ title: "A", body: "Body", state: "open" });
      expect(item?.labels.toSorted()).toEqual(["needs-human", "x"]);
    });

    it("sees a person close and reopen an issue", async () => {
      const { world, tracker, issue } = await start();
      const { number } = await issue();
      await world.close(number);
      expect(await tracker.item(number)).toMatchObject({ state: "closed", reason: "completed" });
      await world.reopen(number);
      expect(await tracker.item(number)).toMatchObject({ state: "open", reason: "reopened", closedAt: null });
    });

    it("keeps comments in order, with their authors", async () => {
      const { world, tracker, issue } = await start();
      const [{ number }, other] = [await issue("A"), await issue("B")];
      await tracker.comment(number, "Ours");
      await world.comment(number, "/contenthawk retry");
      await tracker.comment(other.number, "Elsewhere");
      const comments = await tracker.comments(number);
      expect(comments).toMatchObject([
        { body: "Ours", createdAt: expect.stringMatching(UTC) },
        { body: "/contenthawk retry", author: { login: world.person, isBot: false } },
      ]);
      expect(new Set([...comments, ...(await tracker.comments(other.number))].map(({ id }) => id)).size).toBe(3);
      expect((await tracker.item(number))?.commentCount).toBe(2);
      expect(await tracker.canWrite(world.person)).toBe(true);
    });

    it("finds nothing against creating, and writes nothing to find out", async () => {
      const { code, tracker } = await start();
      await tracker.assertCanCreate("issues");
      await tracker.assertCanCreate("pulls");
      expect([await tracker.items(null), await code.branches("ContentHawk/")]).toEqual([[], []]);
    });
  });

  describe(`${name}: pull requests`, () => {
    it("opens one, whoever is asked to review it", async () => {
      const { tracker, commit } = await start();
      const head = await commit([{ path: "a", content: "1" }]);
      const wanted = { title: "Mend", body: "Body", labels: ["x"], branch: BRANCH };
      const pull = await tracker.createPull({ ...wanted, draft: true, reviewers: ["nobody-at-all", "acme/no-team"] });
      const expected = { ...wanted, number: pull.number, kind: "pull", state: "open", reason: null, head };
      expect(pull).toMatchObject(expected);
      expect(await tracker.pulls("open")).toMatchObject([expected]);
      expect(await tracker.item(pull.number)).toMatchObject({ kind: "pull", state: "open" });
    });

    it("labels and returns the one that a branch has open already", async () => {
      const { tracker, propose } = await start();
      const { number } = await propose({ labels: [] });
      const again = await tracker.createPull({ title: "Other", body: "Other", labels: ["x"], branch: BRANCH });
      expect(again).toMatchObject({ number, title: "Mend", labels: ["x"] });
      expect(await tracker.pulls("open")).toMatchObject([{ number, labels: ["x"] }]);
    });

    it("refuses one from a branch that does not exist", async () => {
      const { tracker } = await start();
      const pull = { title: "Mend", body: "Body", labels: [], branch: BRANCH };
      await expect(tracker.createPull(pull)).rejects.toThrow(ContentHawkError);
    });

    it("lists the open ones, or all from one branch, whatever their labels", async () => {
      const { world, tracker, propose } = await start();
      const old = await propose();
      await world.close(old.number);
      const other = await propose({ branch: `${BRANCH}0`, labels: [] });
      const again = await tracker.createPull({ title: "Again", body: "Body", labels: [], branch: BRANCH });
      expect(await tracker.pulls("open")).toMatchObject([{ number: other.number }, { number: again.number }]);
      expect(await tracker.pulls({ branch: BRANCH })).toMatchObject([
        { number: old.number, state: "closed" },
        { number: again.number, state: "open" },
      ]);
    });

    it("follows the branch's tip until it is closed, and again once it is reopened", async () => {
      const { world, tracker, propose } = await start();
      const { number } = await propose();
      const second = await world.push({ b: "2" }, BRANCH);
      expect(await tracker.pulls("open")).toMatchObject([{ head: second }]);
      await tracker.update(number, { body: "Superseded", close: "not_planned" });
      const third = await world.push({ c: "3" }, BRANCH);
      expect(await tracker.pulls({ branch: BRANCH })).toMatchObject([
        { state: "closed", reason: null, body: "Superseded", head: second, closedAt: expect.stringMatching(UTC) },
      ]);
      await world.reopen(number);
      expect(await tracker.pulls("open")).toMatchObject([{ number, head: third, closedAt: null }]);
    });

    it("sees a merge, which closes the issues that the body names outside code", async () => {
      const { world, tracker, tip, issue, propose, text } = await start();
      const [fixed, quoted] = [await issue("Fixed"), await issue("Quoted")];
      const pull = await propose({ body: `Closes #${fixed.number}\n\n\`\`\`text\nCloses #${quoted.number}\n\`\`\`\n` });
      await world.merge(pull.number);
      expect(await text(await tip(), "docs/a.md")).toBe("# Mended\n");
      expect(await tracker.items("x")).toMatchObject([
        { state: "closed", reason: "completed" },
        { state: "open" },
        { state: "merged", closedAt: expect.stringMatching(UTC) },
      ]);
      expect(await tracker.pulls({ branch: BRANCH })).toMatchObject([{ state: "merged", head: pull.head }]);
      expect(await tracker.pulls("open")).toEqual([]);
    });

    it("knows a conflict from an unrelated change", async () => {
      const { world, tracker, propose } = await start();
      const pull = await propose();
      await world.push({ "README.md": "# Unrelated\n" });
      expect(await tracker.conflicts(pull)).toBe(false);
      await world.push({ "docs/a.md": "# Otherwise\n" });
      expect(await tracker.conflicts(pull)).toBe(true);
    });
  });
}
