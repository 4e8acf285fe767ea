import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { InputError } from "../../../src/core/errors.ts";
import { checkout } from "./checkout.ts";

const ISSUE = { title: "Flaw é", body: "Body", labels: ["x"] };

async function withIssue() {
  const { directory, forge } = checkout();
  await forge.tracker.createIssue(ISSUE);
  const folder = join(directory, ".git/contenthawk");
  return { directory, folder, tracker: forge.tracker, file: join(folder, "items/1.json") };
}

describe("the tracker's files", () => {
  it.each<[string, (json: string) => string, RegExp]>([
    ["cut short", (json) => json.slice(0, 50), /1\.json is damaged/],
    ["emptied", () => "", /1\.json is damaged/],
    ["null", () => "null", /"version" is missing or wrong/],
    ["given an unknown state", (json) => json.replace('"open"', '"pending"'), /"state" is missing or wrong/],
    ["given a time that is not UTC", (json) => json.replace('Z"', '+05:30"'), /"createdAt" is missing or wrong/],
    ["copied from another number", (json) => json.replace('"number": 1', '"number": 20'), /"number" is missing/],
    ["from a later version", (json) => json.replace('"version": 1', '"version": 20'), /newer ContentHawk.*Upgrade/],
  ])("are refused by name and never overwritten when %s", async (_, damage, message) => {
    const { tracker, file } = await withIssue();
    await tracker.items(null);
    const damaged = damage(readFileSync(file, "utf8"));
    writeFileSync(file, damaged);
    await expect(tracker.items(null)).rejects.toThrow(message);
    await expect(tracker.comment(1, "Hello")).rejects.toThrow(InputError);
    expect(readFileSync(file, "utf8")).toBe(damaged);
  });

  it("keep damaged labels too", async () => {
    const { tracker, folder } = await withIssue();
    writeFileSync(join(folder, "tracker.json"), "{");
    await expect(tracker.createLabel({ name: "y", description: "" })).rejects.toThrow(/tracker\.json is damaged/);
    expect(readFileSync(join(folder, "tracker.json"), "utf8")).toBe("{");
  });

  it("do not reuse the number of one that was set aside, nor read a half-written draft", async () => {
    const { tracker, file } = await withIssue();
    renameSync(file, `${file}.damaged`);
    writeFileSync(`${file}.77.tmp`, "{");
    await tracker.createIssue(ISSUE);
    expect(await tracker.items(null)).toMatchObject([{ number: 2 }]);
  });

  it.each(["utf8", "utf16le"] as const)(
    "are read as an editor saves them, in %s with a BOM and CRLF",
    async (encoding) => {
      const { tracker, file } = await withIssue();
      writeFileSync(file, `\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`, encoding);
      expect(await tracker.item(1)).toMatchObject(ISSUE);
    },
  );
});

describe("the lock", () => {
  it("loses no write when processes run at once", async () => {
    const { directory, tracker } = await withIssue();
    const source = (path: string) => JSON.stringify(new URL(`../../../src/${path}`, import.meta.url).href);
    const script = `
      const { requireGit } = await import(${source("git/git.ts")});
      const { openLocalForge } = await import(${source("forge/local/local-forge.ts")});
      const { tracker } = openLocalForge(requireGit(process.argv[1]), {});
      await tracker.comment(1, "Ready");
      while ((await tracker.comments(1)).length < 3) await new Promise((wake) => setTimeout(wake, 5));
      for (let n = 0; n < 30; n++) {
        await Promise.all([tracker.createIssue({ title: process.pid + " " + n, body: "", labels: [] }), tracker.comment(1, "Hi")]);
      }`;
    const args = ["--import", "tsx", "--input-type=module", "-e", script, directory];
    await Promise.all([1, 2, 3].map(() => promisify(execFile)(process.execPath, args)));
    expect(new Set((await tracker.items(null)).map(({ title }) => title)).size).toBe(91);
    expect(await tracker.comments(1)).toHaveLength(93);
  });

  it("is taken over from a holder that died", async () => {
    const { tracker, folder } = await withIssue();
    const lock = join(folder, "tracker.lock");
    const lastSeen = new Date(Date.now() - 7_800);
    mkdirSync(lock);
    utimesSync(lock, lastSeen, lastSeen);
    expect(await tracker.createIssue(ISSUE)).toMatchObject({ number: 2 });
  });
});
