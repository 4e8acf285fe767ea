// Against somebody else's reading of GitHub's API. Its merges and its refusals of PRs are not GitHub's, and are left out.
import { createEmulator } from "emulate";
import { afterAll, beforeAll, expect, it } from "vitest";
import { BranchMoved } from "../../../src/forge/forge.ts";
import { createClient } from "../../../src/forge/github/client.ts";
import { openGitHubForge } from "../../../src/forge/github/github-forge.ts";
import { createPacer } from "../../../src/forge/github/pacer.ts";
import { serve } from "../../support/github/serve.ts";
import { recordingLog } from "./fakes.ts";

let emulator: Awaited<ReturnType<typeof createEmulator>>;

beforeAll(async () => {
  const free = await serve(() => ({ status: 204 }));
  free.close();
  const github = {
    users: [{ login: "alice" }, { login: "stranger" }],
    repos: [{ owner: "alice", name: "docs", auto_init: true }],
  };
  const seed = { tokens: { secret: { login: "alice", scopes: ["repo"] } }, github };
  emulator = await createEmulator({
    service: "github",
    hostname: "127.0.0.1",
    port: Number(new URL(free.url).port),
    baseUrl: free.url,
    seed,
  });
});
afterAll(() => emulator.close());

/** A new forge remembers nothing, so what it reads comes from the emulator. */
const fresh = (repo = "docs") =>
  openGitHubForge({
    octokit: createClient({ token: "secret", apiUrl: emulator.url }),
    owner: "alice",
    repo,
    checkout: null,
    pacer: createPacer({ intervalMs: 0 }),
    signal: new AbortController().signal,
    log: recordingLog(),
  });

async function commit(branch, expected, changes, parent = expected) {
  const parents = [parent ?? (await fresh().code.defaultBranch()).commit];
  return fresh().code.commit({ branch, expected, parents, message: "Mend", changes });
}

it("commits, and reads files, branches and changes back", async () => {
  const bytes = Buffer.from([0xff, 0, 0xfe]);
  const first = await commit("ContentHawk/judge/a", null, [
    { path: "docs/é #1.md", content: "\ufeffÉ\r\n" },
    { path: "logo.png", content: bytes },
  ]);
  const second = await commit("ContentHawk/judge/a", first, [{ path: "README.md", content: null }]);
  const { code } = fresh();
  expect(await code.branches("ContentHawk/judge/")).toEqual([{ name: "ContentHawk/judge/a", commit: second }]);
  expect(await code.listFiles(second, "")).toEqual(["docs/é #1.md", "logo.png"]);
  expect(await code.readFile(second, "docs/é #1.md")).toEqual(Buffer.from("\ufeffÉ\r\n"));
  expect(await code.readFile(second, "logo.png")).toEqual(bytes);
  expect(await code.changes(first, second)).toEqual([{ path: "README.md", status: "removed" }]);
  const { commit: tip } = await code.defaultBranch();
  expect([await code.mergeBase(second, tip), await code.isOurs(second), await code.isOurs(tip)]).toEqual([
    tip,
    true,
    false,
  ]);
});

it("moves a branch only from where it was seen, and deletes it", async () => {
  const branch = "ContentHawk/TODO/b";
  const change = (content) => [{ path: "a", content }];
  const first = await commit(branch, null, change("1"));
  const second = await commit(branch, first, change("2"));
  await expect(commit(branch, null, change("3"))).rejects.toThrow(BranchMoved);
  await expect(commit(branch, first, change("3"))).rejects.toThrow(BranchMoved);
  const replaced = await commit(branch, second, change("4"), first);
  expect(await fresh().code.branches(branch)).toEqual([{ name: branch, commit: replaced }]);
  await fresh().code.deleteBranch(branch);
  await fresh().code.deleteBranch(branch);
  expect(await fresh().code.branches(branch)).toEqual([]);
});

it("files, lists past one page, comments on and closes issues", async () => {
  const { tracker } = fresh();
  await tracker.createLabel({ name: "many", description: "First" });
  await tracker.createLabel({ name: "many", description: "Second" });
  const filed = [];
  for (let i = 0; i < 102; i++)
    filed.push((await tracker.createIssue({ title: `Issue ${i}`, body: "Body", labels: ["many"] })).number);
  await tracker.comment(filed[0], "Hello");
  await tracker.update(filed[0], { body: "New", close: "not_planned", addLabels: ["needs-human"] });
  const items = await fresh().tracker.items("many");
  expect(items.map(({ number }) => number)).toEqual(filed);
  expect(items[0]).toMatchObject({
    body: "New",
    state: "closed",
    reason: "not_planned",
    labels: ["many", "needs-human"],
    commentCount: 1,
  });
  expect(await fresh().tracker.comments(filed[0])).toMatchObject([
    { body: "Hello", author: { login: "alice", isBot: false } },
  ]);
  expect([await tracker.label("many"), await tracker.item(9999)]).toEqual([
    { name: "many", description: "First" },
    null,
  ]);
});

it("opens, labels and closes a PR", async () => {
  const branch = "ContentHawk/fixer/c/1";
  const head = await commit(branch, null, [{ path: "c", content: "c" }]);
  const { number } = await fresh().tracker.createPull({ title: "Mend", body: "Body", labels: ["c"], branch });
  // The emulator, unlike GitHub, does not show a PR among the issues, so it is closed by the forge that listed it.
  const { tracker } = fresh();
  expect(await tracker.pulls("open")).toMatchObject([{ number, branch, head, labels: ["c"] }]);
  await tracker.update(number, { close: "not_planned" });
  expect(await fresh().tracker.pulls({ branch })).toMatchObject([{ number, state: "closed" }]);
});

it("knows who may write, and a repository that is not there", async () => {
  const { tracker } = fresh();
  await tracker.assertCanCreate("issues");
  expect([await tracker.canWrite("alice"), await tracker.canWrite("stranger")]).toEqual([true, false]);
  await expect(fresh("nothing").code.defaultBranch()).rejects.toThrow(/no repository alice\/nothing/);
});
