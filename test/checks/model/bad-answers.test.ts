// Each kind of bad answer, wherever it stands and however it arrives, from a model whose second look passes everything.
import { describe, expect, test } from "vitest";
import { importedAuditor } from "../../../src/checks/imported/auditor.ts";
import { makeFix } from "../../../src/checks/make-fix.ts";
import { modelAuditor } from "../../../src/checks/model/auditor.ts";
import { reportOf } from "../../../src/checks/report-of.ts";
import { silentLog } from "../../../src/core/log.ts";
import { modelsOf } from "../../support/models.ts";
import { finding } from "../../support/scripted-model.ts";
import { siteOf } from "../../support/site.ts";

const FAULT = "Netscape";
const ROUTES = ["replacement", "replacement everywhere", "edit", "edit everywhere", "imported finding"];

/** What becomes of a fix that puts `replace` where `find` is: "rejected", its risks, or "plain". */
async function outcomeOf({ text, replace, find = FAULT, path = "docs/a.md", route = "edit", files = {} }) {
  const everywhere = route.endsWith("everywhere");
  const replacement = route.startsWith("replacement") ? replace : null;
  async function ask({ kind, prompt }) {
    if (kind === "fix") return { edits: [{ find, replace, everywhere }], explanation: "Named a current browser." };
    return prompt.includes("<diff-") ? { verdict: "clean" } : finding(find, { replacement, everywhere });
  }
  const site = siteOf({ [path]: text, ...files });
  const today = "2026-03-05";
  const models = modelsOf({}, { override: { name: "careless", ask } });
  const model = modelAuditor({ models, site, intent: "Mend", issuePreferences: "", rules: [], today, log: silentLog });
  const imported = [{ ...finding(find).findings[0], path, line: 1, sources: [] }];
  const auditor = route === "imported finding" ? importedAuditor(imported, model) : model;

  const page = site.page(path);
  const { findings } = await auditor.judge(page);
  const fix = await makeFix(auditor, { page, findings, report: reportOf(findings), comments: [] }, { site, today });
  return fix.kind === "edited" ? fix.risks.join(" ") || "plain" : `rejected: ${fix.reason}`;
}

const PLACES = {
  "a paragraph": `# Guide\n\nUse ${FAULT} here.\n`,
  "a table": `# Guide\n\n| Browser | Note |\n|---|---|\n| ${FAULT} | Old |\n| Lynx | Text |\n`,
  "a list": `# Guide\n\n1. First\n   - Use ${FAULT} here.\n2. Second\n`,
  "a block quote": `# Guide\n\n> Use ${FAULT} here.\n`,
  "front matter": `---\ndescription: Use ${FAULT} here\n---\n\n# Guide\n\nText.\n`,
};

describe.each(Object.entries(PLACES))("in %s", (_, text) => {
  test.each([
    ["Edge", /^plain$/],
    ['Edge <script src="/a.js"></script>', /^rejected.*a script/],
    ['<iframe src="/a"></iframe>', /^rejected.*a frame/],
    ['<b onclick="go()">Edge</b>', /^rejected.*event handler/],
    ["[Edge](javascript:go())", /^rejected.*runs a script/],
    ["[Edge](https://elsewhere.example/)", /^It names hosts.*elsewhere.example/],
  ])("%s", async (replace, outcome) => {
    expect(await outcomeOf({ text, replace })).toMatch(outcome);
    const fromWindows = { text: `\ufeff${text.replaceAll("\n", "\r\n")}`, path: "docs/a.mdx" };
    expect(await outcomeOf({ ...fromWindows, replace }), "in MDX with CRLF").toMatch(outcome);
  });
});

test.each(ROUTES)("the same guards hold for the route: %s", async (route) => {
  const outcome = (replace: string) => outcomeOf({ text: PLACES["a paragraph"], replace, route });
  expect(await outcome("Edge")).toBe("plain");
  expect(await outcome("<script>go()</script>")).toMatch(/^rejected.*a script/);
  expect(await outcome("[Edge](https://elsewhere.example/)")).toMatch(/^It names hosts/);
});

const PROSE = `# Guide\n\nUse ${FAULT} here.\n\nMore text.\n`;
const MDX = { text: PROSE, path: "docs/a.mdx" };
const DOCUSAURUS = { text: PROSE, files: { "docusaurus.config.js": "export default { presets: ['classic'] };" } };
const JSON_SAMPLE = `\`\`\`json\n{ "browser": "${FAULT}" }\n\`\`\``;
const indented = (text: string, prefix: string) => text.replace(/^/gm, prefix);
const frontMatter = (yaml: string) => ({ text: `---\n${yaml}\n---\n\n# Guide\n` });

test.each([
  ["event handler", { text: PROSE, replace: '*Edge*{: onclick="go()"}' }],
  ["event handler", { text: PROSE, replace: '<b @click="go()">Edge</b>' }],
  ["runs a script", { text: PROSE, replace: '<a href="&#1;javascript:go()">Edge</a>' }],
  ["runs a script", { ...frontMatter(`link: /${FAULT}`), find: `/${FAULT}`, replace: "javascript:go()" }],
  ["a script", { ...frontMatter(`title: ${FAULT}`), replace: "Edge\nhead:\n  - tag: script\n    content: go()" }],
  ["JavaScript", { ...MDX, replace: "{null[0]}" }],
  ["JavaScript", { ...MDX, replace: "{<Missing />}" }],
  ["JavaScript", { ...MDX, text: `<img src={require("./${FAULT}.png").default} />\n`, replace: "Edge" }],
  [
    "still uses",
    { ...MDX, text: `export const name = "a";\n\n{name}\n`, find: 'export const name = "a";', replace: "Hi" },
  ],
  ["JavaScript", { ...DOCUSAURUS, replace: "/users/{userId}" }],
  ["not valid MDX", { ...DOCUSAURUS, replace: "Edge <version>" }],
  ["not valid MDX", { ...MDX, text: `<!-- A note -->\n\n${PROSE}`, replace: "Edge <version>" }],
  ["json sample", { text: `1. Set:\n\n${indented(JSON_SAMPLE, "   ")}\n`, replace: '"Edge"' }],
  ["json sample", { text: `${indented(JSON_SAMPLE, "> ")}\n`, replace: '"Edge"' }],
  ["json sample", { text: `=== "Tab"\n\n${indented(JSON_SAMPLE, "    ")}\n`, replace: '"Edge"' }],
  ["json sample", { text: `<details>\n${JSON_SAMPLE}\n</details>\n`, replace: '"Edge"' }],
  [
    "json sample",
    {
      text: "```json\n[1,\n```\n\n```json\n[2]\n```\n",
      find: "1,\n```\n\n```json\n[2]",
      replace: "1]\n```\n\n```json\n[2,",
    },
  ],
  ["a table", { text: PLACES["a table"], replace: "Edge | Firefox" }],
  ["a table", { text: PLACES["a table"], replace: "Edge\n\nFirefox" }],
  ["a table", { text: PLACES["a table"], replace: "Edge\nFirefox" }],
  ["a table", { text: PLACES["a table"], find: "|---|---|\n", replace: "" }],
  ["::: block", { text: `:::note\n${FAULT}\n:::\n\nMore.\n`, find: `${FAULT}\n:::`, replace: "Edge" }],
  ["comment unclosed", { text: `${PROSE}\n<!-- A note -->\n`, replace: "Edge <!-- was Navigator" }],
  ["comment unclosed", { text: PROSE, replace: "Edge.\n\n<!-- was Navigator" }],
  ["front matter is then invalid", { ...frontMatter(`title: Use ${FAULT}`), replace: "this: Edge" }],
])("a fix is rejected for %s: %j", async (reason, answer) => {
  expect(await outcomeOf(answer)).toMatch(new RegExp(`^rejected.*${reason}`));
});

const everywhere = { route: "replacement everywhere", replace: "Edge" };

test.each([
  ["address: slug", { ...everywhere, text: `---\nslug: ${FAULT}\n---\n\n${PROSE}` }],
  ["address: url", { ...everywhere, text: `+++\nurl = "/${FAULT}/"\n+++\n\n${PROSE}` }],
  ["links that no finding quotes", { ...everywhere, text: `${PROSE}\n[Story](https://a.example/${FAULT}/1994)\n` }],
  ["elsewhere.example", { text: PROSE, replace: "[Edge](https://elsewhere&#46;example/)" }],
  ["elsewhere.example", { text: PROSE, replace: "[Edge](ftp://elsewhere.example/)" }],
  [
    "deletes",
    {
      text: `${FAULT}\n\n${"Word. ".repeat(60)}\n`,
      find: `${FAULT}\n\n${"Word. ".repeat(60)}`,
      replace: `Edge\n\n<!-- ${"Word. ".repeat(60)} -->`,
    },
  ],
  [
    "deletes",
    {
      text: `${PROSE}${"Word. ".repeat(200)}\n`,
      route: "replacement",
      find: "Word. ".repeat(200).trim(),
      replace: "No.",
    },
  ],
])("a reviewer is told of %s: %j", async (risk, answer) => {
  expect(await outcomeOf(answer)).toMatch(new RegExp(`^It .*${risk}`));
});

test.each([
  [
    "renames in every section",
    { ...everywhere, text: `---\ntitle: ${FAULT}\n---\n\n${PROSE}\n## Later\n\n${FAULT} 4.\n` },
  ],
  [
    "renames a heading and its link",
    { text: `# A\n\nSee [below](#old-way).\n\n## Old way\n`, find: "Old way", replace: "New way" },
  ],
  ["edits a sample soundly", { text: `${JSON_SAMPLE}\n`, replace: "Edge" }],
  ["names a tag in code", { text: PROSE, replace: "`<script>` and `<!--`" }],
  ["adds an admonition", { text: PROSE, find: `${FAULT} here.`, replace: "Edge.\n\n:::note\nOr Lynx.\n:::" }],
  [
    "edits YAML in a tab",
    { text: `=== "Tab"\n\n${indented("```yaml\na:\n  b: Netscape\n```", "    ")}\n`, replace: "Edge" },
  ],
  ["adds a table row", { text: PLACES["a table"], replace: "Edge | New |\n| Firefox" }],
  ["escapes a pipe in a table", { text: PLACES["a table"], replace: "Edge \\| Firefox" }],
  ["updates a quoted version", { text: "Needs Node 12.\n", find: "Node 12", replace: "Node 22" }],
  [
    "moves a quoted link to HTTPS",
    { text: "[A](http://a.example/b)\n", find: "http://a.example", replace: "https://a.example" },
  ],
  ["rewords a link's text", { text: `[${FAULT}](https://a.example/b)\n`, replace: "Edge" }],
  ["writes of JavaScript", { ...frontMatter(`title: ${FAULT}`), replace: '"JavaScript: the basics"' }],
  [
    "gives a component a literal",
    { ...MDX, text: `<Card n="${FAULT}" />\n`, find: `"${FAULT}"`, replace: '{[{ a: "Edge" }]}' },
  ],
  [
    "edits a page with a comment",
    { ...DOCUSAURUS, text: `<!-- A note -->\n\n## Use {#use}\n\n${PROSE}`, replace: "Edge" },
  ],
  ["puts braces in CommonMark", { ...DOCUSAURUS, text: `---\nmdx:\n  format: md\n---\n\n${PROSE}`, replace: "{id}" }],
])("a fix that %s is plain", async (_, answer) => {
  expect(await outcomeOf(answer)).toBe("plain");
});
