import { describe, expect, it } from "vitest";
import { BranchMoved } from "../../../src/forge/forge.ts";
import { BRANCH, startForge } from "./harness.ts";

it("commits 600 files with a request for each hundred, and one for each new binary file", async () => {
  const each = (count: number, make) => Array.from({ length: count }, (_, i) => make(i));
  const image = (i: number) => Buffer.from([0xff, 0, i]);
  const pages = each(500, (i) => [`docs/${i}.md`, `Page ${i}\n`]);
  const w = await startForge(Object.fromEntries([...pages, ...each(49, (i) => [`old/${i}.png`, image(i)])]));
  const changes = [
    ...each(500, (i) => ({ path: `docs/${i}.md`, content: `Mended ${i}\n` })),
    ...each(49, (i) => ({ path: `old/${i}.png`, content: null })),
    ...each(49, (i) => ({ path: `new/${i}.png`, from: `old/${i}.png`, content: image(i) })),
    ...each(2, (i) => ({ path: `new/added-${i}.png`, content: image(100 + i) })),
  ];
  const requests = await w.cost(() => w.commit({ changes }));
  expect([w.sent("POST git/trees").length, w.sent("POST git/blobs").length, requests.length]).toEqual([6, 2, 13]);
  const statuses = w.repo.changes("trunk", BRANCH).map(({ status }) => status);
  expect(["modified", "renamed", "added"].map((it) => statuses.filter((s) => s === it).length)).toEqual([500, 49, 2]);
  expect(w.repo.bytes(`${BRANCH}:new/7.png`)).toEqual(image(7));
});

it("keeps a renamed file's mode, and never replaces a symbolic link by a folder", async () => {
  const w = await startForge();
  const entries = [
    { path: "run.sh", mode: "100755", content: "true\n" },
    { path: ".github", mode: "120000", content: "meta" },
  ];
  const user = { login: "alice", id: 2 };
  const parents = [w.repo.writeCommit(w.repo.writeTree(w.repo.tip(), entries), [w.repo.tip()], "Add", user)];
  const under = [{ path: ".github/ContentHawk/a.md", content: "A" }];
  await expect(w.commit({ parents, changes: under })).rejects.toThrow(/as \.github is a symbolic link/);
  await w.commit({ parents, changes: [{ path: "bin/run.sh", from: "run.sh", content: "true\n" }] });
  expect(w.repo.git(["ls-tree", BRANCH, "bin/run.sh"])).toMatch(/^100755/);
});

describe("after a workflow was changed during the run", () => {
  async function outdated(also = {}) {
    const w = await startForge();
    const parents = [w.repo.tip()];
    w.repo.push({ ".github/workflows/ci.yml": "on: push\n", ...also });
    w.on("POST git/refs", () => ({ status: 403, body: { message: "Resource not accessible by integration" } }));
    return { repo: w.repo, committing: w.commit({ parents }) };
  }

  it("makes the commit again on the default branch's new tip", async () => {
    const { repo, committing } = await outdated();
    expect(repo.resolve(`${await committing}^`)).toBe(repo.tip());
    expect(repo.read("docs/a.md", BRANCH)).toBe("# Mended\n");
  });

  it("does not undo an edit of the same file", async () => {
    const { committing } = await outdated({ "docs/a.md": "# Theirs\n" });
    await expect(committing).rejects.toThrow(BranchMoved);
  });
});

it("says which issues each open PR closes, a fork's too if asked", async () => {
  const w = await startForge();
  const body =
    "Fixes #1, closes acme/docs#2 and resolves: https://github.com/Acme/docs/issues/3. " +
    "See #4. Fixes acme/other#5. <!-- Fixes #6 --> `Fixes #7`\n```\nFixes #8\n```";
  w.repo.openForkPull({ title: "Mine", body, head: "mine" });
  expect(await w.tracker.pulls("open")).toEqual([]);
  expect(await w.tracker.pulls("open", { forks: true })).toMatchObject([{ fromFork: true, closes: [1, 2, 3] }]);
});
