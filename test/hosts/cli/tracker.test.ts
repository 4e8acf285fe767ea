import { describe, expect, it } from "vitest";
import { InputError } from "../../../src/core/errors.ts";
import { silentLog } from "../../../src/core/log.ts";
import { trackerCommands } from "../../../src/hosts/cli/commands/tracker.ts";
import { checkout } from "../../forge/local/checkout.ts";

function terminal() {
  const local = checkout();
  const { signal } = new AbortController();
  const shell = { directory: local.directory, env: {}, log: silentLog, signal, interactive: false };
  async function call(name: string, flags = {}) {
    const handler = await trackerCommands.find(({ usage }) => usage.split(" ")[0] === name)?.load();
    return handler?.(flags as never, shell);
  }
  return { ...local, call, text: async (name: string, flags = {}) => (await call(name, flags))?.text };
}

describe("the tracker's commands", () => {
  it("list what is open, everything, or one label", async () => {
    const { forge, propose, text } = terminal();
    expect(await text("issues")).toBe("There are no local issues yet.");
    await propose();
    await forge.tracker.createIssue({ title: "Two\nlines \u001b[2J", body: "", labels: ["other"] });
    expect(await text("close", { number: "1", reason: "not-planned" })).toBe("Closed #1 as not planned.");
    expect(await text("issues")).toBe("#2  PR     open  x      Fix #1\n#3  issue  open  other  Two lines [2J");
    expect(await text("issues", { all: true, label: "X" })).toBe(
      "#1  issue  not planned  x  Flaw\n#2  PR     open         x  Fix #1",
    );
  });

  it("show a PR without its markers, with its comments and its diff", async () => {
    const { forge, propose, call, text } = terminal();
    await forge.tracker.update(await propose(), { body: "Mends a page.\n\n<!-- marker -->" });
    await call("comment", { number: "2", text: "::error::Looks \u001b[31mgood" });
    const shown = await call("show", { number: "#2" });
    expect(shown?.text).toMatch(/^#2 Fix #1\nPR · open · opened [\d-]+ · x\n\nMends a page.\n\n--- Comment, .* UTC\n/);
    expect(shown?.text).toMatch(/\n: :error::Looks \[31mgood\n\ndiff --git [\s\S]*-# A\n\+# Mended$/);
    expect(shown?.json).toMatchObject({ body: expect.stringContaining("marker"), diff: await forge.diff(2) });
    expect(await text("show", { number: "1" })).toMatch(/^#1 Flaw\nissue · open · opened [\d-]+ · x$/);
  });

  it("decline a PR with a reason, reopen it and merge it", async () => {
    const { forge, propose, call, text, read } = terminal();
    await propose();
    const pull = { number: "2" };
    expect(await text("close", { ...pull, comment: "Not now" })).toBe("Closed #2 without merging it.");
    expect(await forge.tracker.comments(2)).toMatchObject([{ body: "Not now" }]);
    expect(await text("close", pull)).toBe("#2 is closed already.");
    expect((await call("reopen", pull))?.json).toMatchObject({ state: "open" });
    expect(await text("merge", pull)).toMatch(/^Merged #2 into main, and closed #1\./);
    expect(read("a.md")).toBe("# Mended\n");
    expect(await text("merge", pull)).toBe("#2 is merged already.");
    for (const name of ["close", "reopen"]) await expect(call(name, pull)).rejects.toThrow(/is merged.*git revert/);
  });

  it.each([
    ["show", { number: "one" }, /"one" is not a number/],
    ["show", { number: "7" }, /no local issue or pull request #7/],
    ["issues", { label: "typo" }, /no local label "typo"/],
    ["close", { number: "1", reason: "bored", comment: "Why" }, /completed or not-planned/],
    ["close", { number: "1", comment: " " }, /comment is empty/],
    ["comment", { number: "1", text: "" }, /comment is empty/],
  ])("refuse %s %j, and write nothing", async (name, flags, message) => {
    const { forge, call } = terminal();
    const issue = await forge.tracker.createIssue({ title: "Flaw", body: "", labels: [] });
    await expect(call(name, flags)).rejects.toThrow(InputError);
    await expect(call(name, flags)).rejects.toThrow(message);
    expect(await forge.tracker.item(1)).toEqual(issue);
  });
});
