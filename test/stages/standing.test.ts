import { expect, test } from "vitest";
import { start } from "../../src/api/start.ts";
import { readDefinition } from "../../src/campaign/standing/definition.ts";
import { toyPage } from "../support/toy-site.ts";
import { A, B, C, Rehearsal } from "./rehearsal.ts";

const FILE = ".github/ContentHawk/campaigns/boats.yml";
const MONTHLY = `intent: Replace "Sloop" with "Ketch"\nevery: 1 month\n`;

class Standing extends Rehearsal {
  constructor(files) {
    super({ ".github/ContentHawk/config.yml": "dashboard: false", ...files });
  }

  /** What the detective opens after so many more days. */
  async wake(days = 0, request = {}) {
    this.time += days * 86_400_000;
    const { deeds, failures } = await start(this.context(), request);
    return [...deeds.flatMap(({ action, label }) => (action === "opened" ? label : [])), ...failures];
  }

  async judge() {
    this.merge(this.pull("TODO").number);
    await this.run("judge");
  }

  async retire() {
    await this.run("fixer");
    if (this.pull("fixer")?.state === "open") this.merge(this.pull("fixer").number);
    await this.run("snapshot-done");
    this.merge(this.pull("DONE").number);
  }
}

test("it comes back when it is due and has work, and not while it runs", async () => {
  const site = new Standing({ [FILE]: MONTHLY, [A]: "A Sloop.\n" });
  expect([await site.wake(), await site.wake(40)]).toEqual([["boats-run-1"], []]);
  await site.judge();
  expect(await site.wake()).toEqual([]);
  await site.retire();
  expect(await site.wake()).toEqual([]);
  site.push({ [B]: "A Sloop.\n" });
  expect(await site.wake()).toEqual(["boats-run-2"]);
  await site.judge();
  await site.retire();
  site.push({ [C]: "A Sloop.\n" });
  expect([await site.wake(20), await site.wake(20)]).toEqual([[], ["boats-run-3"]]);
});

test.each([
  [MONTHLY, ["boats-run-2"]],
  [MONTHLY.replace(/every.*/, ""), []],
])("a closed catalog PR counts as a run of %j", async (text, later) => {
  const site = new Standing({ [FILE]: text, [A]: "A Sloop.\n" });
  await site.wake();
  site.close(site.pull("TODO").number);
  expect([await site.wake(7), await site.wake(30)]).toEqual([[], later]);
});

test("what a person declined does not come back, though the page gets a new fault", async () => {
  const site = new Standing({ [FILE]: MONTHLY, [A]: "The first Sloop.\n" });
  await site.wake();
  await site.judge();
  site.close(2, "not_planned");
  await site.retire();
  expect(await site.wake(40)).toEqual([]);

  site.push({ [A]: "Another Sloop.\n\nThe first Sloop.\n" });
  await site.wake();
  await site.judge();
  await site.retire();
  expect(site.read(A)).toBe("Another Ketch.\n\nThe first Sloop.\n");
});

test("a model is asked only about pages that changed, or whose verdict has aged out", async () => {
  const text = "intent: Make the advice kinder\nevery: 1 month\nrecheck: 3 months\n";
  const site = new Standing({ [FILE]: text, [A]: toyPage(1, []), [B]: toyPage(2, []) });
  async function askedAfter(days) {
    site.asked.length = 0;
    if ((await site.wake(days)).length > 0) await site.judge().then(() => site.retire());
    return site.asked.filter(Boolean);
  }
  expect([await askedAfter(0), await askedAfter(35)]).toEqual([[A, B], []]);
  site.push({ [B]: toyPage(3, []) });
  expect([await askedAfter(0), await askedAfter(65)]).toEqual([[B], [A]]);
});

test("asking for it every month adds its file in the first catalog PR", async () => {
  const site = new Standing({ [A]: "A Sloop.\n" });
  const request = { intent: 'Replace "Sloop" with "Ketch"', every: "1 month", label: "boats" };
  expect(await site.wake(0, request)).toEqual(["boats-run-1"]);
  await site.judge();
  expect(site.read(FILE)).toBe(MONTHLY);
  await expect(site.wake(0, request)).rejects.toThrow(/exists already/);
  await expect(site.wake(0, { ...request, every: "now and then" })).rejects.toThrow(/no length of time/);
});

test("a file that cannot start is named, and the others go on", async () => {
  const other = (name) => FILE.replace("boats", name);
  const site = new Standing({
    [other("a")]: "intent: [",
    [other("b")]: "check: telepathy",
    [FILE]: MONTHLY,
    [A]: "A Sloop.\n",
  });
  expect(await site.wake()).toEqual([
    "boats-run-1",
    expect.stringContaining(`${other("a")}, line 1`),
    expect.stringMatching(/b\.yml: There is no check called "telepathy"/),
  ]);
});

test.each([
  ["intent: x\nevry: 1 month\n", /line 2: .*Did you mean every/],
  ["intent: x\n\nevery: often\n", /line 3: every must be a length of time/],
  ["intent: x\ninclude: { a: b }\n", /line 2: include must be a glob/],
  ["scope: docs\n", /line 1: it needs an intent or a check/],
  ["", /line 1: the file must be a map/],
])("the file %j is refused", (text, message) => {
  expect(() => readDefinition(Buffer.from(text), "a.yml")).toThrow(message);
});

test("a file from Windows, with an empty key and a bare number, is read", () => {
  const text = "\ufeffcheck: stale\r\nscope:\r\nissues: 10\r\ninclude: docs\r\nevery: weekly\r\n";
  expect(readDefinition(Buffer.from(text, "utf16le"), "a.yml")).toEqual({
    check: "stale",
    issues: "10",
    include: ["docs"],
    every: "weekly",
  });
});
