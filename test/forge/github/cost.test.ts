// The figures in docs/github.md.
import { expect, it } from "vitest";
import { createMemo } from "../../../src/forge/github/memo.ts";
import { BRANCH, startForge } from "./harness.ts";

it("reads what the checkout holds with no request", async () => {
  const w = await startForge(undefined, { cloned: true });
  const { code } = w;
  expect(await w.cost(code.defaultBranch)).toEqual(["GET", "GET git/ref/heads/trunk"]);
  const tip = w.repo.tip();
  const reads = [
    () => code.files(tip),
    () => code.listFiles(tip, "docs"),
    () => code.readFile(tip, "docs/a.md"),
    () => code.isOurs(tip),
    () => code.mergeBase(tip, tip),
    () => code.changes(tip, tip),
    () => w.tracker.assertCanCreate("issues"),
  ];
  expect(await w.cost(() => Promise.all(reads.map((read) => read())))).toEqual([]);
});

it("spends 1 request on an issue, 5 on a new PR, 3 on a further commit, and none on reading its own work", async () => {
  const w = await startForge(undefined, { cloned: true });
  const { commit: tip } = await w.code.defaultBranch();
  expect(await w.cost(w.issue)).toEqual(["POST issues"]);
  expect(await w.cost(() => w.commit().then(() => w.pull()))).toEqual([
    "POST git/trees",
    "POST git/commits",
    "POST git/refs",
    "POST pulls",
    "POST issues/2/labels",
  ]);
  const head = w.repo.tip(BRANCH);
  const observe = async () => {
    const [pull] = await w.tracker.pulls("open");
    await Promise.all([
      w.tracker.items("x"),
      w.code.branches("ContentHawk"),
      w.tracker.conflicts(pull),
      w.code.isOurs(head),
      w.code.readFile(head, "docs/a.md"),
      w.code.mergeBase(head, tip),
    ]);
  };
  expect((await w.cost(observe)).sort()).toEqual([
    "GET git/matching-refs/heads/ContentHawk",
    "GET issues",
    "GET pulls",
  ]);
  expect(
    await w.cost(() => w.commit({ expected: head, parents: [head], changes: [{ path: "b", content: "b" }] })),
  ).toHaveLength(3);
});

it("asks once for whatever an id names", async () => {
  const w = await startForge();
  const [from, to] = [w.repo.tip(), w.repo.push({ "b.md": "B\n" })];
  const read = () =>
    Promise.all([
      w.code.listFiles(to, ""),
      w.code.readFile(to, "b.md"),
      w.code.isOurs(to),
      w.code.mergeBase(from, to),
      w.code.changes(from, to),
    ]);
  expect((await w.cost(read)).sort()).toEqual(["GET compare", "GET git/blobs", "GET git/commits", "GET git/trees"]);
  expect(await w.cost(read)).toEqual([]);
});

it("asks about a conflict until GitHub knows, and not again while neither branch moves", async () => {
  const w = await startForge();
  await w.commit();
  const pull = await w.pull();
  w.repo.push({ "docs/a.md": "# Otherwise\n" });
  w.on("GET pulls/1", (apply) => ({ status: 200, body: { ...apply().body, mergeable: null } }));
  for (let look = 0; look < 2; look++) {
    await w.code.defaultBranch();
    expect(await w.tracker.conflicts(pull)).toBe(true);
  }
  expect([w.sent("GET pulls/1").length, w.sent("GET git/ref/heads/trunk").length]).toEqual([2, 2]);
});

it("forgets what was used least recently once it is full, and keeps no failure", async () => {
  const memo = createMemo<string>(4, (text) => text.length);
  memo.put("a", "aa");
  memo.put("b", "bb");
  await memo.get("a", async () => "unused");
  await expect(memo.get("c", () => Promise.reject(new Error("lost")))).rejects.toThrow("lost");
  await memo.get("c", async () => "c");
  expect(["a", "b", "c"].map(memo.peek)).toEqual(["aa", undefined, "c"]);
});
