// The digest's body: ranked entries under their kinds, then each report's own outline of what is left.
import { groupBy, runsOf } from "../../core/collections.ts";
import { escapeCode, escapeText } from "../../core/escape.ts";
import { count } from "../../core/text.ts";
import { type Noted, renderBlocks } from "./blocks.ts";
import type { Entry } from "./entries.ts";

const DEEPEST_HEADING = 6;

export function renderFindings(entries: readonly Entry[], shown: ReadonlySet<Entry>): string[] {
  const kinds = groupBy(entries, ({ priority }) => (priority ? [priority.name] : []));
  const reports = groupBy(entries, ({ priority, report }) => (priority ? [] : [report]));
  return [
    "## Key Findings",
    ...[...kinds].flatMap(([name, own]) => [`### ${escapeText(name)}`, ranked(own, shown), leftOut(own, shown)]),
    kinds.size > 0 && reports.size > 0 ? "## The rest, by report" : "",
    ...[...reports].flatMap(([report, own]) => outline(report, own, shown)),
  ].filter(Boolean);
}

/** Out of its report, an entry names its file and its heading. A table or a sequence names them once. */
function ranked(entries: readonly Entry[], shown: ReadonlySet<Entry>): string {
  const isCaptioned = ({ kind, priority }: Entry): boolean =>
    kind === "row" || kind === "code" || (kind === "step" && priority?.form === "sequence");
  const visible = entries.filter((entry) => shown.has(entry));
  const bullets = visible.filter((entry) => !isCaptioned(entry));
  const bullet = (entry: Entry): Noted => ({
    ...entry,
    kind: "bullet",
    text: entry.priority?.form === "warned" ? `⚠️ ${entry.text}` : entry.text,
    note: `(${originOf(entry)})`,
  });
  const captions = [...groupBy(visible.filter(isCaptioned), placeOf)].map(
    ([place, own]) => `From ${place}:\n\n${renderBlocks(own.map(credited))}`,
  );
  return [renderBlocks(bullets.map(bullet)), ...captions].filter(Boolean).join("\n\n");
}

function outline(report: string, entries: readonly Entry[], shown: ReadonlySet<Entry>): string[] {
  const title = entries[0]?.title;
  const sections = runsOf(entries, ({ headings }) => headings.join("\n")).flatMap((own, index, all) => {
    const [{ headings }] = own;
    const before = all[index - 1]?.[0].headings ?? [];
    const differs = headings.findIndex((heading, depth) => heading !== before[depth]);
    const opened = headings
      .map((heading, depth) => `${"#".repeat(Math.min(depth + 4, DEEPEST_HEADING))} ${escapeText(heading)}`)
      .slice(differs);
    const blocks = own.filter((entry) => shown.has(entry) && entry.kind !== "heading");
    return [...opened, renderBlocks(blocks.map(credited)), leftOut(own, shown)];
  });
  return [`### ${title ? `${escapeText(title)} (${escapeCode(report)})` : escapeCode(report)}`, ...sections];
}

function originOf(entry: Entry): string {
  return entry.sources.length > 1 ? [placeUnder(entry), foundBy(entry)].filter(Boolean).join(". ") : placeOf(entry);
}

function placeOf(entry: Entry): string {
  return [escapeCode(entry.report), placeUnder(entry)].filter(Boolean).join(" › ");
}

/** A heading such as "Blockers" would only repeat the one that the entry now stands under. */
function placeUnder({ headings, priority }: Entry): string {
  const telling = headings.filter((heading) => heading.toLowerCase() !== priority?.name.toLowerCase());
  return escapeText(telling.join(" › "));
}

function foundBy({ sources }: Entry): string {
  return `Found by ${sources.map(escapeCode).join(", ")}`;
}

function credited(entry: Entry): Noted {
  return { ...entry, note: entry.sources.length > 1 ? `(${foundBy(entry)})` : "" };
}

function leftOut(entries: readonly Entry[], shown: ReadonlySet<Entry>): string {
  const left = entries.reduce((sum, entry) => sum + (shown.has(entry) ? 0 : entry.size), 0);
  return left > 0 ? `_${count(left, "item")} left out._` : "";
}
