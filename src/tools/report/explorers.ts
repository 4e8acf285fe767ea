// The frames of the two sections that the browser's script fills.
import { count } from "../../core/text.ts";
import { OUTCOMES, type ReportData, SEVERITIES } from "./data.ts";
import { type Html, html } from "./html.ts";

const NO_SCRIPT = html`<noscript><p class="empty">This part needs JavaScript, and no network.</p></noscript>`;

export function mapSection({ staleAfterDays }: ReportData): Html {
  return html`
    <section id="coverage" class="card" aria-labelledby="coverage-title">
      <header>
        <h2 id="coverage-title">Coverage map</h2>
        <p>An audit covers only what its campaign looked for, and is stale after ${count(staleAfterDays, "day")}. <span id="map-scale"></span></p>
      </header>
      <div class="map-bar">
        <nav id="map-trail" aria-label="Folders" tabindex="-1"></nav>
        <ul id="map-legend" class="legend"></ul>
      </div>
      <div id="map"></div>
      ${NO_SCRIPT}
    </section>`;
}

export function findingsSection({ issues }: ReportData): Html {
  const campaigns = [...new Set(issues.map(({ campaign }) => campaign))].map((label) => [label, label] as const);
  const outcomes = Object.entries(OUTCOMES).filter(([outcome]) => issues.some((issue) => issue.outcome === outcome));
  return html`
    <section id="findings" class="card" aria-labelledby="findings-title">
      <header><h2 id="findings-title" tabindex="-1">Findings of the campaigns</h2><p id="findings-count" role="status"></p></header>
      <search id="filters" class="filters">
        <input id="search" type="search" aria-label="Search findings" placeholder="Search pages, quotes and problems">
        ${filter("campaign", "Campaign", "All campaigns", campaigns)}
        ${filter("outcome", "Status", "Any status", outcomes)}
        ${filter("severity", "Severity", "Any severity", Object.entries(SEVERITIES))}
      </search>
      <table class="findings" aria-labelledby="findings-title">
        <thead><tr><th>Finding</th><th>Page</th><th>Severity</th><th>Status</th></tr></thead>
        <tbody id="findings-rows"></tbody>
      </table>
      ${NO_SCRIPT}
      <nav id="pager" class="pager" aria-label="Pages of findings" hidden>
        <button id="previous" type="button">Previous</button>
        <span id="page-number" aria-live="polite"></span>
        <button id="next" type="button">Next</button>
      </nav>
    </section>`;
}

function filter(id: string, name: string, any: string, choices: readonly (readonly [string, string])[]): Html {
  const options = choices.map(([value, words]) => html`<option value="${value}">${words}</option>`);
  return html`<select id="${id}" aria-label="${name}"><option value="">${any}</option>${options}</select>`;
}
