import { percentOf } from "../../campaign/coverage/tally.ts";
import { count, formatNumber } from "../../core/text.ts";
import { burnDown } from "./burn-down.ts";
import { burnDownChart, longDay } from "./chart.ts";
import {
  findingsIn,
  isUnresolved,
  keysOf,
  OUTCOMES,
  type Outcome,
  type ReportCampaign,
  type ReportData,
} from "./data.ts";
import { type Html, html } from "./html.ts";

export function headlines({ pages, issues, campaigns }: ReportData): Html {
  const audited = pages.filter(({ state }) => state !== "never" && state !== "queued").length;
  const findings = findingsIn(issues);
  const outcomes = campaigns.flatMap(({ rows }) => rows.map(({ outcome }) => outcome));
  const rows = (...wanted: Outcome[]): number => outcomes.filter((outcome) => wanted.includes(outcome)).length;
  const filed = outcomes.length - rows("pending", "skipped");
  const tiles = [
    [
      "Site audited",
      `${percentOf(audited, pages.length)}%`,
      `${formatNumber(audited)} of ${count(pages.length, "page")}`,
    ],
    ["Findings", formatNumber(findings), `on ${count(new Set(issues.map(({ path }) => path)).size, "page")}`],
    [
      "Issues fixed",
      formatNumber(rows("fixed")),
      `${percentOf(rows("fixed"), filed)}% of ${formatNumber(filed)} filed`,
    ],
    [
      "Issues open",
      formatNumber(outcomes.filter(isUnresolved).length),
      `${formatNumber(rows("review"))} with a fix in review`,
    ],
  ] as const;
  return html`<dl class="headlines">${tiles.map(
    ([name, value, note]) =>
      html`<div class="card"><dt>${name}</dt><dd class="value">${value}</dd><dd>${note}</dd></div>`,
  )}</dl>`;
}

export function campaignsSection({ campaigns }: ReportData): Html {
  const running = campaigns.filter(({ done }) => !done);
  const done = campaigns.filter(({ done }) => done).reverse();
  return html`
    <section id="campaigns" class="card" aria-labelledby="campaigns-title">
      <header><h2 id="campaigns-title">Campaigns</h2><p>${running.length} running, ${done.length} done</p></header>
      ${campaigns.length === 0 && html`<p class="empty">None yet. <code>contenthawk coverage</code> suggests where to start.</p>`}
      <div class="campaigns">${[...running, ...done].map(campaignCard)}</div>
    </section>`;
}

function campaignCard({ label, intent, scope, created, done, next, rows }: ReportCampaign): Html {
  const shares = keysOf(OUTCOMES)
    .map((outcome) => ({ outcome, rows: rows.filter((row) => row.outcome === outcome).length }))
    .filter((share) => share.rows > 0);
  const finished = rows.filter(({ outcome }) => outcome !== "pending" && !isUnresolved(outcome)).length;
  const facts = [scope, count(rows.length, "page"), created && `started ${longDay(created)}`].filter(Boolean);
  return html`
    <article class="campaign">
      <div class="campaign-head">
        <h3>${intent}</h3>
        <span class="pill ${done ? "fixed" : "review"}">${done ? "Done" : `${percentOf(finished, rows.length)}% finished`}</span>
      </div>
      <p class="facts"><code>${label}</code> ${facts.join(" · ")}</p>
      <svg class="progress" viewBox="0 0 ${rows.length || 1} 1" preserveAspectRatio="none" aria-hidden="true">${shares.map(
        (share, index) => {
          const x = shares.slice(0, index).reduce((total, before) => total + before.rows, 0);
          return html`<rect class="${share.outcome}" x="${x}" width="${share.rows}" height="1"/>`;
        },
      )}</svg>
      <ul class="legend">${shares.map(
        (share) =>
          html`<li class="${share.outcome}">${OUTCOMES[share.outcome]} <b>${formatNumber(share.rows)}</b></li>`,
      )}</ul>
      ${!done && next.map((sentence) => html`<p class="next">${sentence}</p>`)}
    </article>`;
}

export function burnDownSection({ campaigns, today }: ReportData): Html {
  const choices = [
    { name: "All campaigns", shown: campaigns },
    ...(campaigns.length > 1 ? campaigns.map((campaign) => ({ name: campaign.label, shown: [campaign] })) : []),
  ];
  const charts = choices.map(({ shown }, index) => {
    const days = burnDown(shown, today);
    const lastDay = (shown.every(({ done }) => done) && days.at(-1)?.day) || today;
    return html`<div class="burn-down" ${index > 0 && "hidden"}>${burnDownChart(days, lastDay)}</div>`;
  });
  return html`
    <section id="burn-down" class="card" aria-labelledby="burn-down-title">
      <header>
        <h2 id="burn-down-title">Burn-down</h2>
        <select id="chart-choice" aria-label="Campaign to chart" ${choices.length === 1 && "hidden"}>${choices.map(
          ({ name }) => html`<option>${name}</option>`,
        )}</select>
      </header>
      <ul class="legend"><li class="to-judge">Pages left to judge</li><li class="open">Open issues</li></ul>
      ${charts}
    </section>`;
}
