import fc from "fast-check";
import { remark } from "remark";
import remarkFrontmatter from "remark-frontmatter";
import remarkGfm from "remark-gfm";
import { describe, expect, test } from "vitest";
import { silentLog } from "../../../src/core/log.ts";
import { measureCoverage } from "../../../src/tools/coverage/coverage.ts";
import { proposeCampaigns } from "../../../src/tools/coverage/recommend.ts";
import { coverageReport } from "../../../src/tools/coverage/text/report.ts";
import { checkHealth } from "../../../src/tools/health/health.ts";
import { scratch } from "../../support/repository.ts";
import { siteOf } from "../../support/site.ts";

const TODAY = "2026-03-31";
const directory = scratch();

const pagesIn = (folder, amount, text = "Text.\n") =>
  Object.fromEntries(Array.from({ length: amount }, (_, i) => [`${folder}/${i}.md`, text]));

/** Each row is a path and its day, "pending" or null. */
function campaign(label, rows, more = {}) {
  const records = Object.entries(rows).map(([path, day]) => ({
    path,
    state: ["pending", "cancelled"].includes(day) ? day : "judged",
    checked: day === "pending" ? null : day,
    settled: more.settled?.[path] ?? null,
  }));
  return { label, intent: "Check it", path: `${label}.md`, created: TODAY, done: true, rows: records, ...more };
}

const allOn = (files, day) => Object.fromEntries(Object.keys(files).map((path) => [path, day]));

async function measure(files, campaigns = [], { stages = [], agents = null, hasModel = false, ...options } = {}) {
  const site = siteOf(files, options);
  const health = await checkHealth({
    site,
    directory,
    today: TODAY,
    log: silentLog,
    signal: new AbortController().signal,
  });
  const coverage = await measureCoverage({ site, campaigns, stages, agents, health, today: TODAY }, silentLog);
  return { ...coverage, proposals: await proposeCampaigns(coverage, site, hasModel) };
}

const figures = (groups) =>
  groups.map(({ name, path, audited, pages, status }) => [name ?? path, audited, pages, status]);

describe("what was audited", () => {
  test("a folder counts all the pages beneath it, but none that is pending, cancelled, gone or exempt", async () => {
    const files = {
      ...pagesIn("docs/gap", 2),
      ...pagesIn("docs/thin", 6),
      "docs/full/a.md": "Text.\n",
      "docs/full/exempt.md": "---\ncontenthawk: false\n---\n",
    };
    const rows = {
      "docs/gap/0.md": "pending",
      "docs/gap/1.md": "cancelled",
      "docs/thin/0.md": TODAY,
      "docs/full/a.md": TODAY,
      "docs/gone.md": TODAY,
    };
    expect(figures((await measure(files, [campaign("one", rows)])).folders)).toEqual([
      ["docs", 2, 9, "partial"],
      ["docs/full", 1, 1, "full"],
      ["docs/gap", 0, 2, "gap"],
      ["docs/thin", 1, 6, "thin"],
    ]);
  });

  test("a page is as old as its latest audit, and an undated row as old as its campaign", async () => {
    const campaigns = [
      campaign("new", { "d/0.md": "2026-03-24", "d/1.md": "2026-03-23" }),
      campaign("old", { "d/0.md": "2020-01-01", "d/2.md": null }, { created: "2020-01-01" }),
    ];
    const { pages, reports } = await measure(pagesIn("d", 3), campaigns, { config: { staleAfterDays: 7 } });
    expect(pages.map(({ stale, auditedBy }) => [stale, auditedBy])).toEqual([
      [false, ["old", "new"]],
      [true, ["new"]],
      [true, ["old"]],
    ]);
    expect(reports.map(({ outdated }) => outdated)).toEqual([false, true]);
  });

  test("an audit follows a rename, and our own fix is no change since", async () => {
    const history = {
      shallow: false,
      dates: () => ({ created: "2020-01-01", lastUpdated: "2026-03-20" }),
      renamedTo: (path) => (path === "was.md" ? "d/2.md" : null),
    };
    const rows = { "d/0.md": "2026-03-19", "d/1.md": "2026-03-10", "was.md": "2026-03-20" };
    const campaigns = [campaign("one", rows, { settled: { "d/1.md": "2026-03-20" } })];
    const { pages } = await measure(pagesIn("d", 4), campaigns, { history });
    expect(pages.map(({ lastAudited, changed }) => [lastAudited, changed])).toEqual([
      ["2026-03-19", "2026-03-20"],
      ["2026-03-10", null],
      ["2026-03-20", null],
      [null, null],
    ]);
  });

  test("topics come from the dictionary in whole words, from categories and from tags", async () => {
    const files = {
      "a.md": "---\ntags: [k8s, Billing]\n---\n",
      "b.md": "---\ntags: [billing]\n---\nRun it on KUBERNETES, in C#.\n",
      "c.md": "Not Kubernetesque, and in C++.\n",
      "index.md": "---\ntitle: Basics\nindex: [a.md, c.md]\n---\n",
    };
    const config = { dictionary: { Kubernetes: ["k8s"], "C#": [], Mainframes: [] } };
    const { topics, indexes } = await measure(files, [campaign("one", { "a.md": TODAY })], { config });
    expect(figures([...topics, ...indexes])).toEqual([
      ["Kubernetes", 1, 2, "partial"],
      ["C#", 0, 1, "gap"],
      ["Mainframes", 0, 0, "gap"],
      ["Basics", 1, 2, "partial"],
      ["Billing", 1, 2, "partial"],
      ["index.md", 1, 2, "partial"],
    ]);
  });

  test("a stage is idle if it never ran, or not lately", async () => {
    const stages = [
      { stage: "judge", uses: 3, lastUsed: "2026-03-01" },
      { stage: "fixer", uses: 1, lastUsed: "2026-02-28" },
      { stage: "pr-creator", uses: 0, lastUsed: null },
    ];
    expect((await measure({}, [], { stages })).stages.map(({ idle }) => idle)).toEqual([false, true, true]);
  });
});

describe("what to audit next", () => {
  const files = { ...pagesIn("big", 6), ...pagesIn("queued", 7), ...pagesIn("small", 2), ...pagesIn("old", 3) };
  const campaigns = [
    campaign("running", allOn(pagesIn("queued", 7), "pending"), { done: false, intent: "Fix broken links" }),
    campaign("rename", allOn(pagesIn("old", 3), "2020-01-01"), { intent: 'Replace "a" with "b"' }),
  ];

  test("neglected folders come first, nothing queued is asked for twice, and a stale audit is repeated", async () => {
    const { proposals } = await measure(files, campaigns);
    expect(proposals.map(({ scope }) => scope)).toEqual(["big", "small", "queued", "old"]);
    expect(proposals[2].intent).not.toBe("Fix broken links");
    expect(proposals[3].intent).toBe('Replace "a" with "b"');
  });

  test("each folder gets the check that finds something there, even if a rename has audited it", async () => {
    const renamed = pagesIn("links", 2, "See [this](gone.md).\n");
    const pages = { ...pagesIn("clean", 3), ...pagesIn("drafts", 2, "TODO: write this.\n"), ...renamed };
    const { proposals } = await measure(pages, [campaign("rename", allOn(renamed, TODAY))]);
    expect(proposals.slice(0, 2).map(({ scope, intent, reason }) => [scope, intent, reason])).toEqual([
      ["drafts", "Find placeholder text", "2 pages never audited; this check has 2 findings there today"],
      ["links", "Fix broken links", "2 pages audited before; this check has 2 findings there today"],
    ]);
  });

  test("released versions and translations are counted under their source, and are not recommended", async () => {
    const { areas, copies, total, proposals } = await measure({
      "site/docusaurus.config.js":
        'export default { i18n: { defaultLocale: "en", locales: ["en", "fr"] }, presets: [["classic", { docs: {} }]] };',
      "site/versions.json": '["1.0"]',
      ...pagesIn("site/docs", 2),
      ...pagesIn("site/versioned_docs/version-1.0", 9, "TODO: write this.\n"),
      ...pagesIn("site/i18n/fr/docusaurus-plugin-content-docs/current", 1),
    });
    expect(areas.map(({ folder, pages, copies }) => [folder, pages, copies])).toEqual([["site/docs", 2, 3]]);
    expect([copies.size, total.pages]).toEqual([10, 12]);
    expect(proposals.map(({ pages }) => pages)).toEqual([2, 2, 2]);
  });

  test("much-read, never-audited pages come before all else", async () => {
    const calls = ["small/1.md", "small/1.md", "big/0.md", "old/0.md", "old/0.md", "old/0.md"].map((path) => [
      { kind: "read", text: `/site/${path}`, directory: "/site" },
    ]);
    const transcripts = [{ file: "a.jsonl", session: { runtime: "Codex", calls, unreadableLines: 0 } }];
    const agents = { transcripts, whereabouts: { repository: "/site", prefix: "" } };
    const { proposals } = await measure(files, campaigns, { agents });
    expect(proposals.slice(0, 3).map(({ scope }) => scope)).toEqual(["small/1.md, big/0.md", "small", "big"]);
  });

  test.each([false, true])("a model's intent is offered only if there is one: %s", async (hasModel) => {
    const stale = campaign("judged", allOn(pagesIn("old", 3), "2020-01-01"));
    const { proposals } = await measure(files, [stale], { hasModel });
    expect(new Set(proposals.map(({ needsModel }) => needsModel))).toEqual(new Set([hasModel]));
  });

  test.each([
    ["a tag", "---\ntags: [it's new]\n---\n", `pages tagged "it's new"`],
    ["a category", "---\ncategories: [Basics]\n---\n", 'category "Basics"'],
    ["a dictionary's topic", "On k8s.\n", 'pages that contain "Kubernetes" or "k8s"'],
  ])("%s that was never audited is said in words", async (_, text, scope) => {
    const options = { config: { dictionary: { Kubernetes: ["k8s"] } } };
    const { proposals } = await measure({ ...pagesIn("d", 4), "d/0.md": text, "d/1.md": text }, [], options);
    expect(proposals.find(({ subject }) => /^(tag|category|topic) /.test(subject))).toMatchObject({ scope, pages: 2 });
  });

  test("any site with a page gets three to five, all different", async () => {
    const name = fc.constantFrom("a", "all", "not", "a b", "it's", "[x]", "a,b", "x\ny", "é", "*");
    const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((parts) => `${parts.join("/")}.md`);
    const day = fc.constantFrom(TODAY, "2020-01-01", "pending");
    const property = fc.asyncProperty(fc.dictionary(path, day, { minKeys: 1 }), async (rows) => {
      const { proposals } = await measure(allOn(rows, "Text.\n"), [campaign("one", rows)]);
      expect(new Set(proposals.map(({ intent, scope }) => intent + scope)).size).toBe(proposals.length);
      expect([3, 4, 5]).toContain(proposals.length);
    });
    await fc.assert(property, { numRuns: 60 });
  });
});

describe("the report", () => {
  const reportOf = async (...inputs) => {
    const coverage = await measure(...inputs);
    const recommendations = coverage.proposals.map((proposal) => ({ ...proposal, command: proposal.scope }));
    return coverageReport(coverage, recommendations);
  };

  test("has the gauge, and the evidence for each gap", async () => {
    const files = { ...pagesIn("a", 2), ...pagesIn("b", 2, "---\ntags: [tax]\n---\n") };
    const rows = { "a/0.md": "2020-01-02", "a/1.md": "pending" };
    const report = await reportOf(files, [campaign("one", rows, { done: false, created: "2020-01-01" })]);
    for (const line of [
      "│ Coverage  ◐◐◐◐◑░░░░░░░░░░░  25% (1 of 4 pages) │",
      "│ Concepts  ░░░░░░░░░░░░░░░░  no dictionary      │",
      "│ Stale     ▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓  1 past threshold   │",
      "| `a` | 2 | 1 | 1 | 0 | 50% | ◐ partial | `one` | 0 | 0 |",
      "- Check it: 1 page",
      "- tax — a tag, on 2 pages such as `b/0.md`, none audited",
      "- `b` — holds 2 pages, none audited",
      "- `a/1.md` — pending in `one`",
      "- `a/0.md` — last audited 2020-01-02 by `one`",
      "- `one.md` — outdated (2020-01-02)",
    ]) {
      expect(report.split("\n")).toContain(line);
    }
  });

  test("names stay text, and tables keep their shape", async () => {
    const name = "<img src=x> [a](b) | ``` # c";
    const files = { ...pagesIn(name, 2, `---\ntags: ["${name}"]\n---\n`), ...pagesIn("b", 2) };
    const report = await reportOf(files, [campaign(name, { "b/0.md": "2020-01-01" }, { intent: name })]);
    const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
    const nodes = flatten(remark().use(remarkGfm).use(remarkFrontmatter).parse(report));
    expect(nodes.filter(({ type }) => ["html", "link", "image"].includes(type))).toEqual([]);
    const widths = nodes
      .filter(({ type }) => type === "table")
      .map((table) => table.children.map((row) => row.children.length));
    expect(widths.map((rows) => new Set(rows).size)).toEqual([1, 1, 1, 1]);
  });
});
