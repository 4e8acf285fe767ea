import { groupBy } from "../../core/collections.ts";
import { escapeBlock, escapeCode, escapeText } from "../../core/escape.ts";
import { count, formatNumber, someOf } from "../../core/text.ts";
import type { Match } from "./best-matches.ts";
import { decimal, type Entry, type Passed, type Scan } from "./scan.ts";

interface Details {
  readonly folder: string;
  /** Where the JSON was written, if it was. */
  readonly output: string | null;
  /** To read all the pages that pass. */
  readonly tokens: number;
  /** Of the pages that have no score, those that best fit the task. */
  readonly matches: readonly Match[];
}

type Listed = Entry & Partial<Passed>;

const MAX_LISTED = 20;
const MAX_NAMED = 5;

function item({ file, quality, quality_grade: grade, relevance, tags, component }: Listed, index: number): string {
  const marker = `${index + 1}. `;
  const facts = [
    quality !== undefined && `Quality: ${decimal(quality)}${grade ? ` (Grade ${escapeText(grade)})` : ""}`,
    relevance !== undefined && `Relevance: ${decimal(relevance)}`,
    tags.length > 0 && `Tags: ${escapeText(tags.join(", "))}`,
    component && `Component: ${escapeText(component)}`,
  ].filter(Boolean);
  return [`${marker}**${escapeText(file)}**`, ...facts.map((fact) => `${" ".repeat(marker.length)}- ${fact}`)].join(
    "\n",
  );
}

function list(heading: string, entries: readonly Listed[], ...notes: string[]): string[] {
  if (entries.length === 0) return [];
  const rest =
    entries.length > MAX_LISTED ? [`…and ${formatNumber(entries.length - MAX_LISTED)} more, in \`--json\`.`] : [];
  return [
    `### ${heading}: ${count(entries.length, "context")}`,
    ...notes,
    ...entries.slice(0, MAX_LISTED).map(item),
    ...rest,
  ];
}

/** Each reason once, and then the pages that a reader might want all the same. */
function unscored({ no_quality: entries }: Scan, matches: readonly Match[]): string[] {
  if (entries.length === 0) return [];
  const reasons = [...groupBy(entries, ({ reason }) => reason)].map(([reason, some]) => {
    const files = some.map(({ file }) => file);
    return `- ${escapeText(reason)}: ${files.length > MAX_NAMED ? count(files.length, "page") : someOf(files, MAX_NAMED, escapeCode)}`;
  });
  const lines = matches.map(({ file, title, words }, index) => {
    const name = title ? `${escapeText(title)}, ` : "";
    return `${index + 1}. ${name}${escapeCode(file)} (${escapeText(words.join(", "))})`;
  });
  return [
    `### ⚠️ NO_QUALITY: ${count(entries.length, "context")}`,
    reasons.join("\n"),
    ...(lines.length > 0
      ? ["The most relevant of them to the task, with the words that match:", lines.join("\n")]
      : ["None of them has a word of the task in its title, tags, summary or path."]),
  ];
}

function whyNothingPasses(scan: Scan, folder: string): string[] {
  const total = formatNumber(scan.total_scanned);
  if (scan.total_scanned === 0) {
    return [
      `⚠️ No contexts found in ${escapeCode(folder || ".")}`,
      "The folder does not exist, or holds no Markdown files. Check the path given to `--dir`.",
    ];
  }
  if (scan.pass.length > 0) return [];
  if (scan.fail.length === 0) {
    return [
      `⚠️ All ${total} contexts missing quality metadata`,
      "Add `quality_score` or `estimated_quality` to their front matter, or name the site's own key under " +
        "`keys.quality` in the configuration. A campaign needs no scores unless its scope or order asks for them.",
    ];
  }
  const highest = scan.fail.reduce((most, { quality }) => Math.max(most, quality), 0);
  return [
    `⚠️ All ${scan.no_quality.length > 0 ? `${formatNumber(scan.fail.length)} scored` : total} contexts failed quality gate`,
    `- Threshold: ${decimal(scan.quality_threshold)}\n- Highest quality found: ${decimal(highest)}`,
    `Lower the gate with \`--threshold ${decimal(highest)}\`, or improve the pages in a campaign with ` +
      `\`--scope "quality below ${scan.quality_threshold}"\`.`,
  ];
}

function recommendations(scan: Scan, tokens: number): string[] {
  const options = [
    "**For NO_QUALITY contexts:**",
    "- Skip them, and go on with those that pass.",
    "- Use them anyway, without the gate.",
    '- Assess them now, in a campaign with `--scope "unscored"`.',
  ];
  const readiness = [
    "**Phase 2 readiness:**",
    `- ${count(scan.pass.length, "context")} ready to be read in full`,
    `- Estimated token cost: ~${(tokens / 1000).toFixed(1)}K tokens`,
  ];
  return ["## Recommendations", ...(scan.no_quality.length > 0 ? [options.join("\n")] : []), readiness.join("\n")];
}

/** The scan as Markdown. */
export function summariseScan(scan: Scan, { folder, output, tokens, matches }: Details): string {
  const passing = JSON.stringify(
    scan.pass.map(({ file }) => file),
    null,
    2,
  );
  const results = [
    "## Results",
    ...list("✅ PASS", scan.pass),
    ...list("❌ FAIL", scan.fail, `Reason: Below threshold ${decimal(scan.quality_threshold)}`),
    ...unscored(scan, matches),
  ];
  const handOff = [
    ...recommendations(scan, tokens),
    "## Machine-Readable Output",
    escapeBlock(`PASS_FILES=${passing}\n\nPASS_BY_COMPONENT=${JSON.stringify(scan.by_component, null, 2)}`),
  ];
  return [
    "# Phase 1: Frontmatter Scan Results",
    ...(output === null ? [] : [`**JSON Output:** ✅ Wrote to ${escapeCode(output)}`]),
    "## Summary",
    [
      `- **Total contexts scanned:** ${formatNumber(scan.total_scanned)}`,
      `- **Quality threshold:** ${decimal(scan.quality_threshold)}`,
      `- **Task:** "${escapeText(scan.task)}"`,
    ].join("\n"),
    ...whyNothingPasses(scan, folder),
    ...(scan.total_scanned > 0 ? results : []),
    ...(scan.pass.length > 0 ? handOff : []),
  ].join("\n\n");
}
