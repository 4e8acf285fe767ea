import { chmodSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { InputError, SystemicError } from "../../src/core/errors.ts";
import { findGit, requireGit } from "../../src/git/git.ts";
import { hasCommit, readBlob, treeEntries } from "../../src/git/objects.ts";
import { commitAll, git, scratch, writeFiles } from "../support/repository.ts";

const repository = (files = {}) => commitAll(writeFiles(scratch(), { "site/docs/a.md": "A", "top.md": "T", ...files }));

afterEach(() => vi.unstubAllEnvs());

describe("opening a checkout", () => {
  it("knows where a subfolder of a linked worktree stands", () => {
    const main = repository();
    const linked = join(scratch(), "linked tree");
    git(main, ["worktree", "add", "-q", "-b", "other", linked]);
    expect(requireGit(main)).toMatchObject({ root: main, prefix: "", gitDirectory: join(main, ".git") });
    expect(requireGit(join(linked, "site"))).toMatchObject({
      root: linked,
      prefix: "site/",
      gitDirectory: join(main, ".git"),
    });
  });

  it("is not misled by a hook's environment", () => {
    const [ours, theirs] = [repository(), repository()];
    vi.stubEnv("GIT_DIR", join(theirs, ".git"));
    vi.stubEnv("GIT_WORK_TREE", theirs);
    expect(requireGit(ours)).toMatchObject({ root: ours, gitDirectory: join(ours, ".git") });
  });

  it.each([
    ["a plain folder", () => scratch(), /not in a git repository.*git init/],
    ["a missing folder", () => join(scratch(), "none"), /is not a folder/],
    ["git's own directory", () => join(repository(), ".git"), /no checked-out files/],
  ])("finds none in %s, and says why", (_, make, message) => {
    const directory = make();
    expect(findGit(directory)).toBeNull();
    expect(() => requireGit(directory)).toThrow(InputError);
    expect(() => requireGit(directory)).toThrow(message);
  });

  it("says that git is not installed", () => {
    const directory = repository();
    vi.stubEnv("PATH", scratch());
    expect(findGit(directory)).toBeNull();
    expect(() => requireGit(directory)).toThrow(/Git was not found. Install it/);
  });

  it("says that git is too old", () => {
    const bin = writeFiles(scratch(), { git: "#!/bin/sh\necho --path-format=absolute\n" });
    chmodSync(join(bin, "git"), 0o755);
    vi.stubEnv("PATH", bin);
    expect(() => requireGit(bin)).toThrow(/too old/);
  });

  it("gives git's remedy for another user's repository", () => {
    const directory = repository();
    vi.stubEnv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1");
    vi.stubEnv("GIT_CONFIG_GLOBAL", "/dev/null");
    vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
    expect(() => findGit(directory)).toThrow(`git config --global --add safe.directory ${directory}`);
  });

  it("reports a failure in git's own words", () => {
    const fail = () => requireGit(repository()).run(["-c", "a.b=c", "ls-tree", "nothing"]);
    expect(fail).toThrow(SystemicError);
    expect(fail).toThrow(/^git ls-tree failed: .*nothing/);
  });
});

describe("objects", () => {
  it("are listed relative to a subfolder", () => {
    const site = requireGit(join(repository(), "site"));
    const [entry, ...rest] = treeEntries(site, "HEAD");
    expect([entry?.path, entry?.mode, rest]).toEqual(["docs/a.md", "100644", []]);
    expect(readBlob(site, entry?.id ?? "")?.toString()).toBe("A");
  });

  it.each(["--full-tree", ":(top)", "*", "é ü", "a\tb\nc"])("are listed under a folder named %j", (folder) => {
    const checkout = requireGit(repository({ [`${folder}/x.md`]: "X" }));
    expect(treeEntries(checkout, "HEAD", folder).map(({ path }) => path)).toEqual([`${folder}/x.md`]);
  });

  it("are known by a full id of the right type alone", () => {
    const directory = repository();
    const checkout = requireGit(directory);
    const [commit = "", blob = ""] = git(directory, ["rev-parse", "HEAD", "HEAD:top.md"]).split("\n");
    const asked = [commit, blob, "1".repeat(40), "HEAD", "--help"];
    expect(asked.map((id) => hasCommit(checkout, id))).toEqual([true, false, false, false, false]);
    expect(asked.map((id) => readBlob(checkout, id)?.toString() ?? null)).toEqual([null, "T", null, null, null]);
  });
});
