import { describe, expect, test } from "vitest";
import { readInstruction } from "../../src/campaign/instruction.ts";
import { EMPTY_LEDGER } from "../../src/campaign/ledger.ts";
import { markedBody, readMarker, visibleText, workflowIdOf } from "../../src/campaign/marker.ts";
import { assertValidLabel, labelFrom } from "../../src/campaign/names.ts";
import { filedAs, skipped } from "../../src/campaign/snapshot/row.ts";
import { fileChanges } from "../../src/campaign/text/file-changes.ts";
import { fixMessage, fixText, fixTitle } from "../../src/campaign/text/fix.ts";
import { auditIssue } from "../../src/campaign/text/issue.ts";
import { storedFindings } from "../../src/campaign/text/stored-findings.ts";
import { closingText, describeSkipped } from "../../src/campaign/text/summary.ts";
import { inTemplate } from "../../src/campaign/text/template.ts";
import { DEFAULT_CONFIG } from "../../src/config/config.ts";
import { parsePage } from "../../src/site/parse-page.ts";
import { closedBy, mentions } from "../support/github/repository.ts";

const BODY_LIMIT = 65_536;
const campaign = {
  label: "tidy",
  fields: { intent: "Tidy up, fixes #9 @bob" },
  repository: { base: { commit: "c" }, config: DEFAULT_CONFIG },
  working: { assignees: [], task: { kind: "model" } },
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
      finding({
        line,
        quote: "<".repeat(9_000),
        problem: `${line}`.padEnd(9_000, "<"),
        evidence: `${line}`.repeat(9_000),
        suggestion: `${line}`.repeat(9_000),
      }),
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

  test("says a repeated problem once, with its cause, its evidence and each quote", () => {
    const findings = Array.from({ length: 17 }, (_, i) =>
      finding({ line: i + 1, quote: `Use IE ${i}.`, cause: "old.md", evidence: "-ie()\n```\n@bob" }),
    );
    const text = visibleText(auditIssue(audited, { summary: "", findings }).body);
    for (const words of ["Retired.", "Name another.", "Cause: `old.md`", "-ie()", "Line 17: Use IE 16."])
      expect(text.split(words)).toHaveLength(2);
    expect(mentions(text)).toEqual([]);
  });

  test("is assigned to the page's owners, and mentions those that are teams", () => {
    const issue = auditIssue({ ...audited, owners: ["ada", "acme/docs"] }, { summary: "", findings: [finding()] });
    expect(issue.assignees).toEqual(["ada"]);
    expect(issue.body).toContain("Owned by @acme/docs");
  });

  test("gives its findings back whole, until a person edits it", () => {
    const findings = [finding({ edits: [{ start: 0, end: 4, text: "--> @bob" }], evidence: "Line 3: Use IE. Do." })];
    const { body } = auditIssue(audited, { summary: "", findings });
    const read = (text: string) => storedFindings({ marker: readMarker(text), body: text }, "docs/a b.md");
    expect(read(body.replaceAll("\n", "\r\n"))).toEqual({ findings, areWhole: true });
    expect(read(`${body}\n\nName Firefox.`)).toEqual({ findings: [finding({ suggestion: "" })], areWhole: false });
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
  ].map((fix) => ({ ...fix, risks: [], files: [], changed: [] }));
  expect(closedBy(fixText(campaign, fixes, { text: "## Why\n\nFixes #123\n\n```", labels: [] }))).toEqual([2]);
  expect(fixMessage(campaign, fixes)).not.toMatch(/#\d/);
});

describe("a fix PR", () => {
  const fix = (path: string, explanation: string, files = [{ path, from: path, content: "a\nB\nC\n" }]) => ({
    issue: 2,
    path,
    closes: true,
    explanation,
    risks: [],
    changed: fileChanges({ read: () => Buffer.from("a\nb\n") }, files),
  });

  test("is titled by its own changes and pages", () => {
    const fixes = [
      fix("docs/x/a.md", "Drop Flash."),
      fix("docs/x/b.md", "Name Edge. It is new."),
      fix("docs/x/c.md", "Name Edge."),
    ];
    expect(fixTitle(campaign, fixes)).toBe("[Content Fixer] Name Edge, and more (a.md and 2 more in docs/x)");
    expect(fixTitle(campaign, fixes.slice(0, 1))).toBe("[Content Fixer] Drop Flash (docs/x/a.md)");
  });

  test("counts lines, and lists other files with room left for its marker", () => {
    const files = [
      { path: "a.md", from: "a.md", content: "a\nB\nC\n" },
      ...Array.from({ length: 600 }, (_, i) => `${"long/".repeat(20)}${i}.md`).map((path) => ({
        path,
        from: path,
        content: "",
      })),
      { path: "new.md", from: "old.md", content: "a\nb\n" },
      { path: "gone.md", from: "gone.md", content: null },
    ];
    const fixes = Array.from({ length: 100 }, (_, i) => ({
      ...fix("a.md", "<".repeat(i * 9), i ? files.slice(0, 1) : files),
      risks: ["<".repeat(300)],
      notes: [`${i}`.repeat(300)],
    }));
    const text = fixText(campaign, fixes, { text: "t".repeat(99_000), labels: [] });
    expect(text).toContain("- `a.md` (+2 −1)");
    expect(text).toContain("### 602 other files\n\n- `old.md` (moved to `new.md`)\n- `gone.md` (deleted, +0 −2)");
    expect(text.length).toBeLessThan(BODY_LIMIT - 20_000);
  });
});

test("a page that was judged and is fine is called clean", () => {
  const row = (note: string, checked = "2026-03-05") => ({ result: skipped(note), checked });
  const rows = [row(""), row("clean: Up to date"), row("unsure: why"), row("cancelled"), row("", "-")];
  expect(describeSkipped(rows)).toBe("2 clean, 1 unsure, 2 skipped");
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
  ["These pages document cross-platform apps. We need to remove all Cordova advice.", "remove-cordova-advice"],
  ["The SDK was renamed, so please update its name", "update-name"],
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
