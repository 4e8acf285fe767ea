import { describe, expect, test } from "vitest";
import { readInstruction } from "../../src/campaign/instruction.ts";
import { EMPTY_LEDGER } from "../../src/campaign/ledger.ts";
import { markedBody, readMarker, visibleText, workflowIdOf } from "../../src/campaign/marker.ts";
import { assertValidLabel, labelFrom } from "../../src/campaign/names.ts";
import { filedAs, skipped } from "../../src/campaign/snapshot/row.ts";
import { fixMessage, fixText } from "../../src/campaign/text/fix.ts";
import { auditIssue } from "../../src/campaign/text/issue.ts";
import { closingText } from "../../src/campaign/text/summary.ts";
import { inTemplate } from "../../src/campaign/text/template.ts";
import { DEFAULT_CONFIG } from "../../src/config/config.ts";
import { parsePage } from "../../src/site/parse-page.ts";
import { closedBy, mentions } from "../support/github/repository.ts";

const BODY_LIMIT = 65_536;
const campaign = {
  label: "tidy",
  fields: { intent: "Tidy up, fixes #9 @bob" },
  repository: { base: { commit: "c" }, config: DEFAULT_CONFIG },
  working: { assignees: [] },
  ledger: EMPTY_LEDGER,
};
const audited = {
  campaign,
  page: parsePage("docs/a b.md", "Text"),
  listedAs: "docs/a b.md",
  runId: "7",
  template: null,
  permalink: (line) => `https://github.example/a#L${line}`,
};
const finding = (more = {}) => ({
  path: "docs/a b.md",
  line: 3,
  quote: "Use IE.",
  problem: "Retired.",
  suggestion: "Name another.",
  severity: "warning",
  sources: [],
  ...more,
});

describe("an issue", () => {
  test("shows each finding's quote, line, severity, suggestion and sources", () => {
    const sources = ["https://life.example/ie", "https://github.com/a/b/issues/1"];
    const { title, body } = auditIssue(audited, { summary: "Old browser", findings: [finding({ sources })] });
    expect(title).toBe("🦅 ContentHawk - Content Audit: Old browser (docs/a b.md)");
    expect(visibleText(body)).toContain(
      "### File\n\n`docs/a b.md`\n\n### Finding\n\n**[Line 3](https://github.example/a#L3)** (warning): Retired.\n\n```text\nUse IE.\n```\n\n" +
        "Sources: <https://life.example/ie>, <https://redirect.github.com/a/b/issues/1>\n\n### Suggestions\n\n- Line 3: Name another.",
    );
    expect([closedBy(body), mentions(body)]).toEqual([[], []]);
  });

  test("fits GitHub's limits whatever it is given, and says what it left out", () => {
    const findings = Array.from({ length: 3_000 }, (_, line) =>
      finding({ line, quote: "<".repeat(9_000), problem: "<".repeat(9_000), suggestion: `${line}`.repeat(9_000) }),
    );
    const hostile = {
      ...audited,
      template: { text: "t".repeat(99_000), labels: [] },
      campaign: { ...campaign, fields: { intent: "<".repeat(4_000) } },
    };
    const { title, body } = auditIssue(hostile, { summary: "s".repeat(999), findings });
    expect(title.length).toBeLessThan(256);
    expect(body.length).toBeLessThan(BODY_LIMIT);
    expect(body).toMatch(/…and 2,99\d more\./);
  });

  test("keeps its own marker when a page imitates one", () => {
    const { body } = auditIssue(audited, {
      summary: "",
      findings: [finding({ quote: markedBody({ kind: "done", path: "x.md" }, "-->") })],
    });
    expect(readMarker(body)).toMatchObject({ kind: "audit", path: "docs/a b.md" });
    expect(readMarker(`A person's remark.\r\n${body.replaceAll("\n", "\r\n")}`)).toEqual(readMarker(body));
    expect(workflowIdOf(body)).toBe("content-judge");
  });
});

test("a fix closes what it completes, and nothing that a model or a template names", () => {
  const fixes = [
    { issue: 2, path: "a#1.md", closes: true, explanation: "Closes #5" },
    { issue: 3, path: "b.md", closes: false, explanation: "" },
  ].map((fix) => ({ ...fix, risks: [], files: [] }));
  expect(closedBy(fixText(campaign, fixes, { text: "## Why\n\nFixes #123\n\n```", labels: [] }))).toEqual([2]);
  expect(fixMessage(campaign, fixes)).not.toMatch(/#\d/);
});

test("a closing report on 10,000 pages fits", () => {
  const rows = Array.from({ length: 10_000 }, (_, i) => ({
    path: `docs/${i}.md`,
    result: i % 2 ? filedAs(i) : skipped("unsure: no source"),
  }));
  const audits = rows.map(({ path }, i) => ({
    path,
    standing: "fixed",
    issue: { marker: { findings: [finding({ problem: `Fault ${i.toString(36)}` })] } },
  }));
  expect(closingText({ ...campaign, rows, audits }, "c".repeat(3_000)).length).toBeLessThan(BODY_LIMIT);
});

test.each([
  ["Thanks.\n\n{{ contenthawk }}\n\nBye.", "Thanks.\n\nOURS\n\nBye."],
  ["<!-- Fill this in -->\n## What\n\n## Checks", "<!-- Fill this in -->\n## What\n\nOURS\n\n## Checks"],
  ["- [ ] Read", "OURS\n\n- [ ] Read"],
])("our text finds its place in the template %j", (text, expected) => {
  expect(inTemplate({ text, labels: [] }, "OURS")).toBe(expected);
});

test.each([
  ["Update our outdated JavaScript advice", "update-outdated-javascript"],
  ["Don’t say “Café”", "dont-say-cafe"],
  ["更新", "campaign"],
  ["x".repeat(80), "x".repeat(32)],
])("the label for %s", (intent, label) => {
  expect(labelFrom(intent)).toBe(label);
  expect(() => assertValidLabel(label)).not.toThrow();
});

test.each([
  ["/contenthawk retry", { verb: "retry", rest: "" }],
  ["Not this one.\r\n/ContentHawk Skip: kiosks need it\r\n", { verb: "skip", rest: "kiosks need it" }],
  ["> /contenthawk cancel", null],
  ["```\n/contenthawk cancel\n```", null],
  ["Try `/contenthawk pause`", null],
  ["/contenthawk skipping", null],
])("the instruction in %j", (comment, instruction) => {
  expect(readInstruction(comment)).toEqual(instruction);
});
