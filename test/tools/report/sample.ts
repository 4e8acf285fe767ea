import type { ReportData, ReportIssue } from "../../../src/tools/report/data.ts";

const FOLDERS = ["api", "api", "api", "guides", "guides", "reference/cli", "reference/config", "billing"];
const OUTCOMES = ["fixed", "fixed", "open", "review", "declined"] as const;
const STATES = ["fresh", "fresh", "stale", "changed", "never", "never", "queued"] as const;

const march = (day: number) => `2026-03-${String(day).padStart(2, "0")}`;

/** A site of this many pages, each with one finding. */
export function sampleReport(size: number): ReportData {
  const paths = Array.from({ length: size }, (_, i) => `docs/${FOLDERS[i % FOLDERS.length]}/page-${i}.md`);
  const issues = paths.map(
    (path, i): ReportIssue => ({
      number: i + 1,
      url: `https://github.example/acme/docs/issues/${i + 1}`,
      campaign: i % 2 ? "rename" : "links",
      path,
      outcome: OUTCOMES[i % 5],
      findings: [
        {
          line: 7,
          quote: `Open the Café Console (step-${i}-of).`,
          problem: "The product has a new name",
          suggestion: "Write Café Studio",
          severity: i === 7 ? "blocker" : "warning",
        },
      ],
      unlisted: 0,
      fix: ["fixed", "review"].includes(OUTCOMES[i % 5])
        ? {
            number: size + i + 1,
            url: null,
            hunks: [
              {
                start: 6,
                lines: [
                  " Before you start:",
                  `-Open the Café Console (step-${i}-of).`,
                  `+Open the Café Studio (step-${i}-of).`,
                  " ",
                ],
              },
              { start: 30, lines: ["-Elsewhere", "+Somewhere else"] },
            ],
          }
        : null,
    }),
  );
  const campaigns = ["links", "rename"].map((label, index) => ({
    label,
    intent: index ? 'Replace "Console" with "Studio"' : "Fix broken links",
    scope: "docs",
    created: march(1 + index * 9),
    state: "running",
    next: ["Waits for a reviewer."],
    rows: issues
      .filter(({ campaign }) => campaign === label)
      .map(({ outcome }, i) => ({ outcome, checked: march(1 + index * 9 + (i % 7)), closed: march(12 + (i % 13)) })),
  }));
  const pages = paths.map((path, i) => {
    const state = path.includes("billing") ? "never" : STATES[i % 7];
    return {
      path,
      state,
      lastAudited: state === "never" || state === "queued" ? null : march(5),
      auditedFor: ["Fix broken links"],
      isCopy: false,
    };
  });
  const examples = [{ path: "docs/a.md", line: 3, problem: "`b.md` does not exist." }];
  const check = { id: "broken-links", intent: "Fix broken links", description: "Links lead somewhere", notChecked: [] };
  const found = { findings: 3, fixable: 1 };
  const health = {
    pages: size,
    affected: Math.min(size, 2),
    ...found,
    folders: [],
    checks: [{ ...check, ...found, pages: 2, examples }],
  };
  return { site: "acme/docs", today: march(31), staleAfterDays: 30, health, campaigns, broken: [], pages, issues };
}
