/** @import { Reference, ReportFinding, ReportIssue } from "../data.ts" */
/** @import { Row } from "./search.js" */
import { count, formatNumber } from "../../../core/text.ts";
import { findingsIn, OUTCOMES, SEVERITIES } from "../data.ts";
import { diffOf } from "./diff.js";
import { button, byId, element, whenRestored } from "./dom.js";
import { filtered, rowsOf } from "./search.js";

const PAGE_SIZE = 25;

/**
 * @param {readonly ReportIssue[]} issues
 * @returns {(path: string) => void} Turns the table to one page's findings.
 */
export function showFindings(issues) {
  const rows = rowsOf(issues);
  const search = byId("search", HTMLInputElement);
  const [previous, next] = [byId("previous", HTMLButtonElement), byId("next", HTMLButtonElement)];
  const unlisted = findingsIn(issues) - rows.length;
  const rest = unlisted > 0 ? `; ${formatNumber(unlisted)} more are only in their issues` : "";
  let [matching, page] = [rows, 0];
  /** @type {(wanted: number) => void} */
  const turnTo = (wanted) => {
    const pages = Math.ceil(matching.length / PAGE_SIZE);
    page = Math.max(0, Math.min(wanted, pages - 1));
    drawRows(matching.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE), rows.length);
    const share = matching.length < rows.length ? `${formatNumber(matching.length)} of ` : "";
    byId("findings-count", HTMLElement).textContent = share + count(rows.length, "finding") + rest;
    byId("page-number", HTMLElement).textContent = `Page ${formatNumber(page + 1)} of ${formatNumber(pages)}`;
    byId("pager", HTMLElement).hidden = pages < 2;
    // A button that is really disabled would drop the keyboard's focus.
    previous.ariaDisabled = String(page === 0);
    next.ariaDisabled = String(page >= pages - 1);
  };
  /** @returns {void} */
  const applyControls = () => {
    matching = filtered(rows);
    turnTo(0);
  };
  /** @type {(by: number) => void} */
  const step = (by) => {
    const before = page;
    turnTo(page + by);
    if (page === before) return;
    byId("findings-title", HTMLElement).focus({ preventScroll: true });
    byId("findings", HTMLElement).scrollIntoView();
  };
  byId("filters", HTMLElement).addEventListener("input", applyControls);
  previous.addEventListener("click", () => step(-1));
  next.addEventListener("click", () => step(1));
  addEventListener("beforeprint", () => drawRows(matching, rows.length));
  addEventListener("afterprint", () => turnTo(page));
  whenRestored(() => filtered(rows).length !== matching.length && applyControls());
  applyControls();
  return (path) => {
    for (const choice of byId("filters", HTMLElement).querySelectorAll("select")) choice.value = "";
    search.value = path;
    applyControls();
    search.focus();
  };
}

/**
 * @param {readonly Row[]} shown
 * @param {number} total
 * @returns {void}
 */
function drawRows(shown, total) {
  const nothing = wideRow(element("p.empty", total === 0 ? "No findings have been filed." : "No finding matches."));
  const body = byId("findings-rows", HTMLElement);
  body.replaceChildren();
  for (const row of shown.length > 0 ? shown.map(findingRow) : [nothing]) body.append(row);
}

/** @type {(text: string) => (HTMLElement | string)[]} */
const withCode = (text) => text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", part) : part));

/** @type {(content: HTMLElement) => HTMLElement} */
const wideRow = (content) => element("tr.wide", Object.assign(element("td", content), { colSpan: 4 }));

/**
 * @param {Row} row
 * @returns {HTMLElement}
 */
function findingRow({ issue, finding }) {
  /** @type {HTMLElement | null} */
  let details = null;
  /** @type {(pressed: HTMLElement) => void} */
  const toggle = (pressed) => {
    details?.remove();
    details = details ? null : wideRow(detailsOf(issue, finding));
    if (details) line.after(details);
    pressed.ariaExpanded = String(details !== null);
  };
  const quote = finding.quote !== "" && element("q", finding.quote);
  const opener = button("button.opener", toggle, element("span", ...withCode(finding.problem)), quote);
  opener.ariaExpanded = "false";
  const line = element(
    "tr",
    element("td", opener),
    element("td.path", issue.path, finding.line !== null && element("small", `:${finding.line}`)),
    element(`td.severity.${finding.severity}`, SEVERITIES[finding.severity]),
    element("td", element(`span.pill.${issue.outcome}`, OUTCOMES[issue.outcome])),
  );
  return line;
}

/**
 * @param {ReportIssue} issue
 * @param {ReportFinding} finding
 * @returns {HTMLElement}
 */
function detailsOf(issue, finding) {
  const { fix } = issue;
  const absence = fix ? "The fix's diff could not be read." : "No open or merged pull request fixes this.";
  return element(
    "div.details",
    element(
      "p.facts",
      element("code", issue.campaign),
      link("Issue", issue),
      fix !== null && link("Pull request", fix),
    ),
    finding.suggestion !== "" && element("p", element("b", "Suggestion: "), ...withCode(finding.suggestion)),
    issue.unlisted > 0 &&
      element("p.next", `The issue has ${count(issue.unlisted, "more finding")} than are listed here.`),
    fix && fix.hunks.length > 0 ? diffOf(fix.hunks, finding) : element("p.next", absence),
  );
}

/**
 * @param {string} kind
 * @param {Reference} reference
 * @returns {HTMLElement}
 */
function link(kind, { number, url }) {
  const name = `${kind} #${number}`;
  return /^https?:\/\//.test(url ?? "") ? Object.assign(element("a", name), { href: url }) : element("span", name);
}
