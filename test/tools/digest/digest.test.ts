import { describe, expect, it } from "vitest";
import { silentLog } from "../../../src/core/log.ts";
import { digestReports } from "../../../src/tools/digest/digest.ts";
import { readPriorities } from "../../../src/tools/digest/priorities.ts";

async function digest(files: Record<string, string>, priorities = "review", model = null) {
  const reports = Object.entries(files).map(([name, text]) => ({ name, text }));
  return digestReports(reports, { priorities: readPriorities(priorities), folder: "reports", model, log: silentLog });
}
/** Adds size and says nothing. */
const padding = (characters: number) => `<!--${"x".repeat(characters - 7)}-->`;
const large = (text: string, priorities: string) => digest({ "a.md": text, "pad.md": padding(130_000) }, priorities);
const under = (markdown: string, heading: string) => markdown.split(`### ${heading}\n\n`)[1]?.split(/\n\n##/)[0] ?? "";
const range = (count: number, make: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => make(i)).join("\n");

describe("strategy", () => {
  it.each([
    [31_996, "Index"],
    [32_000, "Compress"],
    [120_000, "Compress"],
    [120_004, "Aggressive"],
  ])("%i characters is %s", async (size, strategy) => {
    expect((await digest({ "a.md": padding(size / 2), "b.md": padding(size / 2) })).strategy).toBe(strategy);
  });

  it("indexes a single file of any size", async () => {
    const { markdown } = await digest({ "a.md": `# Links\n\n- NIT: One. Two.\n\n${padding(200_000)}` });
    expect(markdown).toContain("**Strategy**: Index\n**Input**: 1 file, ~50.0k tokens");
    expect(markdown).toContain("- `a.md`: Links, with 1 item (Suggestions: 1)");
    expect(markdown).toContain("NIT: One. Two.");
  });

  it.each([
    [200, 0.4],
    [700, 0.2],
  ])("fills its target from every file, with %i items each", async (count, share) => {
    const report = (name: string) =>
      range(
        count,
        (i) =>
          `- Remark ${name}${i} is about the wording of a sentence, which could be a good deal shorter than it is.`,
      );
    const { markdown, inputCharacters, coverage } = await digest({ "a.md": report("a"), "b.md": report("b") });
    expect(markdown.length / inputCharacters).toBeLessThanOrEqual(share);
    expect(markdown.length / inputCharacters).toBeGreaterThan(share - 0.02);
    expect(Math.abs(coverage[0].items - coverage[1].items)).toBeLessThanOrEqual(1);
  });

  it("keeps every blocker, past the target", async () => {
    const report = (name: string) =>
      range(300, (i) => `- BLOCKER: \`docs/${name}${i}.md\` shows a live key in its first sample.`);
    const { markdown, strategy } = await digest({ "a.md": report("a"), "b.md": report("b") });
    expect([strategy, markdown.match(/live key/g)?.length]).toEqual(["Compress", 600]);
  });
});

describe("what must be kept", () => {
  it.each([
    "- **BLOCKER**: A key leaks. Rotate it.",
    "1. [critical] A key leaks. Rotate it.",
    "SUGGESTION: Shorten it.\n🔴 Blocker — A key leaks. Rotate it.",
    "## Blockers (1)\n\nA key leaks. Rotate it.",
    "Blockers\n--------\n\n* A key leaks.\n  Rotate it.",
    "**Blockers:**\n\n- A key leaks. Rotate it.",
    "### BLOCKER: A key leaks\n\nIt is live. Rotate it.",
    "## Critical issues\n\n### A key leaks\n\nIt is live. Rotate it.",
    "## A key leaks\n\n- Severity: blocker\n- It is live. Rotate it.",
    "| Severity | Finding |\n|---|---|\n| Blocker | A key leaks. Rotate it. |",
    "- docs/a.md\n  - NIT: Shorten it.\n  - BLOCKER: A key leaks. Rotate it.",
    "## Suggestions\n\n- A key leaks. This one is a blocker. Rotate it.",
  ])("a blocker written as %j", async (text) => {
    const blockers = under((await large(`# Review\n\n${text}\n`, "review")).markdown, "Blockers");
    expect(blockers).toMatch(/A key leaks.*Rotate it\./s);
    expect(blockers).not.toContain("Shorten");
  });

  it.each([
    ["planning", "## Decisions\n\n- Use Hugo. It is fast.", "Decisions", "Use Hugo. It is fast."],
    ["planning", "- Risk: Redirects. They may loop.", "Risks and unknowns", "⚠️ Risk: Redirects. They may loop."],
    ["planning", "## Patterns\n\n- Menus nest. See src/menu.ts:42.", "Files and lines", "src/menu.ts:42"],
    ["investigation", "## Root cause\n\nA race. In `__init__.py`.", "Root cause", "A race. In `__init__.py`."],
    [
      "investigation",
      "## Steps to reproduce\n\n1. Build.\n2. Wait.\n3. Build.",
      "Reproduction",
      "1. Build.\n2. Wait.\n3. Build.",
    ],
    ["Call tracing", "- It starts here. main -> load -> parse", "Call chains", "main -> load -> parse"],
    [
      "audit",
      "| Area | Score |\n|---|---|\n| Links | 62 |",
      "Health scores",
      "| Area | Score |\n|---|---|\n| Links | 62 |",
    ],
    [
      "keep licences and security; drop style",
      "- Old. The licence is wrong.",
      "Licences",
      "Old. The licence is wrong.",
    ],
    [
      "Security findings (KEEP ALL), style (COMPRESS)",
      "## Security\n\n- A key. Live.",
      "Security findings",
      "A key. Live.",
    ],
    ["", "# Notes\n\n## Links\n\n- One. Two.\n\n## Empty", "Links", "One. Two."],
  ])("%j keeps %j", async (priorities, text, heading, kept) => {
    expect(under((await large(text, priorities)).markdown, heading)).toContain(kept);
  });

  it.each([
    ["review", `- BLOCKER: x\n${range(5, (i) => `- Praise: Part ${i} is clear.`)}`, /is clear/g, 2],
    ["review", range(5, (i) => `- NIT: Shorten paragraph ${i}.`), /Shorten.*\(and 4 similar\)/g, 1],
    [
      "planning",
      "## Menu\n\n```\nsample 1\n```\n\n```\nsample 2\n```\n\n## Tabs\n\n```\nsample 3\n```",
      /sample [13]|sample 2/g,
      2,
    ],
    ["investigation", "- Cause: A race.\n- Background: It began in May.", /began/g, 0],
    ["keep links; ignore style", "- A link is dead.\n- The style is flat.", /flat/g, 0],
    ["", `# Notes\n\n${"A point is made. ".repeat(30)}Last.\n\n## Empty`, /made\. …|Last|#### Empty/g, 2],
  ])("%j cuts %j", async (priorities, text, pattern, times) => {
    expect((await large(text, priorities)).markdown.match(pattern) ?? []).toHaveLength(times);
  });

  it("refuses priorities that name nothing", () => {
    expect(() => readPriorities("keep all")).toThrow(/name no subject.*review/);
  });
});

describe("repeats", () => {
  it("merges them under the gravest label, in the fullest words, with every source", async () => {
    const { markdown, coverage } = await digest({
      "a.md": "- BLOCKER: SQL injection in `getUser()`",
      "b.md": "- WARNING: `getUser` is open to SQL injection through its id, at db.ts:4.",
    });
    expect(under(markdown, "Blockers")).toBe(
      "- `getUser` is open to SQL injection through its id, at db.ts:4. (Found by `a.md`, `b.md`)",
    );
    expect(coverage.map(({ items }) => items)).toEqual([1, 1]);
  });

  it.each([
    ["`a.md` leaks a token.", "`b.md` leaks a token."],
    ["`a.md` lacks alt text on the first image.", "`a.md` lacks alt text on the second image."],
    ["`a.md:3` has a dead link.", "`a.md:9` has a dead link."],
    ["`a.md` says that the cache is shared.", "`a.md` says that the cache is not shared."],
    ["A dead link is on the page.", "`a.md` has a dead link."],
  ])("keeps %j apart from %j", async (one, other) => {
    const { markdown } = await digest({ "a.md": `- WARNING: ${one}`, "b.md": `- WARNING: ${other}` });
    expect(under(markdown, "Warnings").split("\n")).toHaveLength(2);
  });
});

describe("coverage", () => {
  it("represents a file that has only what would be dropped", async () => {
    const { markdown } = await large("## Background\n\nIt began in May. Or June.", "investigation");
    expect(markdown).toContain("| a.md | Yes | 1 |");
    expect(markdown).toContain("- It began in May. Or June. (`a.md`)");
  });

  it("warns of empty and unreadable files, and goes on", async () => {
    const reports = [
      { name: "a.md", text: "- One." },
      { name: "b.md", text: "# Title\n" },
      { name: "c|d.md", unreadable: "denied" },
    ];
    const { markdown } = await digestReports(reports, { priorities: null, folder: "x", log: silentLog });
    expect(markdown).toContain("| a.md | Yes | 1 |\n| b.md | No | 0 |\n| `c\\|d.md` | No (unreadable: denied) | 0 |");
    expect(markdown).toMatch(/COVERAGE GAP.*\n\n- b\.md: No findings extracted — review manually/);
  });

  it("says when there is no file", async () => {
    expect((await digest({})).markdown).toMatch(/\(0% reduction\)\n\nNo worker output files found in reports\n$/);
  });
});

it("keeps a report's words as text", async () => {
  const { markdown } = await digest({
    "a.md": "- BLOCKER: ask @alice ![x](https://example.com/x.png) <img src=x> fixes #1",
  });
  expect(markdown).toContain("`@alice`");
  expect(markdown).not.toMatch(/!\[|<img|fixes #/);
});

describe("reports without labels", () => {
  const report = (name: string, rows = 2) =>
    `# ${name}\n\nCommit 1.\n\n## High-level design\n\n### Speed\n\n| Site | Time |\n|---|---|\n${range(rows, (i) => `| ${name}${i} | ${i} s |`)}\n\n## Error handling\n\n1. Try.\n2. Retry.\n`;

  it("keep their own outlines and tables", async () => {
    const { markdown } = await digest({ "a.md": report("A"), "b.md": report("B") });
    for (const name of ["A", "B"]) {
      const outline = report(name).replace(/^#/gm, "###").replace(name, `${name} (\`${name.toLowerCase()}.md\`)`);
      expect(markdown).toContain(outline);
    }
  });

  it("keep every heading when a long table is cut", async () => {
    const { markdown, inputCharacters } = await digest({ "a.md": report("A", 1000), "b.md": report("B", 1000) });
    expect(markdown.length).toBeLessThanOrEqual(0.4 * inputCharacters);
    expect(markdown.match(/ s \|\n\n_\d+ items left out._\n\n#### Error handling\n\n1. Try.\n2. Retry./g)).toHaveLength(
      2,
    );
  });

  it("lose their shared template's text before their own", async () => {
    const filled = (name: string) =>
      range(
        100,
        (i) =>
          `## Part ${i}\n\n${`This part says what was tested in round ${i}. `.repeat(5)}\n\n${name} took ${i} s. ${`${name} was slow. `.repeat(15)}\n`,
      );
    const { markdown } = await digest({ "a.md": filled("Ant"), "b.md": filled("Bee") });
    expect([markdown.includes("Bee took 0 s."), markdown.includes("what was tested")]).toEqual([true, false]);
  });

  it("give a ranked item its heading, and take no word of all being well for a finding", async () => {
    const { markdown } = await digest({
      "a.md": "## Blockers\n\nNone.\n\n## Sign-in\n\n- WARNING: No rate limit.\n",
      "b.md": "No blockers found.\n",
    });
    expect(markdown).not.toMatch(/^### Blockers/m);
    expect(under(markdown, "Warnings")).toBe("- WARNING: No rate limit. (`a.md` › Sign-in)");
  });
});

describe("with a model", () => {
  const FILES = { "a.md": "- BLOCKER: A key leaks.\n- Builds are slow.\n", "b.md": "- A token is public.\n- Hello.\n" };
  const ranking = (...ranked) => digest(FILES, "review", { ask: async () => ({ ranked }) });

  it("ranks and merges, and a merged blocker keeps its words", async () => {
    const { markdown } = await ranking({ items: [1, 3], kind: "Blockers" }, { items: [2], kind: "Warnings" });
    expect([under(markdown, "Blockers"), under(markdown, "Warnings")]).toEqual([
      "- BLOCKER: A key leaks. (Found by `a.md`, `b.md`)\n  - A token is public.",
      "- Builds are slow. (`a.md`)",
    ]);
  });

  it.each([
    { items: [], kind: "Blockers" },
    { items: [1, 1, 99], kind: "Suggestions" },
    { items: [1, 2], kind: "Invented" },
  ])("cannot lose a blocker or a file by answering %j", async (answer) => {
    expect((await ranking(answer)).markdown).toBe((await digest(FILES)).markdown);
  });
});
