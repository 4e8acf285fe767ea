/** @import { ReportFinding, ReportIssue } from "../data.ts" */
/** @typedef {{ issue: ReportIssue, finding: ReportFinding, text: string }} Row */
import { isUnresolved, keysOf, SEVERITIES } from "../data.ts";
import { byId } from "./dom.js";

/**
 * Without case, accents or curled quotes.
 * @type {(text: string) => string}
 */
const folded = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .toLowerCase();

/**
 * What is still open comes first, and the gravest of it.
 * @param {readonly ReportIssue[]} issues
 * @returns {Row[]}
 */
export function rowsOf(issues) {
  const severities = keysOf(SEVERITIES);
  /** @type {(row: Row) => number} */
  const rank = ({ issue, finding }) =>
    (isUnresolved(issue.outcome) ? 0 : severities.length) + severities.indexOf(finding.severity);
  return issues
    .flatMap((issue) =>
      issue.findings.map((finding) => {
        const parts = [issue.path, issue.campaign, finding.quote, finding.problem, finding.suggestion];
        return { issue, finding, text: folded(parts.join("\n")) };
      }),
    )
    .sort((a, b) => rank(a) - rank(b));
}

/**
 * The rows that the controls ask for. A page's whole path finds that page alone, and `#7` that issue or PR.
 * @param {Row[]} rows
 * @returns {Row[]}
 */
export function filtered(rows) {
  const query = byId("search", HTMLInputElement).value.trim();
  const [campaign, outcome, severity] = ["campaign", "outcome", "severity"].map(
    (id) => byId(id, HTMLSelectElement).value,
  );
  const isPath = rows.some(({ issue }) => issue.path === query);
  const words = folded(query).split(/\s+/);
  /** @type {(row: Row, word: string) => boolean} */
  const has = ({ issue, text }, word) =>
    /^#\d+$/.test(word) ? [issue.number, issue.fix?.number].includes(Number(word.slice(1))) : text.includes(word);
  return rows.filter(
    (row) =>
      (!campaign || row.issue.campaign === campaign) &&
      (!outcome || row.issue.outcome === outcome) &&
      (!severity || row.finding.severity === severity) &&
      (isPath ? row.issue.path === query : words.every((word) => has(row, word))),
  );
}
