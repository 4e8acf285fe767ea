import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError, UnreadablePage } from "../../../src/core/errors.ts";
import { BranchMoved } from "../../../src/forge/forge.ts";
import { diffTrees } from "../../../src/forge/github/tree-diff.ts";
import { requireGit } from "../../../src/git/git.ts";
import { commitChanges } from "../../support/repository.ts";
import { BAD_GATEWAY, BRANCH, startForge, storedButFailed } from "./harness.ts";

const UPDATE = `PATCH git/refs/heads/${BRANCH}`;
const MORE = [{ path: "b", content: "b" }];
const pages = (count, folder = "docs", text = "Page") =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${folder}/${i}.md`, `${text} ${i}\n`]));

/** A person's commit of many files, in fewer processes than `repo.push` takes. */
function pushMany(w, files) {
  const clone = w.repo.checkout();
  const commit = commitChanges(clone, files);
  w.repo.git(["fetch", "-q", clone, "trunk:trunk"]);
  return commit;
}

describe("moving a branch", () => {
  it("reads back a create and an update that answered 502, and sends neither again", async () => {
    const w = await startForge();
    w.on("POST git/refs", storedButFailed);
    w.on(UPDATE, storedButFailed);
    const first = await w.commit();
    expect(await w.commit({ expected: first, parents: [first], changes: MORE })).toBe(w.repo.tip(BRANCH));
    expect([w.sent("POST git/refs").length, w.sent(UPDATE).length]).toEqual([1, 1]);
  });

  it("sends a lost create or update again", async () => {
    const w = await startForge();
    w.on("POST git/refs", () => BAD_GATEWAY);
    const first = await w.commit();
    w.on(UPDATE, () => BAD_GATEWAY);
    expect(await w.commit({ expected: first, changes: MORE })).toBe(w.repo.tip(BRANCH));
  });

  it("does not force an update again over what a person pushed meanwhile", async () => {
    const w = await startForge();
    const first = await w.commit();
    let theirs: string;
    w.on(UPDATE, () => {
      theirs = w.repo.push({ c: "c" }, BRANCH);
      return BAD_GATEWAY;
    });
    await expect(w.commit({ expected: first, changes: MORE })).rejects.toThrow(BranchMoved);
    expect(w.repo.tip(BRANCH)).toBe(theirs);
  });

  it("says why an update failed, where GitHub does not", async () => {
    const w = await startForge();
    await w.commit({ branch: "ContentHawk" });
    await expect(w.commit()).rejects.toThrow(/a branch named ContentHawk exists.*Rename or delete ContentHawk,/);
    await w.code.deleteBranch("ContentHawk");
    w.on("POST git/refs", () => ({ status: 422, body: { message: "Reference update failed" } }));
    w.on(`GET rules/branches/${BRANCH}`, () => ({ status: 200, body: [{ type: "creation" }] }));
    await expect(w.commit()).rejects.toThrow(/creation.*Settings > Rules/);
  });

  it("does not take a protected branch for a deleted one, and never deletes the default one", async () => {
    const w = await startForge();
    await w.commit();
    w.on(`DELETE git/refs/heads/${BRANCH}`, () => ({
      status: 422,
      body: { message: "Cannot delete this protected branch" },
    }));
    await expect(w.code.deleteBranch(BRANCH)).rejects.toThrow(/Settings > Rules/);
    await expect(w.code.deleteBranch("trunk")).rejects.toThrow(/default branch/);
  });
});

describe("committing", () => {
  it("names no author, and builds on the parent's tree", async () => {
    const w = await startForge();
    await w.commit({ changes: [...MORE, { path: "never/was.md", content: null }] });
    expect(Object.keys(w.sent("POST git/commits")[0].body)).toEqual(["message", "tree", "parents"]);
    expect(w.sent("POST git/trees")[0].body.base_tree).toBe(w.repo.resolve("trunk^{tree}"));
    expect(w.repo.paths(BRANCH)).toEqual(["b", "docs/a.md"]);
  });

  it("splits a large commit, and stores it byte for byte", async () => {
    const w = await startForge();
    const files = {
      ...pages(101),
      "one.md": "é".repeat(600_000),
      "two.md": "ü".repeat(600_000),
      "huge.md": "x".repeat(2_100_000),
      "bom.md": "\ufeffA\r\n",
      "latin.md": Buffer.from("café", "latin1"),
      "wide.md": Buffer.from("\ufeffA", "utf16le"),
      "empty.md": "",
    };
    const commit = await w.commit({ changes: Object.entries(files).map(([path, content]) => ({ path, content })) });
    expect([w.sent("POST git/trees").length, w.repo.paths(BRANCH).length]).toEqual([3, 109]);
    const { code } = w.reopen();
    for (const [path, content] of Object.entries(files).slice(100)) {
      expect((await code.readFile(commit, path)).equals(Buffer.from(content)), path).toBe(true);
    }
  });

  it.each(["../up.md", "/root.md", ".git/config"])("refuses the path %s before it writes", async (path) => {
    const w = await startForge();
    await expect(w.commit({ changes: [{ path, content: "x" }] })).rejects.toThrow(InputError);
    expect(w.github.writes).toEqual([]);
  });

  it("names the permission that a workflow needs", async () => {
    const w = await startForge();
    w.on("POST git/trees", () => ({ status: 403, body: { message: "Resource not accessible by integration" } }));
    await expect(w.commit({ changes: [{ path: ".github/workflows/a.yml", content: "x" }] })).rejects.toThrow(
      /workflows: write/,
    );
  });
});

describe("reading", () => {
  it("walks a tree that GitHub cuts short, and only towards what is wanted", async () => {
    const files = { ...pages(4, "a/x"), ...pages(4, "a/y"), ...pages(4, "b"), "top.md": "Top\n" };
    const w = await startForge(files);
    w.repo.treeLimit = 5;
    expect(
      await w.cost(async () => expect(String(await w.code.readFile(w.repo.tip(), "b/2.md"))).toBe("Page 2\n")),
    ).toEqual(["GET git/trees", "GET git/trees", "GET git/trees", "GET git/blobs"]);
    expect(await w.code.listFiles(w.repo.tip(), "a/y")).toEqual(Object.keys(pages(4, "a/y")));
    expect(await w.code.listFiles(w.repo.tip(), "")).toEqual(Object.keys(files).sort());
    w.repo.treeLimit = 3;
    await expect(w.reopen().code.listFiles(w.repo.tip(), "b")).rejects.toThrow(/\/b\/ has more entries/);
  });

  it("follows no symbolic link", async () => {
    const w = await startForge();
    const tree = w.repo.writeTree("trunk", [{ path: "link.md", mode: "120000", content: "docs/a.md" }]);
    const commit = w.repo.writeCommit(tree, [], "Link", { login: "alice", id: 2 });
    expect([await w.code.listFiles(commit, ""), await w.code.readFile(commit, "link.md")]).toEqual([
      ["docs/a.md"],
      null,
    ]);
  });

  it("sees changes past the 300 that a comparison lists, or when it fails", async () => {
    const w = await startForge(pages(320));
    const from = w.repo.tip();
    const removed = Object.fromEntries(Object.keys(pages(320)).map((path) => [path, null]));
    const to = pushMany(w, { ...removed, ...pages(319, "guide"), "new.md": "Unlike the rest.\n" });
    const changes = await w.code.changes(from, to);
    expect(changes.filter(({ path, previousPath }) => previousPath === path.replace("guide", "docs"))).toHaveLength(
      319,
    );
    expect(changes.filter(({ status }) => status !== "renamed")).toEqual([
      { path: "docs/319.md", status: "removed" },
      { path: "new.md", status: "added" },
    ]);
    w.on(`GET compare/${from}...${to}`, () => ({
      status: 422,
      body: { message: "Sorry, this diff is taking too long to generate." },
    }));
    expect(await w.reopen().code.changes(from, to)).toEqual(changes);
  });

  it("gives changes that turn one tree into the other, whatever the hints", () => {
    const path = fc.constantFrom("a/x", "a/y", "b/x", "b/y", "z");
    const tree = fc.dictionary(path, fc.constantFrom("1", "2", "3"));
    const hints = fc.array(fc.record({ path, previousPath: path, status: fc.constant("renamed" as const) }), {
      maxLength: 2,
    });
    const entries = (ids) => Object.entries(ids).map(([name, id]) => ({ path: name, id, mode: "100644" }));
    fc.assert(
      fc.property(tree, tree, hints, (before, after, hinted) => {
        const result = { ...before };
        for (const change of diffTrees(entries(before), entries(after), hinted)) {
          expect(change.path in result).toBe(["modified", "removed"].includes(change.status));
          if (change.status === "renamed") expect(result).toHaveProperty([change.previousPath]);
          delete result[change.previousPath ?? change.path];
          if (change.status !== "removed") result[change.path] = after[change.path];
        }
        expect(result).toEqual({ ...after });
      }),
    );
  });
});

describe("all of a commit's files", () => {
  it("are fetched only where the checkout is behind, and only if they are read", async () => {
    const w = await startForge({ ...pages(5), "logo.png": "old" }, { cloned: true });
    const commit = w.repo.push({
      "docs/0.md": "New\n",
      "moved.md": "Page 1\n",
      ".github/CODEOWNERS": "* @alice\n",
      "logo.png": "new",
    });
    const files = await w.reopen({ checkout: requireGit(`${w.checkout.directory}/docs`) }).code.files(commit);
    expect(w.github.requests.map(({ path }) => path.split("/")[5])).toEqual(["trees", "blobs", "blobs"]);
    expect(
      ["docs/0.md", "moved.md", "docs/4.md", ".github/CODEOWNERS"].map((path) => String(files.read(path))),
    ).toEqual(["New\n", "Page 1\n", "Page 4\n", "* @alice\n"]);
    expect(files.paths).toContain("logo.png");
    expect(() => files.read("logo.png")).toThrow(UnreadablePage);
  });

  it("are refused, with the remedy, if the checkout is far behind or there is none", async () => {
    const w = await startForge(undefined, { cloned: true });
    const commit = pushMany(w, pages(201));
    await expect(w.code.files(commit)).rejects.toThrow(/lacks 201 files.*git pull/);
    await expect(w.reopen({ checkout: null }).code.files(commit)).rejects.toThrow(/needs a checkout/);
    expect(w.github.requests).toHaveLength(1);
  });
});
