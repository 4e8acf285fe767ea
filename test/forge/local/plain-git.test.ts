import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { commitAll, commitChanges, git, scratch, writeFiles } from "../../support/repository.ts";
import { BRANCH, checkout, PAGES } from "./checkout.ts";

const MERGED = ["closed", "merged"];
const OPEN = ["open", "open"];
const DECLINED = ["open", "closed"];
const SQUASH = [`merge --squash ${BRANCH}`, "commit -m Squash"];
const DELETE = `branch -D ${BRANCH}`;
const AMEND = [`switch ${BRANCH}`, { "a.md": "# Better\n" }, "switch main"];

describe("a person with plain git", () => {
  it.each<[string, (string | Record<string, string>)[], string[]]>([
    ["fast-forwards", [`merge ${BRANCH}`], MERGED],
    ["merges and deletes", [{ "b.md": "x" }, `merge --no-edit ${BRANCH}`, DELETE], MERGED],
    ["squashes", [{ "b.md": "x" }, ...SQUASH], MERGED],
    ["squashes, deletes, and edits the same line", [...SQUASH, DELETE, { "a.md": "# Later\n" }], MERGED],
    ["cherry-picks", [{ "b.md": "x" }, `cherry-pick ${BRANCH}`], MERGED],
    ["adds a commit and merges", [...AMEND, `merge ${BRANCH}`], MERGED],
    ["adds a commit and squashes", [...AMEND, ...SQUASH], MERGED],
    ["adds a commit, merges and deletes", [...AMEND, `merge ${BRANCH}`, DELETE], MERGED],
    ["merges into a new branch and deletes", ["switch -c next", `merge ${BRANCH}`, DELETE], MERGED],
    ["renames the default branch and merges", ["branch -m trunk", `merge ${BRANCH}`], MERGED],
    ["adds a commit", AMEND, OPEN],
    ["rebases", [{ "b.md": "x" }, `rebase main ${BRANCH}`, "switch main"], OPEN],
    ["edits the page otherwise", [{ "a.md": "# Otherwise\n" }], OPEN],
    ["tries it on a branch of their own", [`switch -c trial ${BRANCH}`], OPEN],
    ["stages a squash", [`merge --squash ${BRANCH}`], OPEN],
    ["deletes", [{ "a.md": "# Otherwise\n" }, DELETE], DECLINED],
    ["deletes and prunes", [{ "a.md": "x" }, DELETE, "reflog expire --expire=now --all", "prune"], DECLINED],
    ["resets the branch to its base", [{ "b.md": "x" }, `branch -f ${BRANCH} main`], DECLINED],
  ])("%s", async (_, acts, expected) => {
    const { directory, propose, run, states } = checkout();
    await propose();
    expect(await states()).toEqual(OPEN);
    for (const act of acts) typeof act === "string" ? run(...act.split(" ")) : commitChanges(directory, act);
    expect(await states()).toEqual(expected);
  });

  it("has a merge recorded before the branch's name is used again", async () => {
    const { propose, commit, run, states, forge } = checkout();
    const number = await propose();
    run("merge", BRANCH);
    await commit({ "b.md": "More" });
    expect(await states()).toEqual(MERGED);
    expect(await forge.diff(number)).toMatch(/-# A\n\+# Mended\n$/);
  });

  it("can reopen a PR whose branch they deleted, unless git has discarded it", async () => {
    const { forge, propose, run, states, warnings } = checkout();
    const number = await propose();
    run("branch", "-D", BRANCH);
    await forge.reopen(number);
    expect([run("show", `${BRANCH}:a.md`), ...(await states())]).toEqual(["# Mended", ...OPEN]);
    run("branch", "-D", BRANCH);
    run("prune");
    await expect(forge.reopen(number)).rejects.toThrow(/discarded/);
    expect([await forge.diff(number), ...warnings]).toEqual(["", expect.stringContaining("no diff any more")]);
  });

  it("still sees the diff of a merged PR after pruning", async () => {
    const { forge, propose, run } = checkout();
    const number = await propose();
    await forge.merge(number);
    run("prune");
    expect(await forge.diff(number)).toContain("+# Mended");
  });
});

describe("the checkout", () => {
  it("is not disturbed by a commit, whose message names no issue", async () => {
    const { directory, commit, run } = checkout();
    git(writeFiles(directory, { "a.md": "staged" }), ["add", "a.md"]);
    await commit({ "a.md": "# Mended\n" }, BRANCH, "Mend\n\nCloses #3");
    expect(run("status", "--porcelain", "-b")).toBe("## main\nM  a.md");
    expect(run("log", "-1", "--format=%an %B", BRANCH)).toMatch(/^alice Mend\n\nCloses no. 3\n/);
  });

  it("keeps a branch that is being reviewed from being moved or deleted", async () => {
    const { forge, propose, commit, run, states, warnings } = checkout();
    await propose();
    run("switch", "-q", BRANCH);
    await expect(commit({ "b.md": "More" })).rejects.toThrow(/is checked out in .*git switch main/);
    await forge.code.deleteBranch(BRANCH);
    expect([run("status", "--porcelain", "-b"), ...(await states())]).toEqual([`## ${BRANCH}`, ...DECLINED]);
    expect(warnings).toEqual([expect.stringContaining("was kept")]);
  });

  it.each(["../out.md", ".git/config", "/abs.md"])("refuses to commit %s", async (path) => {
    await expect(checkout().commit({ [path]: "x" })).rejects.toThrow(/must stay inside the repository/);
  });

  it("is not written to by reading", async () => {
    const { directory, forge } = checkout();
    await forge.code.defaultBranch();
    expect([await forge.tracker.items(null), await forge.tracker.label("x")]).toEqual([[], null]);
    expect(existsSync(join(directory, ".git/contenthawk"))).toBe(false);
  });
});

describe("the default branch", () => {
  it("is the checked-out one, or the one last used while reviewing or detached", async () => {
    const { forge, commit, run } = checkout();
    const name = async () => (await forge.code.defaultBranch()).name;
    run("switch", "-q", "--detach");
    expect(await name()).toBe("main");
    run("switch", "-qc", "docs/next");
    await commit({ "a.md": "x" });
    for (const target of ["docs/next", BRANCH, "--detach"]) {
      run("switch", "-q", target);
      expect(await name()).toBe("docs/next");
    }
  });

  it("is asked for when nothing says which it is", async () => {
    const { forge, run } = checkout(commitAll(writeFiles(scratch(), PAGES), "trunk"));
    run("switch", "-q", "--detach");
    await expect(forge.code.defaultBranch()).rejects.toThrow(/git switch <branch>/);
  });

  it("needs a first commit", async () => {
    const directory = scratch();
    git(directory, ["init", "-q"]);
    await expect(checkout(directory).forge.code.defaultBranch()).rejects.toThrow(/has no commits yet/);
  });
});
