import { describeUsage, isFree } from "../../../campaign/ledger.ts";
import { describeEstimate } from "../../../campaign/text/catalog.ts";
import { describeCause, sharedCauses } from "../../../checks/causes.ts";
import type { Finding } from "../../../checks/finding.ts";
import { describeNotChecked } from "../../../checks/report-of.ts";
import { groupBy } from "../../../core/collections.ts";
import { escapeLog } from "../../../core/escape.ts";
import { clip, count, formatNumber, oneLine, someOf } from "../../../core/text.ts";
import type { Usage } from "../../../model/model.ts";
import { describePlan } from "../../../plan/describe.ts";
import type { Preview } from "../../../stages/preview.ts";
import { columns, indented } from "../columns.ts";

const PAGES_SHOWN = 10;
const CAUSES_SHOWN = 10;
const SHOWN_PER_CAUSE = 3;

export function previewText(result: Preview, usage: Usage): string {
  const { plan, pages, leftOut, estimate, judged, findings, patch } = result;
  const readings = describePlan(plan);
  // With nothing judged, the list is the whole point.
  const listed = judged === 0 ? pages : pages.slice(0, PAGES_SHOWN);
  const flagged = new Set(findings.map(({ path }) => path)).size;

  return [
    ...result.cautions,
    indented("How your words were read", columns(readings.map(({ subject, reading }) => [subject, reading]))),
    indented(`${count(pages.length, "page")}, in this order (created, last updated)`, [
      ...listed.map(
        ({ path, created, lastUpdated }) =>
          `${(created ?? "-").padEnd(10)}  ${(lastUpdated ?? "-").padEnd(10)}  ${path}`,
      ),
      ...(listed.length < pages.length
        ? [`and ${formatNumber(pages.length - listed.length)} more (--limit 0 lists them all)`]
        : []),
    ]),
    indented(
      "Left out",
      leftOut.map(({ reason, paths }) => `${count(paths.length, "page")}, ${reason}: ${someOf(paths, 3)}`),
    ),
    indented("Shared causes", sharedCauses(findings).slice(0, CAUSES_SHOWN).map(describeCause)),
    indented("Findings", describeFindings(findings)),
    patch.trimEnd(),
    indented(
      "Before you merge",
      result.notes.flatMap((note) => note.split("\n")),
    ),
    pages.length === 0 && "No page in scope has a finding.",
    judged > 0 &&
      `${count(findings.length, "finding")} in ${formatNumber(flagged)} of the ${count(judged, "page")} judged. Nothing was written.`,
    describeNotChecked(result.notChecked).join("\n"),
    estimate && describeEstimate(estimate),
    !isFree(usage) && `This preview used ${describeUsage(usage)}.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** Findings with one cause stand together, and only the first few are spelled out. */
function describeFindings(findings: readonly Finding[]): string[] {
  const groups = groupBy(findings.entries(), ([index, { cause }]) =>
    cause === undefined ? String(index) : `:${cause}`,
  );
  return [...groups.values()].flatMap((group) => {
    const rest = group.slice(SHOWN_PER_CAUSE).map(([, { path, line }]) => `${path}:${line}`);
    const shown = group.slice(0, SHOWN_PER_CAUSE).flatMap(([, finding]) => describeFinding(finding));
    return rest.length > 0 ? [...shown, `    The same cause: ${someOf(rest, 3)} (--json lists them all)`] : shown;
  });
}

export function describeFinding({ path, line, severity, problem, quote }: Finding): string[] {
  return [`${path}:${line}  ${severity}: ${oneLine(problem)}`, ...(quote ? [`    ${clip(oneLine(quote), 160)}`] : [])];
}

/** The workflow command that shows a finding beside its line in a pull request. */
export function annotationOf({ path, line, severity, problem, suggestion }: Finding, prefix: string): string {
  const level = { blocker: "error", warning: "warning", suggestion: "notice" }[severity];
  const escaped = (text: string, special: RegExp): string => escapeLog(text).replace(special, encodeURIComponent);
  const message = escaped(oneLine(`${problem} ${suggestion}`), /%/g);
  return `::${level} file=${escaped(prefix + path, /[%\n:,]/g)},line=${line},title=ContentHawk::${message}`;
}
