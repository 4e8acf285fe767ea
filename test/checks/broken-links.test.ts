import { expect, test } from "vitest";
import { requireGit } from "../../src/git/git.ts";
import { readHistory } from "../../src/git/read-history.ts";
import { applyEdits } from "../../src/site/edits.ts";
import { auditorOf } from "../support/checks.ts";
import { commitAll, commitChanges, scratch, writeFiles } from "../support/repository.ts";
import { siteOf } from "../support/site.ts";

const RIGGING = "Raise the mast, then fasten both shrouds to the deck.\n";
const MKDOCS = { "mkdocs.yml": "site_name: Boats\n" };

/** What becomes of a page's one link, on a site with these commits: its new text, "reported" or "not reported". */
async function outcome(path, link, commits, intent = "Fix broken links") {
  const [first, ...later] = commits;
  const directory = later.length > 0 && commitAll(writeFiles(scratch(), first));
  for (const files of later) commitChanges(directory, files);
  const files = Object.entries({ ...Object.assign({}, ...commits), [path]: link }).filter(([, text]) => text !== null);
  const site = siteOf(Object.fromEntries(files), { history: directory ? readHistory(requireGit(directory)) : null });
  const [finding] = (await (await auditorOf(intent, site)).judge(site.page(path))).findings;
  return finding?.edits ? applyEdits(link, finding.edits) : finding ? "reported" : "not reported";
}

test.each([
  ["a reworded heading", [{ "b.md": `## Rig\n\n${RIGGING}` }, { "b.md": `## Set up\n\n${RIGGING}` }], "b.md#set-up"],
  [
    "a heading that was reworded twice",
    ["Rig", "Set up", "Prepare"].map((title) => ({ "b.md": `## ${title}\n\n${RIGGING}` })),
    "b.md#prepare",
  ],
  [
    "a section that moved",
    [{ "b.md": `# B\n\n## Rig\n\n${RIGGING}` }, { "b.md": "# B\n", "c.md": `# C\n\n## Rig\n\n${RIGGING}` }],
    "c.md#rig",
  ],
  [
    "a section that became a page",
    [{ "b.md": `# B\n\n## Rig\n\n${RIGGING}` }, { "b.md": "# B\n", "c.md": `# Rig\n\n${RIGGING}` }],
    "c.md",
  ],
  ["nothing, for a deleted section", [{ "b.md": `## Rig\n\n${RIGGING}` }, { "b.md": "## Prices\n\nAsk.\n" }], null],
])("an anchor follows %s", async (_, commits, address) => {
  expect(await outcome("a.md", "[A](b.md#rig)", commits)).toBe(address ? `[A](${address})` : "reported");
});

test.each([
  ["template-refs", "Template ref", "template-ref"],
  ["resolvealias", "Resolve alias", "resolve-alias"],
  ["install-step-3", "Install step 2", null],
  ["upgrade-to-plan-b", "Upgrade to plan C", null],
  ["uninstall-the-rudder", "Install the rudder", null],
])("#%s beside the heading %j leads to %s", async (fragment, heading, id) => {
  const result = await outcome("docs/a.md", `[A](b.md#${fragment})`, [{ ...MKDOCS, "docs/b.md": `## ${heading}\n` }]);
  expect(result).toBe(id ? `[A](b.md#${id})` : "reported");
});

test.each([
  ["[Raise the sails](b.md#old)", "[Raise the sails](b.md#raise-the-sails)"],
  ["[settings](b.md#old)", "reported"],
])("the text of %s names a heading only if it is more than one word", async (link, expected) => {
  const site = { ...MKDOCS, "docs/b.md": "# All settings\n\n## Settings\n\n## Raise the sails\n" };
  expect(await outcome("docs/a.md", link, [site])).toBe(expected);
});

test.each([
  ["rope", "[A](/rope/knots/)"],
  ["_rope", "reported"],
])("in Astro, a link to a page that went to the folder %s becomes %s", async (folder, expected) => {
  const config = { "astro.config.mjs": "export default { integrations: [starlight({})] };" };
  const commits = [
    { ...config, "src/content/docs/knots.md": RIGGING },
    { "src/content/docs/knots.md": null, [`src/content/docs/${folder}/knots.md`]: RIGGING },
  ];
  expect(await outcome("src/content/docs/a.md", "[A](/knots/)", commits)).toBe(expected);
});

test("an anchor follows the same heading in a translation, if the outlines agree", async () => {
  const site = (german) => [{ "en/a.md": "", "en/b.md": "## Oars\n\n## Sails\n", "de/b.md": german }];
  expect(await outcome("de/a.md", "[A](b.md#sails)", site("## Ruder\n\n## Segel\n"))).toBe("[A](b.md#segel)");
  expect(await outcome("de/a.md", "[A](b.md#sails)", site("## Segel\n"))).toBe("reported");
});

test.each([
  ["another language", "[A](knots.md)", { "docs/en/b.md": "", "docs/fr/b.md": "", "docs/fr/knots.md": "" }],
  ["a folder of drafts", "[A](knots.md)", { "docs/_drafts/knots.md": "" }],
  ["a dead anchor", "[A](knots.md#bowline)", { "docs/en/rope/knots.md": "## Prices\n" }],
  ["an anchor that is not seen", "[A](knots.md#bowline)", { "docs/en/rope/knots.md": "{% include list.html %}\n" }],
])("the one file of a name is not taken if it means %s", async (_, link, files) => {
  expect(await outcome("docs/en/a.md", link, [files])).toBe("reported");
});

test("an unused definition only follows a rename", async () => {
  const moved = [{ "b.md": RIGGING }, { "b.md": null, "c.md": RIGGING }];
  expect(await outcome("a.md", "[rig]: b.md\n", moved)).toBe("[rig]: c.md\n");
  expect(await outcome("a.md", "[rig]: gone.md\n", moved)).toBe("not reported");
});

test.each([
  ["tests/markdown/links.md", "not reported"],
  ["src/__fixtures__/links.md", "not reported"],
  ["tests/README.md", "reported"],
  ["docs/tests/links.md", "reported"],
])("a dead link in %s is %s", async (path, expected) => {
  expect(await outcome(path, "[A](gone.md)", [{}])).toBe(expected);
});

test("a link that a wildcard redirects works, and can be pointed at its page", async () => {
  const site = [{ "docs/old/kept.md": "", "docs/new/b.md": "", _redirects: "/docs/old/* /docs/new/:splat 301\n" }];
  expect(await outcome("docs/a.md", "[A](/docs/old/b)", site)).toBe("not reported");
  expect(await outcome("docs/a.md", "[A](/docs/old/b)", site, "Update redirected links")).toBe("[A](/docs/new/b)");
});

test("a site among a program's tests is not checked", async () => {
  const book = { "tests/book/book.toml": "", "tests/book/src/SUMMARY.md": "[A](a.md)\n" };
  expect(await outcome("tests/book/src/a.md", "[A](gone.md)", [book])).toBe("not reported");
});

test("a translation beside its source's site may use that site's files", async () => {
  const site = { "en/mkdocs.yml": "site_name: Boats\n", "en/docs/a.md": "", "en/docs/b.md": "" };
  expect(await outcome("de/docs/a.md", "[B](b.md)", [site])).toBe("not reported");
});

test.each([
  ["nav:\r  - a.md\r", []],
  ["nav:\n\t- a.md\n", [expect.stringMatching(/^mkdocs.yml is not valid/)]],
])("the configuration %j gives the warnings %j", async (config, expected) => {
  const warnings = [];
  const log = { warn: (text) => warnings.push(text) };
  await auditorOf("Fix broken links", siteOf({ "mkdocs.yml": config }, { log }));
  expect(warnings).toEqual(expected);
});
