import { describe, expect, it } from "vitest";
import { markedBody, visibleText } from "../../src/campaign/marker.ts";
import { ownComment } from "../../src/campaign/trust.ts";
import { openLocalForge } from "../../src/forge/local/local-forge.ts";
import { requireGit } from "../../src/git/git.ts";
import { RULES_PATH } from "../../src/house-rules/rule.ts";
import { curate } from "../../src/stages/curate.ts";
import { pendingSnapshot, recordingLog } from "../house-rules/support.ts";
import { commitAll, commitChanges, git, scratch, writeFiles } from "../support/repository.ts";

const PAGES = ["docs/a.md", "docs/b.md"];
const FINDING = { line: 1, quote: "Use IE 6.", problem: "That browser is retired.", severity: "warning" };
const GUIDE = { "STYLE.md": "- Avoid jargon.\n- Never name a price.\n" };

function repository(files = {}, folder = "TODO") {
  const snapshot = pendingSnapshot(folder, PAGES);
  const pages = Object.fromEntries(PAGES.map((path) => [path, "Use IE 6.\n"]));
  const directory = commitAll(writeFiles(scratch(), { ...pages, ...snapshot, ...files }));
  const log = recordingLog();
  const forge = openLocalForge(requireGit(directory), { log });
  const { tracker, code } = forge;
  const labels = ["modernise"];
  return {
    directory,
    forge,
    tracker,
    run: ({ model = null, ...more } = {}) =>
      curate({ forge, log, dryRun: false, models: { judge: model }, ...more }, { modules: [], domain: "", guides: [] }),
    async issue(path: string, comments: string[] = [], close?: string) {
      const body = markedBody({ kind: "audit", label: "modernise", path, findings: [FINDING] }, "Text");
      const { number } = await tracker.createIssue({ title: "Audit", body, labels });
      for (const comment of comments) await tracker.comment(number, comment);
      if (close) await tracker.update(number, { close });
      return number;
    },
    async fix(issues: number[], comment: string) {
      const branch = "ContentHawk/fixer/modernise/1";
      const parents = [(await code.defaultBranch()).commit];
      await code.commit({
        branch,
        expected: null,
        parents,
        message: "Fix",
        changes: [{ path: PAGES[0], content: "New.\n" }],
      });
      const fixes = issues.map((issue, index) => ({ issue, path: PAGES[index], closes: true }));
      const body = markedBody({ kind: "fix", label: "modernise", branch, fixes }, "Text");
      const { number } = await tracker.createPull({ title: "Fix", body, labels, branch });
      await tracker.comment(number, comment);
      return number;
    },
    everything: async () => [git(directory, ["for-each-ref"]), await tracker.items(null)],
  };
}

const reasons = ({ rules }) => rules.map(({ body }) => body.split("## Why\n")[1]);
const titles = ({ rules }) => rules.map(({ title }) => title);

describe("what counts as a refusal", () => {
  it.each([
    ["closed as not planned", ["Is it?", "Kiosks run it.", "Closing, thanks."], "not_planned", ["Kiosks run it."]],
    ["skipped by a comment", ["/contenthawk skip Kiosks run it."], undefined, ["Kiosks run it."]],
    ["skipped, then retried", ["/contenthawk skip Kiosks run it.", "/contenthawk retry"], undefined, []],
    ["closed as completed", ["Mended by hand."], "completed", []],
    ["closed without a word", [], "not_planned", []],
    ["closed by a cancel", ["Looks right.", ownComment("closed", "Cancelled.")], "not_planned", []],
  ])("an issue %s", async (_, comments, close, expected) => {
    const { issue, run } = repository();
    await issue(PAGES[0], comments, close);
    expect(reasons(await run({ dryRun: true }))).toEqual(expected);
  });

  it("counts a finished campaign, and only people with write access", async () => {
    const { issue, run, forge, tracker } = repository({}, "DONE");
    await issue(PAGES[0], ["Kiosks run it."], "not_planned");
    const comments = async (number: number) =>
      (await tracker.comments(number)).map((comment) => ({ ...comment, author: { login: "stranger", isBot: false } }));
    const canWrite = async (login: string) => login !== "stranger";
    expect((await run({ forge: { ...forge, tracker: { ...tracker, comments, canWrite } } })).outcome).toBe(
      "nothing-new",
    );
    expect(reasons(await run())).toEqual(["Kiosks run it."]);
  });

  it("takes a closed fix's objection for the page that it names, and waives nothing", async () => {
    const { issue, fix, run, tracker } = repository();
    const pull = await fix([await issue(PAGES[0]), await issue(PAGES[1])], "In b.md, name Firefox.");
    expect((await run()).outcome).toBe("nothing-new");
    await tracker.update(pull, { close: "not_planned" });
    const { rules } = await run();
    expect(rules.map(({ scope_globs, waives }) => [scope_globs, waives])).toEqual([[[PAGES[1]], undefined]]);
  });

  it("takes a skip on a fix as the reason for its issues", async () => {
    const { issue, fix, run } = repository();
    await fix([await issue(PAGES[0], [], "not_planned")], "/contenthawk skip Kiosks run it.");
    const curation = await run();
    expect([reasons(curation), curation.rules[0].waives.length]).toEqual([["Kiosks run it."], 1]);
  });
});

describe("the rules PR", () => {
  it("adds to people's rules, reads in its body, and is written once", async () => {
    const theirs = '{ "title": "Avoid jargon", "scope_globs": "**" }\r\n';
    const { run, directory, everything, forge } = repository({ ...GUIDE, [RULES_PATH]: theirs });
    const untouched = await everything();
    expect([(await run({ dryRun: true })).outcome, await everything()]).toEqual(["dry-run", untouched]);

    const { outcome, pull } = await run();
    expect(outcome).toBe("created");
    expect(visibleText(pull.body)).toMatch(/### Never name a price\n\n- \*\*Applies to:\*\* `\*\*`/);
    const file = git(directory, ["show", `ContentHawk/rules:${RULES_PATH}`]);
    expect([file.startsWith(theirs), file.split("\n").length]).toEqual([true, 2]);

    const proposed = await everything();
    expect([(await run()).outcome, await everything()]).toEqual(["unchanged", proposed]);
    await forge.merge(pull.number);
    expect((await run()).outcome).toBe("nothing-new");
  });

  it("never brings back what a person closed or deleted, but proposes what is new", async () => {
    const { run, tracker, issue, forge, directory } = repository(GUIDE);
    await tracker.update((await run()).pull.number, { close: "not_planned" });
    expect((await run()).outcome).toBe("nothing-new");

    await issue(PAGES[0], ["Kiosks run it."], "not_planned");
    const second = await run();
    expect(titles(second)).toEqual(["Do not report: That browser is retired"]);
    await forge.merge(second.pull.number);
    commitChanges(directory, { [RULES_PATH]: "" });
    expect((await run()).outcome).toBe("nothing-new");
  });

  it("follows its sources while it is open, and is withdrawn with the last of them", async () => {
    const { run, directory } = repository(GUIDE);
    await run();
    commitChanges(directory, { "STYLE.md": "- Avoid jargon.\n" });
    expect(await run()).toMatchObject({ outcome: "updated", rules: [{ title: "Avoid jargon" }] });
    commitChanges(directory, { "STYLE.md": null });
    expect((await run()).outcome).toBe("withdrawn");
    commitChanges(directory, GUIDE);
    expect((await run()).outcome).toBe("created");
  });

  it("leaves a person's commit alone", async () => {
    const { run, directory } = repository(GUIDE);
    await run();
    git(directory, ["checkout", "-q", "ContentHawk/rules"]);
    const theirs = commitChanges(directory, { [RULES_PATH]: "" });
    git(directory, ["checkout", "-q", "main"]);
    expect((await run()).outcome).toBe("edited-by-a-person");
    expect(git(directory, ["rev-parse", "ContentHawk/rules"])).toBe(theirs);
  });

  it("keeps the open PR's words, however differently a model would answer again", async () => {
    const { run } = repository({ "STYLE.md": "Jargon is out.\n" });
    let calls = 0;
    const rule = () => ({ quote: "Jargon is out.", title: `Avoid jargon ${++calls}`, decision: "", why: "" });
    const model = { name: "scripted", ask: async () => ({ rules: [rule()] }) };
    expect(titles(await run({ model }))).toEqual(["Avoid jargon 1"]);
    expect(await run({ model })).toMatchObject({ outcome: "unchanged", rules: [{ title: "Avoid jargon 1" }] });
  });
});

it("names a rule whose page has gone", async () => {
  const rules = ["docs/a.md", "docs/moved.md"].map((path) => JSON.stringify({ title: path, scope_globs: [path] }));
  const log = recordingLog();
  await repository({ [RULES_PATH]: rules.join("\n") }).run({ log });
  expect(log.warnings).toEqual([expect.stringContaining('"docs/moved.md" covers no file')]);
});
