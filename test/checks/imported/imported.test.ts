import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { importedAuditor } from "../../../src/checks/imported/auditor.ts";
import { readFindings } from "../../../src/checks/imported/read.ts";
import { InputError } from "../../../src/core/errors.ts";
import { parsePage } from "../../../src/site/parse-page.ts";
import { siteOf } from "../../support/site.ts";

/** The fixtures are what Vale 3.13 and lychee 0.23 printed for these pages. */
const PAGES = {
  "docs/a.md":
    "---\ntitle: Boats\n---\n\n# Boats\n\n🦅 Café owners utilize a very old whitelist in order\nto moor. Utilize the the rope.\n\nSee [oars](oars.md), [knots](b.md#knots), [root](/x/y) and ![a map](my%20map.png).\n",
  "docs/b.md": "\ufeffWe utilize it.\r\n\r\nAnd utilize `utilize` it.\r\n",
};
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const directory = mkdtempSync(join(tmpdir(), "findings-"));
afterAll(() => rmSync(directory, { recursive: true }));

function read(content, pages = PAGES) {
  const warnings = [];
  writeFileSync(join(directory, "findings"), content);
  const findings = readFindings("findings", siteOf(pages), { directory, log: { warn: (text) => warnings.push(text) } });
  return { findings: JSON.parse(JSON.stringify(findings)), warnings };
}

const places = (findings) => findings.map(({ path, line, quote }) => `${path}:${line} ${quote}`);
const fix = (auditor, path, text = PAGES[path]) =>
  auditor.fix({ page: parsePage(path, text), report: "", comments: [] });

describe("Vale", () => {
  const { findings } = read(fixture("vale.json"));
  const auditor = importedAuditor(findings, null);

  test("each alert is placed, with its severity and its rule", () => {
    expect(places(findings)).toEqual([
      ...[
        "docs/a.md:7 utilize",
        "docs/a.md:7 very",
        "docs/a.md:7 whitelist",
        "docs/a.md:8 Utilize",
        "docs/a.md:8 the the",
      ],
      ...["docs/b.md:1 utilize", "docs/b.md:3 utilize"],
    ]);
    expect(findings[0]).toMatchObject({ severity: "blocker", sources: ["https://example.com/style"] });
    expect(findings[0].problem).toBe("Use 'use' instead of utilize. (H.Plain)");
  });

  test("its replacements are applied, and a choice between two is left", async () => {
    const fixed = await fix(auditor, "docs/a.md");
    expect(fixed.text).toContain("owners use a old whitelist in order\nto moor. Use the rope.");
    expect(fixed.complete).toBe(false);
  });

  test("a page that has changed is mended where the findings are now, and its code is spared", async () => {
    const text = (word) => `# New\n\nWe ${word} it.\n\nAnd ${word} \`utilize\` it.\n`;
    expect(await fix(auditor, "docs/b.md", text("utilize"))).toMatchObject({ text: text("use"), complete: true });
    expect((await auditor.judge(parsePage("docs/b.md", text("employ")))).kind).toBe("clean");
  });

  test("an alert that points inside a word is reported, and not applied", async () => {
    const pages = { ...PAGES, "docs/b.md": "We _utilized it.\n" };
    const inWord = importedAuditor(read(fixture("vale.json"), pages).findings, null);
    expect((await fix(inWord, "docs/b.md", pages["docs/b.md"])).kind).toBe("needs_human");
  });

  test("both opt-outs hold", async () => {
    const judge = (lead) => auditor.judge(parsePage("docs/b.md", lead + PAGES["docs/b.md"].slice(1)));
    expect((await judge("---\ncontenthawk: false\n---\n")).kind).toBe("clean");
    expect(places((await judge("<!-- contenthawk-ignore -->\n")).findings)).toEqual(["docs/b.md:4 utilize"]);
  });

  test("what is left goes to the fixer, on top of the tool's own replacements", async () => {
    const fixer = {
      fix: async ({ page, report }) => ({
        kind: "edited",
        text: page.text.replace("whitelist", "list"),
        explanation: report,
        complete: true,
      }),
    };
    const fixed = await fix(importedAuditor(findings, fixer), "docs/a.md");
    expect(fixed).toMatchObject({ text: expect.stringContaining("use a old list"), complete: true });
    expect(fixed.explanation).toMatch(/Line 7: whitelist.*Choose one of: allowlist, permit list/s);
  });

  test("an alert that the page no longer holds is left out, with a warning", () => {
    const stale = read(fixture("vale.json"), { ...PAGES, "docs/b.md": "Mended.\n" });
    expect(stale.findings).toHaveLength(5);
    expect(stale.warnings).toEqual([expect.stringMatching(/2 findings that docs\/b\.md no longer holds/)]);
  });

  test("a file that PowerShell saved reads the same", () => {
    expect(read(Buffer.from(`\ufeff${fixture("vale.json").replaceAll("\n", "\r\n")}`, "utf16le")).findings).toEqual(
      findings,
    );
  });
});

describe("lychee", () => {
  test("failures are traced to the links as written, and what it could not check is no finding", async () => {
    const { findings, warnings } = read(fixture("lychee.json"));
    expect(findings.map(({ quote }) => quote).sort()).toEqual(["b.md#knots", "my%20map.png", "oars.md"]);
    expect(warnings).toEqual([expect.stringMatching(/1 link that lychee could not check/)]);
    expect((await fix(importedAuditor(findings, null), "docs/a.md")).kind).toBe("needs_human");
  });

  test("an archived copy replaces a dead address, and no longer one that starts the same", async () => {
    const [url, suggestion] = ["https://example.com/", "https://archive.example/2020/https://example.com/"];
    const output = {
      fail_map: { "./a.md": [{ url, status: "Failed: 404" }] },
      suggestion_map: { "./a.md": [{ original: url, suggestion }] },
    };
    const text = (address) => `[a](${address}) and https://example.com/alive\n`;
    const { findings } = read(JSON.stringify(output), { "a.md": text("https://example.com") });
    const fixed = await fix(importedAuditor(findings, null), "a.md", text("https://example.com"));
    expect(fixed).toMatchObject({ text: text(suggestion), complete: true });
  });
});

describe("SARIF", () => {
  const pages = { "my docs/a.md": "🦅 Use Azure here.\nSecond line\n" };
  const artifactLocation = { uri: "a.md", uriBaseId: "DOCS" };
  const result = (region, more) => ({
    ruleId: "R1",
    message: { text: "Bad." },
    locations: [{ physicalLocation: { artifactLocation, region } }],
    ...more,
  });
  const sarif = (results, more) => {
    const rules = [
      { id: "R1", defaultConfiguration: { level: "note" }, messageStrings: { m: { text: "Avoid {0}." } } },
    ];
    const run = {
      tool: { driver: { rules } },
      originalUriBaseIds: { DOCS: { uri: "file:///C:/build/my%20docs/" } },
      results,
      ...more,
    };
    return read(JSON.stringify({ version: "2.1.0", runs: [run] }), pages).findings;
  };

  test.each([
    [{ startLine: 1, startColumn: 8, endColumn: 13 }, {}, "1 Azure"],
    [{ startLine: 1, startColumn: 7, endColumn: 12 }, { columnKind: "unicodeCodePoints" }, "1 Azure"],
    [{ charOffset: 7, charLength: 5 }, {}, "1 Azure"],
    [{ startLine: 2 }, {}, "2 Second line"],
    [{ startLine: 2, startColumn: 3, endColumn: 3 }, {}, "2 Second line"],
    [undefined, {}, "1 "],
  ])("places %j", (region, run, place) => {
    expect(places(sarif([result(region)], run))).toEqual([`my docs/a.md:${place}`]);
  });

  test("a rule gives its message and level, and settled results are passed over", () => {
    const settled = [{ kind: "pass" }, { suppressions: [{ kind: "inSource" }] }, { baselineState: "absent" }];
    const results = [{ message: { id: "m", arguments: ["this"] } }, ...settled].map((more) =>
      result({ startLine: 2 }, more),
    );
    expect(sarif(results)).toMatchObject([{ problem: "Avoid this. (R1)", severity: "suggestion" }]);
  });

  test.each([
    [{ startLine: 1, startColumn: 8, endColumn: 13 }, "Microsoft Azure"],
    [{ startLine: 1, startColumn: 8, endColumn: 8 }, "Microsoft "],
  ])("a fix at %j that keeps the quoted words is applied once", async (deletedRegion, text) => {
    const fixes = [
      { artifactChanges: [{ artifactLocation, replacements: [{ deletedRegion, insertedContent: { text } }] }] },
    ];
    const auditor = importedAuditor(sarif([result(deletedRegion, { fixes })]), null);
    const fixed = await fix(auditor, "my docs/a.md", pages["my docs/a.md"]);
    expect(fixed).toMatchObject({ text: "🦅 Use Microsoft Azure here.\nSecond line\n", complete: true });
  });
});

test("thousands of findings that share a quote each keep their own line, after the page has shifted", async () => {
  const text = Array.from({ length: 3000 }, (_, n) => `Step ${n}: we utilize it.\n\n`).join("");
  const alerts = Array.from({ length: 3000 }, (_, n) => ({
    Check: "H.Plain",
    Match: "utilize",
    Line: 2 * n + 1,
    Message: `No. ${n}`,
  }));
  const { findings } = read(JSON.stringify({ "a.md": alerts }), { "a.md": text });
  const verdict = await importedAuditor(findings, null).judge(parsePage("a.md", `# New\n\n${text}`));
  expect(verdict.findings.map(({ line, problem }) => [line, problem])).toEqual(
    alerts.map(({ Line, Message }) => [Line + 2, `${Message} (H.Plain)`]),
  );
});

describe("a list of paths", () => {
  test.each([
    "docs/a.md\ndocs/b.md\n",
    '\ufeff# pages\r\n.\\docs\\b.md \r\n\r\n"./docs/a.md"\r\ndocs/a.md',
    '["docs/a.md", "/srv/build/docs/b.md"]',
    `${join(directory, "docs/a.md")}\0docs/b.md\0`,
  ])("%j", (content) => {
    expect(read(content).findings).toMatchObject(Object.keys(PAGES).map((path) => ({ path, quote: "", problem: "" })));
  });

  test("names that git quotes, or that start like JSON, are read", () => {
    const pages = { "docs/café.md": "", 'docs/"a".md': "", "{{project}}/a.md": "", "[id]/a.md": "" };
    const { findings } = read('{{project}}/a.md\n"docs/caf\\303\\251.md"\n"docs/\\"a\\".md"\n[id]/a.md\n', pages);
    expect(findings.map(({ path }) => path)).toEqual(Object.keys(pages).sort());
  });

  test("a list in another encoding is refused by name", () => {
    expect(() => read(Buffer.from("docs/café.md\n", "latin1"))).toThrow(
      /findings is not UTF-8 text\. Save it as UTF-8\.$/,
    );
  });

  test("a listed page is judged by the model if there is one, and needs a person if not", async () => {
    const { findings } = read("docs/a.md");
    const page = parsePage("docs/a.md", "Text");
    const model = { judge: async () => ({ kind: "unsure" }) };
    expect((await importedAuditor(findings, model).judge(page)).kind).toBe("unsure");
    expect((await importedAuditor(findings, null).judge(page)).kind).toBe("needs_action");
  });

  test("an empty file draws a warning", () => {
    expect(read("")).toEqual({ findings: [], warnings: [expect.stringMatching(/is empty/)] });
  });

  test("paths that are not pages are named", () => {
    const { findings, warnings } = read("docs/a.md\n../docs/b.md\nsrc/x.ts\n");
    expect(findings).toHaveLength(1);
    expect(warnings).toEqual([expect.stringContaining("../docs/b.md, src/x.ts")]);
  });
});

test.each([
  ['{"runs": [', /not valid JSON/],
  ["Checking...\n{\n}", /not valid JSON/],
  ['{"issues": 3}', /does not know/],
  ["elsewhere.md", /names only 1 file outside/],
])("refuses %j", (content, message) => {
  expect(() => read(content)).toThrow(InputError);
  expect(() => read(content)).toThrow(message);
});

test("a file that is not there is refused", () => {
  expect(() => readFindings("none.json", siteOf(PAGES), { directory })).toThrow(/cannot be read.*--findings/);
});
