import { expect, test } from "vitest";
import { requireGit } from "../../src/git/git.ts";
import { MECHANICAL_TRAILER, TRANSLATED_FROM } from "../../src/git/history.ts";
import { readHistory } from "../../src/git/read-history.ts";
import { linkGraph } from "../../src/site/links/graph.ts";
import { auditorOf } from "../support/checks.ts";
import { commitAll, git, scratch, writeFiles } from "../support/repository.ts";
import { siteOf } from "../support/site.ts";

const [SOURCE, GERMAN] = ["docs/en/a.md", "docs/de/a.md"];
const START = { [SOURCE]: "# Oars\n\nTake two.\n", [GERMAN]: "# Ruder\n\nNimm zwei.\n" };
const NEW_SOURCE = { [SOURCE]: "# Oars\n\nTake three.\n" };
const NEW_GERMAN = { [GERMAN]: "# Ruder\n\nNimm drei.\n" };

/** The verdict on the German page after some commits. Each is its message and its files, given the first commit's id. */
async function verdictAfter(commitsOf) {
  const directory = commitAll(writeFiles(scratch(), START));
  const files = { ...START };
  for (const [message, changed] of commitsOf(git(directory, ["rev-parse", "HEAD"]))) {
    git(writeFiles(directory, changed), ["add", "-A"]);
    git(directory, ["commit", "-qm", message]);
    Object.assign(files, changed);
  }
  const site = siteOf(files, { history: readHistory(requireGit(directory)) });
  return (await auditorOf("Find outdated translations", site)).judge(site.page(GERMAN));
}

const findingsAfter = async (commitsOf) => (await verdictAfter(commitsOf)).findings;

test("the finding shows what changed in the source", async () => {
  const [finding] = await findingsAfter(() => [["Ask for a spare oar", NEW_SOURCE]]);
  expect(finding.problem).toMatch(
    /^Its source has changed since it was translated, in \w{7} on [\d-]+: docs\/en\/a\.md\.$/,
  );
  expect(finding.evidence).toMatch(/Ask for a spare oar\n.*-Take two\.\n\+Take three\./s);
});

const LUNARIA = { "lunaria.config.json": '{ "ignoreKeywords": ["[minor]"] }' };
const MECHANICAL = `Rename\n\n${MECHANICAL_TRAILER}`;
const pinned = (commit) => ({ [GERMAN]: `---\ndefault_lang_commit: ${commit}\n---\n# Ruder\n` });

test.each([
  [
    "it was updated afterwards",
    () => [
      ["Edit", NEW_SOURCE],
      ["Translate", NEW_GERMAN],
    ],
  ],
  ["both changed together", () => [["Edit", { ...NEW_SOURCE, ...NEW_GERMAN }]]],
  [
    "only settings, comments and a date stamp changed",
    () => [
      ["Build", { [SOURCE]: `---\nweight: 2\n---\n<!-- vale off -->\n${START[SOURCE]}\nGenerated on 12-Jun-2026\n` }],
    ],
  ],
  ["only white space changed", () => [["Wrap", { [SOURCE]: "# Oars\n\nTake\ntwo.\n" }]]],
  [
    "the change was undone",
    () => [
      ["Edit", NEW_SOURCE],
      ["Revert", START],
    ],
  ],
  ["the change has a usual keyword", () => [["Fix typo in oars", NEW_SOURCE]]],
  [
    "the change has the site's keyword",
    () => [
      ["Set up", LUNARIA],
      ["Edit [minor]", NEW_SOURCE],
    ],
  ],
  ["the change is our mechanical one", () => [[MECHANICAL, NEW_SOURCE]]],
  ["the commit tells Lunaria to ignore the page", () => [["Edit\n\n@lunaria-ignore:docs/en/*.md", NEW_SOURCE]]],
])("a translation is current if %s", async (_, commits) => {
  expect(await findingsAfter(commits)).toEqual([]);
});

test.each([
  [
    "only our mechanical fix touched it",
    () => [
      ["Edit", NEW_SOURCE],
      [MECHANICAL, NEW_GERMAN],
    ],
  ],
  [
    "only a typo was fixed in it",
    () => [
      ["Edit", NEW_SOURCE],
      ["Fix typo", NEW_GERMAN],
    ],
  ],
  [
    "the site has other keywords",
    () => [
      ["Set up", LUNARIA],
      ["Fix typo", NEW_SOURCE],
    ],
  ],
  [
    "it pins an older commit",
    (first) => [
      ["Edit", NEW_SOURCE],
      ["Translate", pinned(first)],
    ],
  ],
  [
    "our update was made from an older commit",
    (first) => [
      ["Edit", NEW_SOURCE],
      [`Update\n\n${TRANSLATED_FROM} ${first}`, NEW_GERMAN],
    ],
  ],
])("a translation is outdated if %s", async (_, commits) => {
  expect(await findingsAfter(commits)).toHaveLength(1);
});

test("a pinned commit that git lacks is not judged", async () => {
  const verdict = await verdictAfter(() => [["Translate", pinned("f".repeat(40))]]);
  expect(verdict).toMatchObject({ kind: "unsure", summary: expect.stringContaining("Git cannot show its source") });
});

test("without history, it says how to get it", async () => {
  await expect(auditorOf("Find outdated translations", siteOf(START))).rejects.toThrow("Run this in a clone");
});

test("one finding on the source names every language that lacks it", async () => {
  const site = siteOf({ ...START, "docs/fr/a.md": "# Rames\n", "docs/en/b.md": "# Sails\n" });
  const problems = async (intent) =>
    (await (await auditorOf(intent, site)).judge(site.page("docs/en/b.md"))).findings.map(({ problem }) => problem);
  expect(await problems("Find missing translations")).toEqual(["It has no translation into de, fr."]);
  expect(await problems("Find missing French translations")).toEqual(["It has no translation into fr."]);
  await expect(problems("Find missing Polish translations")).rejects.toThrow("Its languages are de, fr");
});

test("among many languages, a folder with a rare code is one more", async () => {
  const codes = ["en", "de", "es", "fr", "ja", "sa"];
  const site = siteOf(Object.fromEntries(codes.map((code) => [`docs/${code}/a.md`, "# A\n"])));
  expect((await linkGraph(site)).editions.of("docs/sa/a.md")).toMatchObject({ language: "sa", source: SOURCE });
});
