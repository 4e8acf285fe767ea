import { expect, test } from "vitest";
import { RULES_PATH } from "../../src/house-rules/rule.ts";
import { preview } from "../../src/stages/preview.ts";
import { environmentOf } from "../support/checks.ts";
import { siteOf } from "../support/site.ts";

const RENAME = 'Replace "Sloop" with "Ketch"';
const UNASKED = { ask: () => expect.unreachable("The model was asked.") };

function look(intent, files, { imported, judge = null } = {}) {
  const inputs = { intent, scope: "", priority: "", issuePreferences: "", prPreferences: "" };
  return preview(inputs, environmentOf(siteOf(files), { models: { judge }, imported }));
}

const reported = (path, more = {}) => ({
  path,
  line: 1,
  quote: "",
  problem: "",
  suggestion: "",
  severity: "warning",
  sources: [],
  ...more,
});
const waiving = (quote) => ({
  [RULES_PATH]: JSON.stringify({ title: "Keep it", waives: [{ quote }], scope_globs: ["**"] }),
});
const changedLines = (patch) => patch.match(/^[+-](?![+-]).*/gm);

test("a check neither reports nor fixes what a house rule waives", async () => {
  const files = { "a.md": "It was once called Sloop.\n\nInstall Sloop.\n", ...waiving("once called Sloop") };
  const { findings, patch } = await look(RENAME, files);
  expect(findings.map(({ line }) => line)).toEqual([3]);
  expect(changedLines(patch)).toEqual(["-Install Sloop.", "+Install Ketch."]);
});

test("nor is a waived finding of another tool fixed", async () => {
  const imported = ["colour", "flavour"].map((quote) =>
    reported("a.md", { quote, problem: "Spelling.", replacement: quote.replace("our", "or") }),
  );
  const { patch } = await look("Spell", { "a.md": "colour and flavour\n", ...waiving("colour") }, { imported });
  expect(changedLines(patch)).toEqual(["-colour and flavour", "+colour and flavor"]);
});

test("to a built-in check, a list of paths is a scope", async () => {
  const files = { "a.md": "Sloop\n", "b.md": "Sloop\n", "c.md": "Yawl\n" };
  const { plan, findings, leftOut } = await look(RENAME, files, { imported: [reported("b.md"), reported("c.md")] });
  expect(plan.task.kind).toBe("check");
  expect(findings).toMatchObject([{ path: "b.md", quote: "Sloop" }]);
  expect(leftOut).toEqual([{ reason: "not named in the findings file", paths: ["a.md"] }]);
});

test("a list of paths with no intent goes to a person, and not to the model", async () => {
  const options = { imported: [reported("a.md")], judge: UNASKED };
  const { findings } = await look("Fix the findings in list.txt", { "a.md": "Text\n" }, options);
  expect(findings).toMatchObject([{ path: "a.md", problem: "The page is on the campaign's list." }]);
});
