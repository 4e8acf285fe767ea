import { describe, expect, it } from "vitest";
import { PageError } from "../../src/core/errors.ts";
import { describeRules } from "../../src/house-rules/describe.ts";
import { isWaived } from "../../src/house-rules/match.ts";
import { reduceCandidates, writeRules } from "../../src/house-rules/reduce.ts";
import { declineCandidate, reasonAmong } from "../../src/house-rules/sources/decline.ts";
import { readDocuments } from "../../src/house-rules/sources/documents.ts";
import { siteOf } from "../support/site.ts";
import { project, recordingLog, rule } from "./support.ts";

const rulesOf = (candidates) =>
  writeRules(reduceCandidates(candidates, project, []).kept, { project, model: null, log: recordingLog() });
const read = (files, model = null, log = recordingLog()) => readDocuments(siteOf(files).files, [], { model, log });
const gather = async (files) => (await read(files)).candidates;

const GUIDE = `# Style

Welcome. This guide grew over the years.

## Words

- Use **sentence case** for headings. This keeps them easy to scan.
- Never say “simply”.

| Use | Avoid |
|---|---|
| sign in | log in |

## Steps

Readers findMarkup, and so a step with a condition must put that condition before the action that it governs.

For example:

- You must restart the server.

> Always click here.

{{< recommend not >}}
The file should be opened.
{{< /recommend >}}

\`\`\`text
Use this in a sample.
\`\`\`
`;

describe("style guides", () => {
  it("gives a guide's instructions, and none of its examples", async () => {
    const found = await gather({ "STYLE.md": GUIDE });
    expect(found.map(({ kind, title, evidence }) => [kind, title, evidence[0].line])).toEqual([
      ["DEC", "Use sentence case for headings.", 7],
      ["INV", "Never say “simply”.", 8],
    ]);
    expect(found[0].why).toBe("This keeps them easy to scan.");
  });

  it("offers a Use/Avoid pair as a replacement, and names the sections that gave nothing", async () => {
    expect(await read({ "STYLE.md": GUIDE })).toMatchObject({
      replacements: [{ from: "log in", to: "sign in", source: "STYLE.md:12" }],
      passedOver: [
        { heading: "Style", line: 1 },
        { heading: "Steps", line: 14 },
      ],
    });
  });

  it.each([
    ["| Correct term | Incorrect term |\n|-|-|\n| hostname | host name<br>host-name |", ["host name", "host-name"]],
    ["| Don't use | Use instead |\n|-|-|\n| whitelist | allowlist |", ["whitelist"]],
    ['- Use "email", not "e-mail".', ["e-mail"]],
    ["| Use | Avoid |\n|-|-|\n| can | may |\n| might | may |\n| event | Event |", []],
    ["| Do | Don't |\n|-|-|\n| Run it. | Simply run it. |", []],
    ["## Use the active voice\n\n| Do | Don't |\n|-|-|\n| we ran | was run |", []],
  ])("the terms to replace in %j are %j", async (text, terms) => {
    expect((await read({ "STYLE.md": text })).replacements.map(({ from }) => from)).toEqual(terms);
  });

  it.each([
    "**Bad** “Use an integer.” It leaves doubt.",
    "### Example\n\nUse the blue button to save.",
    "For example:\n\n- Use the blue button to save.\n- Never put a key in a page.",
    "- Start with an outline of what you want to cover",
    "Don't be afraid to ask for help.",
    "Use it sparingly in headings.",
    "## Use cases\n\nThere are many.",
    "Use of the logo is limited.",
    "For example, use `a` rather than `b`.",
    "Don't use an ellipsis (`...`) in code.",
  ])("%j is no rule", async (text) => {
    expect(await gather({ "STYLE.md": `# Style\n\n${text}\n` })).toEqual([]);
  });

  it("keeps a rule's examples with it, and gives it its heading's subject", async () => {
    const text =
      "## Avoid idioms\n\nThey do not travel.\n\n### Example\n\n**Bad** “A piece of cake.”\n\n## Headings\n\n- Limit depth to H3.\n";
    expect((await gather({ "STYLE.md": text })).map(({ title, decision }) => [title, decision])).toEqual([
      ["Avoid idioms", "They do not travel. Bad “A piece of cake.”"],
      ["Limit depth to H3 (Headings)", ""],
    ]);
  });

  it("takes a model's rule only if the guide says what it quotes", async () => {
    const quotes = ["must put that condition before", "Steps have numbers.", "You must restart the server.", "Steps"];
    const rules = quotes.map((quote) => ({ quote, title: "Put a step's condition first", decision: "", why: "" }));
    const log = recordingLog();
    const { candidates } = await read({ "STYLE.md": GUIDE }, { ask: async () => ({ rules }) }, log);
    expect(candidates).toMatchObject([{ context: `STYLE.md says: “${quotes[0]}”`, evidence: [{ line: 16 }] }]);
    expect(log.warnings).toHaveLength(3);
  });

  it("falls back on the plain rules when the model gives no answer", async () => {
    const model = { ask: () => Promise.reject(new PageError("cut off")) };
    expect(await read({ "STYLE.md": GUIDE }, model)).toEqual(await read({ "STYLE.md": GUIDE }));
  });

  it("reads a guide saved on Windows alike", async () => {
    const saved = Buffer.from(`\ufeff${GUIDE.replaceAll("\n", "\r\n")}`, "utf16le");
    expect(await gather({ "STYLE.md": saved })).toEqual(await gather({ "STYLE.md": GUIDE }));
  });

  it.each([
    ["STYLE_GUIDE.md", "**"],
    [".github/styleguide.md", "**"],
    ["docs/api/STYLE.md", "docs/api/**"],
    ["docs/contributing/writing-style.md", "docs/**"],
    ["docs/style/words.mdx", "docs/**"],
    ["team/house-style.md", "**"],
  ])("%s governs %s", async (path, glob) => {
    const rules = await rulesOf(await gather({ [path]: "Avoid jargon.\n", "docs/api/a.md": "Always back up.\n" }));
    expect(rules.map(({ title, scope_globs }) => [title, scope_globs])).toEqual([["Avoid jargon", [glob]]]);
  });

  it("takes from CONTRIBUTING only what is about writing", async () => {
    const text = "# Help\n\nAlways sign commits.\n\n## Code style\n\nUse tabs.\n\n## Writing style\n\nAvoid jargon.\n";
    expect((await gather({ "CONTRIBUTING.md": text })).map(({ title }) => title)).toEqual(["Avoid jargon."]);
  });

  it("leaves room under the cap for later refusals", async () => {
    const text = Array.from({ length: 90 }, (_, i) => `- Use term${i}, not word${i}.`).join("\n");
    expect(await rulesOf(await gather({ "STYLE.md": text }))).toHaveLength(60);
  });
});

describe("decision records", () => {
  const record = (status: string) =>
    `# 7. Keep the v1 reference\n\n## Status\n\n${status}\n\n## Context\n\nKiosks call v1.\n\n## Decision\n\nPages in \`docs/v1/\` stay as they are.\n\n## Consequences\n\nSupport has one source.\n`;

  it("gives an accepted record, for the folder that it names", async () => {
    expect(await rulesOf(await gather({ "adr/0007-v1.md": record("Accepted"), "docs/v1/a.md": "" }))).toMatchObject([
      {
        title: "Keep the v1 reference",
        body: "## Context\nKiosks call v1.\n\n## Decision\nPages in `docs/v1/` stay as they are.\n\n## Why\nSupport has one source.",
        scope_globs: ["docs/v1/**"],
        evidence_files: ["adr/0007-v1.md:13"],
      },
    ]);
  });

  it.each([
    record("Proposed"),
    record("Accepted, then superseded by [9](0009.md)"),
    "---\nstatus: rejected\n---\n# Use British spelling\n\n## Decision Outcome\n\nChosen option: British.\n",
    "# Use British spelling\n\n* **Status:** deprecated\n\n## Decision Outcome\n\nChosen option: British.\n",
  ])("gives nothing for one that is not in force", async (text) => {
    expect(await gather({ "docs/decisions/0007.md": text })).toEqual([]);
  });
});

describe("declines", () => {
  it.each([
    [["/contenthawk skip the kiosks still run it"], "the kiosks still run it"],
    [["> Is it retired?\n\nNot for kiosks.<!-- hidden -->"], "Not for kiosks."],
    [["Thanks, closing.", "Intentional."], "Intentional."],
    [["Won't fix"], ""],
    [["/contenthawk skip"], ""],
    [["/contenthawk retry with a shorter sentence"], ""],
    [["Duplicate of #4", "This is wrong."], ""],
  ])("the reason in %j is %j", (comments, reason) => {
    expect(reasonAmong(comments)).toBe(reason);
  });

  const finding = { line: 3, quote: "Use IE 6.", problem: "That browser is retired." };
  const decline = (number: number, path: string, reason: string, what = "issue") =>
    declineCandidate({ what, number, path, reason, findings: [finding] });

  it("merges one reason's pages, and covers none of their neighbours", async () => {
    const rules = await rulesOf([
      decline(1, "docs/a.md", "The kiosks still run it."),
      decline(2, "docs/b.md", "Kiosks still run it"),
      decline(3, "docs/c.md", "This page is a history."),
    ]);
    expect(rules.map(({ scope_globs }) => scope_globs)).toEqual([["docs/a.md", "docs/b.md"], ["docs/c.md"]]);
    expect(["b", "d"].map((name) => isWaived(rules, { ...finding, path: `docs/${name}.md` }))).toEqual([true, false]);
  });

  it("waives nothing for a declined fix", async () => {
    const rules = await rulesOf([decline(4, "docs/a.md", "Name Firefox instead.", "fix")]);
    expect(rules[0].body).toContain("Name Firefox instead.");
    expect(isWaived(rules, { ...finding, path: "docs/a.md" })).toBe(false);
  });
});

it("describes rules as inert text, and names every one however little room there is", () => {
  const body = "## Context\nx\n\n## Decision\n<img src=x> Fixes #1\n\n## Why\nAsk @alice.";
  const rules = Array.from({ length: 80 }, (_, i) => rule({ title: `Rule ${i}`, body }));
  const text = describeRules(rules, 3000);
  expect(text.length).toBeLessThanOrEqual(3000);
  expect(text.match(/^### /gm)).toHaveLength(80);
  expect(text).toContain("Ask `@alice`.");
  expect(text).not.toMatch(/<img|Fixes #/);
});

describe("a model words each page's problem anew", () => {
  const declined = (what, number, path, problem, reason = "The kiosks still run it.") =>
    declineCandidate({ what, number, path, reason, findings: [{ line: 1, quote: "Use IE 6.", problem }] });
  const scopes = async (...candidates) => (await rulesOf(candidates)).map(({ scope_globs }) => scope_globs).sort();

  it("one closed PR still gives one rule", async () => {
    expect(
      await scopes(
        declined("fix", 9, "docs/a.md", "That browser is retired."),
        declined("fix", 9, "docs/b.md", "Old."),
      ),
    ).toEqual([["docs/a.md", "docs/b.md"]]);
  });

  it("issues share a rule if both the reason and the complaint agree", async () => {
    expect(
      await scopes(
        declined("issue", 1, "docs/a.md", "That browser is retired."),
        declined("issue", 2, "docs/b.md", "The page recommends a retired browser."),
        declined("issue", 3, "docs/c.md", "The sentence is abrupt."),
        declined("issue", 4, "docs/d.md", "That browser is retired.", "It is a quotation."),
      ),
    ).toEqual([["docs/a.md", "docs/b.md"], ["docs/c.md"], ["docs/d.md"]]);
  });
});

it("a guide's heading that forbids something is the rule's title", async () => {
  const [found] = await gather({ "STYLE.md": "## Don't say should\n\nIf it will happen, say that it will.\n" });
  expect(found.title).toBe("Don't say should");
});
