import { percentOf } from "../../campaign/coverage/tally.ts";
import { clip, count, formatNumber, oneLine, shellWord } from "../../core/text.ts";
import type { ReportCheck, ReportHealth } from "./data.ts";
import { type Html, html } from "./html.ts";

const MAX_FOLDERS = 6;
const MAX_REASONS = 3;
const PROBLEM_LENGTH = 200;

/** What the built-in checks find today, whatever the campaigns have done. */
export function healthSection(health: ReportHealth): Html {
  const failing = health.checks.filter(({ findings }) => findings > 0);
  const passing = health.checks.filter(({ findings, skipped }) => findings === 0 && !skipped);
  return html`
    <div id="health" class="health">
      <section class="card" aria-labelledby="health-title">
        <header><h2 id="health-title">Health today</h2><p>Built-in checks, with no model</p></header>
        ${failing.length > 0 ? checksTable(failing) : html`<p class="empty">Nothing wrong was found in ${count(health.pages, "page")}.</p>`}
        ${passing.length > 0 && html`<p class="facts">Nothing found by: ${passing.map(({ id }) => id).join(", ")}.</p>`}
        ${notChecked(health.checks)}
      </section>
      ${health.folders.length > 1 && worstFolders(health)}
    </div>`;
}

function checksTable(checks: readonly ReportCheck[]): Html {
  const rows = checks.map(
    (check) =>
      html`<tr><th scope="row">${checkDetails(check)}</th>${[check.findings, check.pages, check.fixable].map((n) => html`<td>${formatNumber(n)}</td>`)}</tr>`,
  );
  return html`
    <table class="checks" aria-labelledby="health-title">
      <thead><tr><th>What to do</th><th>Findings</th><th>Pages</th><th>Fixable</th></tr></thead>
      <tbody>${rows}</tbody>
    </table>`;
}

function checkDetails({ intent, description, examples }: ReportCheck): Html {
  const lines = examples.map(({ path, line, problem }) => {
    const words = clip(oneLine(problem), PROBLEM_LENGTH).split(/`([^`]+)`/);
    const said = words.map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
    return html`<li><span class="path">${path}<small>:${line}</small></span> ${said}</li>`;
  });
  return html`
    <details>
      <summary><b>${intent}</b> <small>The standard: ${description}</small></summary>
      <ul>${lines}</ul>
      <p class="facts">To see them all: <code>contenthawk preview --intent ${shellWord(intent)}</code></p>
    </details>`;
}

function notChecked(checks: readonly ReportCheck[]): Html | false {
  const lines = checks.flatMap(({ id, skipped, notChecked: gaps }) => {
    if (skipped) return [`${id}: ${skipped}`];
    const rest = gaps.slice(MAX_REASONS).reduce((sum, gap) => sum + gap.count, 0);
    const shown = [...gaps.slice(0, MAX_REASONS), ...(rest > 0 ? [{ what: "others", count: rest }] : [])];
    return shown.map((gap) => `${id}: ${gap.what} (${formatNumber(gap.count)})`);
  });
  const items = lines.map((line) => html`<li>${line}</li>`);
  return (
    lines.length > 0 &&
    html`<details class="facts"><summary>What could not be checked</summary><ul>${items}</ul></details>`
  );
}

function worstFolders({ folders }: ReportHealth): Html {
  const items = folders.slice(0, MAX_FOLDERS).map(
    ({ path, pages, affected, findings }) => html`
      <li>
        <span class="path">${path === "*" ? "(top level)" : path}</span>
        <svg class="progress" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true"><rect class="never" width="100" height="1"/><rect class="warning" width="${Math.max(1, percentOf(affected, pages))}" height="1"/></svg>
        <small>${count(findings, "finding")} on ${formatNumber(affected)} of ${count(pages, "page")}</small>
      </li>`,
  );
  return html`
    <section class="card" aria-labelledby="folders-title">
      <header><h2 id="folders-title">Folders with most findings</h2></header>
      <ul class="folders">${items}</ul>
    </section>`;
}
