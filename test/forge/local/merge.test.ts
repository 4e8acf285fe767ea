import { chmodSync, existsSync, readFileSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { InputError } from "../../../src/core/errors.ts";
import { silentLog } from "../../../src/core/log.ts";
import { BranchMoved } from "../../../src/forge/forge.ts";
import { openLocalForge } from "../../../src/forge/local/local-forge.ts";
import { type Git, requireGit } from "../../../src/git/git.ts";
import { MECHANICAL_TRAILER } from "../../../src/git/history.ts";
import { commitAll, commitChanges, git, scratch, tryGit, writeFiles } from "../../support/repository.ts";
import { BRANCH, checkout, PAGES } from "./checkout.ts";

const MIXED = { "a.md": "# Mended\n", "b.md": null, "new/d.md": "# D\n" };

/** A forge that calls back before each git process. */
function watched(directory: string, before: (args: readonly string[]) => void) {
  const real = requireGit(directory);
  const watch =
    <T>(call: (...args: Parameters<Git["run"]>) => T): typeof call =>
    (args, options) => {
      before(args);
      return call(args, options);
    };
  return openLocalForge({ ...real, run: watch(real.run), attempt: watch(real.attempt) }, { log: silentLog });
}

describe("committing", () => {
  it("moves, adds and deletes files of any kind, keeps modes and leaves no empty folder", async () => {
    const { directory, forge, run } = checkout();
    const [image, script] = [Buffer.from([0x89, 0, 0xff, 13, 10]), "echo one\n".repeat(20)];
    writeFiles(directory, { "old/deep/a.png": image, "old/run.sh": script });
    chmodSync(join(directory, "old/run.sh"), 0o755);
    const base = commitChanges(directory, {});
    const changes = [
      ...["old/deep/a.png", "old/run.sh", "b.md"].map((path) => ({ path, content: null })),
      { path: "new/a.png", from: "old/deep/a.png", content: image },
      { path: "new/go.sh", from: "old/run.sh", content: `${script}echo two\n` },
      ...Array.from({ length: 120 }, (_, n) => ({ path: `b.md/${n}.bin`, content: Buffer.from([0, n]) })),
    ];
    await forge.code.commit({ branch: BRANCH, expected: null, parents: [base], message: "Move", changes });
    const { number } = await forge.tracker.createPull({ title: "Move", body: "", labels: [], branch: BRANCH });
    await forge.merge(number);
    expect(run("show", "--summary", "--format=")).toMatch(
      /rename .*a\.png \(100%\)\n rename old\/run\.sh => new\/go\.sh/,
    );
    expect(run("ls-files", "--stage", "new/go.sh")).toMatch(/^100755/);
    expect(readFileSync(join(directory, "new/a.png"))).toEqual(image);
    expect([existsSync(join(directory, "old")), run("status", "--porcelain")]).toEqual([false, ""]);
  });

  it.each([
    [".github/ContentHawk/a.md", ".github is a symbolic link"],
    [".github", ".github is a symbolic link"],
    ["a.md/b/c.md", "a.md is a file"],
  ])("refuses to write %s", async (path, cause) => {
    const { directory, commit } = checkout();
    symlinkSync("meta", join(directory, ".github"));
    commitChanges(directory, {});
    await expect(commit({ [path]: "Text" })).rejects.toThrow(cause);
  });

  it("names a branch that is in the way of ours", async () => {
    const { run, commit } = checkout();
    run("branch", "ContentHawk");
    await expect(commit(MIXED)).rejects.toThrow("git branch -m ContentHawk");
  });
});

describe("merging", () => {
  it.each([
    [[MECHANICAL_TRAILER, MECHANICAL_TRAILER], true],
    [[MECHANICAL_TRAILER, "By a reviewer"], false],
  ])("marks a squash of %j as mechanical: %s", async (bodies, expected) => {
    const { forge, commit, run } = checkout();
    for (const [index, body] of bodies.entries()) await commit({ "a.md": `# ${index}\n` }, BRANCH, `Mend\n\n${body}`);
    await forge.merge((await forge.tracker.createPull({ title: "Fix", body: "", labels: [], branch: BRANCH })).number);
    expect(run("log", "-1", "--format=%B").endsWith(MECHANICAL_TRAILER)).toBe(expected);
  });

  it("puts the files back if git cannot finish writing them, and can be repeated", async () => {
    const { directory, forge, propose, run, read } = checkout();
    const number = await propose(MIXED);
    const onFullDisk = watched(directory, (args) => {
      if (args[0] !== "read-tree") return;
      writeFiles(directory, { "a.md": "# Me", "b.md": null, "new/d.md": "" });
      throw new Error("No space left on device.");
    });
    await expect(onFullDisk.merge(number)).rejects.toThrow("Your files were put back");
    expect([read("a.md"), run("status", "--porcelain")]).toEqual(["# A\n", ""]);
    await forge.merge(number);
    expect(read("a.md")).toBe("# Mended\n");
  });

  it("squashes, advances the files, closes the issue, deletes the branch and spares other work", async () => {
    const { directory, forge, propose, commit, run, read, states } = checkout();
    const number = await propose(MIXED);
    await commit({ "a.md": "# Mended twice\n" });
    commitChanges(directory, { "e.md": "# E\n" });
    git(writeFiles(directory, { "c.md": "staged" }), ["add", "c.md"]);
    writeFiles(directory, { "c.md": "unstaged", "new/notes.md": "untracked" });
    utimesSync(join(directory, "a.md"), 1, 1);
    await forge.merge(number);
    expect(run("log", "--format=%s")).toBe("Fix no. 1\nEdit pages\nEdit pages");
    expect(run("status", "--porcelain")).toBe("MM c.md\n?? new/notes.md");
    expect([read("a.md"), read("new/d.md"), read("c.md")]).toEqual(["# Mended twice\n", "# D\n", "unstaged"]);
    expect(run("show", ":c.md")).toBe("staged");
    expect(await states()).toEqual(["closed", "merged"]);
    expect(run("branch", "--list", "ContentHawk/*")).toBe("");
  });

  it.each<[string, Record<string, string | null>, string[], string]>([
    ["an edit", { "a.md": "mine" }, [], "a.md"],
    ["a staged edit", { "a.md": "mine" }, ["add", "a.md"], "a.md"],
    ["a deletion", { "a.md": null }, [], "a.md"],
    ["an edit to a file that it deletes", { "b.md": "mine" }, [], "b.md"],
    ["an untracked file", { "new/d.md": "mine" }, [], "new/d.md"],
    ["an ignored file", { ".gitignore": "new/", "new/d.md": "mine" }, [], "new/d.md"],
    ["an ignored file where a folder goes", { ".gitignore": "new", new: "mine" }, [], "new"],
    [
      "an edit that git was told to overlook",
      { "a.md": "mine" },
      ["update-index", "--assume-unchanged", "a.md"],
      "a.md",
    ],
  ])("is refused over %s, and changes nothing", async (_, files, command, path) => {
    const { directory, forge, propose, run, read, states } = checkout();
    const number = await propose(MIXED);
    writeFiles(directory, files);
    if (command.length > 0) run(...command);
    const state = () => [run("status", "--porcelain", "--ignored"), run("ls-files", "--stage"), run("show-ref")];
    const before = state();
    const error = await forge.merge(number).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(`uncommitted work in ${path}. Commit, stash or move`);
    expect(state()).toEqual(before);
    if (files[path]) expect(read(path)).toBe("mine");
    expect(await states()).toEqual(["open", "open"]);
  });

  it("is refused on a conflict, naming the file", async () => {
    const { directory, forge, propose, run } = checkout();
    const number = await propose();
    const tip = commitChanges(directory, { "a.md": "# Otherwise\n" });
    await expect(forge.merge(number)).rejects.toThrow(/conflicts with main in a.md\. Run/);
    expect([run("rev-parse", "main"), run("status", "--porcelain")]).toEqual([tip, ""]);
  });

  it("is refused for an issue, a closed PR, an unknown number, and during the user's own merge", async () => {
    const { directory, forge, propose, commit } = checkout();
    const number = await propose();
    await expect(forge.merge(1)).rejects.toThrow(/#1 is an issue/);
    await expect(forge.merge(9)).rejects.toThrow(/no local issue or pull request #9/);
    await commit({ "z.md": "Z" }, "side");
    git(directory, ["merge", "-q", "--no-ff", "--no-commit", "side"]);
    await expect(forge.merge(number)).rejects.toThrow(/a git merge is under way/);
    await forge.tracker.update(number, { close: "not_planned" });
    await expect(forge.merge(number)).rejects.toThrow(/contenthawk reopen 2/);
  });

  it("goes onto a later branch, but never drags its base's commits into an older one", async () => {
    const { directory, forge, propose, run, read } = checkout();
    run("branch", "older");
    commitChanges(directory, { "e.md": "# E\n" });
    const number = await propose();
    run("switch", "-q", "older");
    await expect(forge.merge(number)).rejects.toThrow(/other commits of main into older.*git switch main/);
    run("switch", "-qc", "later", "main");
    await forge.merge(number);
    expect([read("a.md"), run("show", "main:a.md")]).toEqual(["# Mended\n", "# A"]);
  });

  it("adds a snapshot to a folder whose only file has just been moved out", async () => {
    const { forge, propose, run } = checkout(commitAll(writeFiles(scratch(), { "TODO/one.md": "One\n" })));
    const retire = await propose({ "TODO/one.md": null, "DONE/one.md": "One\n" });
    const add = await propose({ "TODO/two.md": "Another\n" }, "ContentHawk/TODO/two");
    await forge.merge(retire);
    await forge.merge(add);
    expect(run("ls-files")).toBe("DONE/one.md\nTODO/two.md");
  });

  it("leaves a branch that is checked out for review, and advances the worktree that has the default one", async () => {
    const { forge, propose, run, warnings, states } = checkout();
    const number = await propose();
    run("switch", "-q", BRANCH);
    const other = join(scratch(), "other");
    run("worktree", "add", "-q", other, "main");
    await forge.merge(number);
    expect(readFileSync(join(other, "a.md"), "utf8")).toBe("# Mended\n");
    expect([git(other, ["status", "--porcelain"]), run("status", "--porcelain", "-b")]).toEqual(["", `## ${BRANCH}`]);
    expect(warnings).toEqual([expect.stringContaining("was kept")]);
    expect(await states()).toEqual(["closed", "merged"]);
  });

  it("works from a subfolder of a shallow, blobless and sparse clone", async () => {
    const origin = commitAll(writeFiles(scratch(), { "site/a.md": "# A\n", "code/a.md": "Code" }));
    commitChanges(origin, { "site/b.md": "# B\n" });
    git(origin, ["config", "uploadpack.allowFilter", "true"]);
    const clone = scratch();
    git(clone, ["clone", "-q", "--depth=1", "--filter=blob:none", "--sparse", pathToFileURL(origin).href, "."]);
    git(clone, ["sparse-checkout", "set", "--sparse-index", "site"]);
    const { forge, propose, read, run } = checkout(join(clone, "site"));
    const number = await propose();
    expect(await forge.diff(number)).toContain("--- a/a.md\n+++ b/a.md\n");
    await forge.merge(number);
    expect([read("a.md"), run("status", "--porcelain")]).toEqual(["# Mended\n", ""]);
    expect(git(clone, ["ls-tree", "-r", "--name-only", "main"])).toBe("code/a.md\nsite/a.md\nsite/b.md");
    expect(existsSync(join(clone, "code"))).toBe(false);
  });

  it("needs no identity, signs nothing, runs no hook, and checks out with the user's line endings", async () => {
    const { directory, forge, propose, run, read } = checkout();
    const hooks = ["reference-transaction", "post-index-change", "pre-commit"];
    for (const hook of hooks) {
      chmodSync(
        join(writeFiles(join(directory, ".git/hooks"), { [hook]: "#!/bin/sh\ntouch ran\nexit 1\n" }), hook),
        0o755,
      );
    }
    const settings = ["user.name=", "user.email=", "commit.gpgSign=true", "gpg.program=false", "core.autocrlf=true"];
    for (const setting of [...settings, "diff.noprefix=true", "color.ui=always", "core.splitIndex=true"]) {
      run("config", ...setting.split("="));
    }
    const number = await propose({ "a.md": "# Mended\n", "crlf.md": "Kept\r\n" });
    await forge.merge(number);
    expect([read("a.md"), run("cat-file", "-s", "main:crlf.md")]).toEqual(["# Mended\r\n", "6"]);
    expect(await forge.diff(number)).toContain("--- a/a.md\n+++ b/a.md\n@@ -1 +1 @@\n-# A\n+# Mended\n");
    expect(existsSync(join(directory, "ran"))).toBe(false);
  });

  it("puts the files back if the branch gains a commit at the last moment", async () => {
    const { directory, propose, run, read, states } = checkout();
    const number = await propose();
    const late = run("commit-tree", "-p", BRANCH, "-m", "Late", `${BRANCH}^{tree}`);
    const forge = watched(directory, ([command]) => command === "update-ref" && run("branch", "-f", BRANCH, late));
    await expect(forge.merge(number)).rejects.toThrow(BranchMoved);
    expect([read("a.md"), run("status", "--porcelain"), run("rev-parse", BRANCH)]).toEqual([PAGES["a.md"], "", late]);
    expect(await states()).toEqual(["open", "open"]);
  });

  it("ends the same if it dies before any one of its git processes and is run again", async () => {
    let deaths = 0;
    for (let alive = false; !alive; deaths++) {
      const { directory, forge, propose, run, states } = checkout();
      const number = await propose(MIXED);
      let left = deaths;
      const dying = watched(directory, () => {
        if (left-- <= 0) throw new Error("Killed");
      });
      alive = await dying.merge(number).then(
        () => true,
        () => false,
      );
      await forge.merge(number);
      expect([run("rev-list", "--count", "main"), run("status", "--porcelain")]).toEqual(["2", ""]);
      expect([run("ls-files"), ...(await states())]).toEqual(["a.md\nc.md\nnew/d.md", "closed", "merged"]);
      expect(tryGit(directory, ["rev-parse", "--verify", BRANCH])).toBeNull();
    }
    expect(deaths).toBeGreaterThan(5);
  });

  it("finishes files that were only partly advanced", async () => {
    const { directory, forge, propose, run } = checkout();
    const number = await propose(MIXED);
    writeFiles(directory, { "b.md": null, "new/d.md": MIXED["new/d.md"] });
    await forge.merge(number);
    expect([run("ls-files"), run("status", "--porcelain")]).toEqual(["a.md\nc.md\nnew/d.md", ""]);
  });
});
