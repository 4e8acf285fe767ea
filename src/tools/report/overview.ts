import { percentOf } from "../../campaign/coverage/tally.ts";
import { count, formatNumber } from "../../core/text.ts";
import { burnDown } from "./burn-down.ts";
import { burnDownChart, longDay } from "./chart.ts";
import { isUnresolved, keysOf, OUTCOMES, type ReportCampaign, type ReportData } from "./data.ts";
import { type Html, html } from "./html.ts";

type Tile = readonly [name: string, value: string, note: string];

const STATE_PILLS = {
  proposed: ["queued", "Proposed"],
  done: ["fixed", "Done"],
  cancelled: ["cancelled", "Cancelled"],
} as const;

/** They lead with what the checks find today. How many pages some campaign once listed says little of their state. */
export function headlines({ health, campaigns }: ReportData): Html {
  const clean = health.pages - health.affected;
  const checks = health.checks.filter(({ skipped }) => !skipped).length;
  const outcomes = campaigns.flatMap(({ rows }) => rows.map(({ outcome }) => outcome));
  const fixed = formatNumber(outcomes.filter((outcome) => outcome === "fixed").length);
  const open = formatNumber(outcomes.filter(isUnresolved).length);
  const tiles: Tile[] = [
    [
      "Pages with no finding",
      `${percentOf(clean, health.pages)}%`,
      `${formatNumber(clean)} of ${formatNumber(health.pages)}, by ${count(checks, "check")}`,
    ],
    ["Findings today", formatNumber(health.findings), `on ${count(health.affected, "page")}`],
    ["Fixable automatically", formatNumber(health.fixable), "with no model"],
  ];
  if (campaigns.length > 0) tiles.push(["Issues fixed", fixed, `${open} still open`]);
  return html`<dl class="headlines">${tiles.map(
    ([name, value, note]) =>
      html`<div class="card"><dt>${name}</dt><dd class="value">${value}</dd><dd>${note}</dd></div>`,
  )}</dl>`;
}

export function campaignsSection({ campaigns, broken }: ReportData): Html {
  const inState = (...states: string[]): ReportCampaign[] => campaigns.filter(({ state }) => states.includes(state));
  const counts = [
    ...["proposed", "running", "done", "cancelled"].map((state) => [state, inState(state).length] as const),
    ["unreadable", broken.length] as const,
  ];
  const summary = counts.flatMap(([state, amount]) => (amount > 0 ? `${formatNumber(amount)} ${state}` : []));
  const cards = [...inState("proposed", "running"), ...inState("done", "cancelled").reverse()].map(campaignCard);
  return html`
    <section id="campaigns" class="card" aria-labelledby="campaigns-title">
      <header><h2 id="campaigns-title">Campaigns</h2><p>${summary.join(", ")}</p></header>
      ${summary.length === 0 && html`<p class="facts">None yet. A campaign turns findings into issues and pull requests, and <code>contenthawk coverage</code> suggests where to start.</p>`}
      <div class="campaigns">${broken.map(brokenCard)}${cards}</div>
    </section>`;
}

function brokenCard({ path, problem }: ReportData["broken"][number]): Html {
  return html`
    <article class="campaign">
      <div class="campaign-head"><h3>${path.split("/").at(-1) ?? path}</h3><span class="pill stuck">Unreadable</span></div>
      <p class="next">${problem}</p>
    </article>`;
}

function campaignCard({ label, intent, scope, created, state, next, rows }: ReportCampaign): Html {
  const shares = keysOf(OUTCOMES)
    .map((outcome) => ({ outcome, rows: rows.filter((row) => row.outcome === outcome).length }))
    .filter((share) => share.rows > 0);
  const finished = rows.filter(({ outcome }) => outcome !== "pending" && !isUnresolved(outcome)).length;
  const facts = [scope, count(rows.length, "page"), created && `since ${longDay(created)}`].filter(Boolean);
  const [tone, words] =
    state === "running" ? ["review", `${percentOf(finished, rows.length)}% finished`] : STATE_PILLS[state];
  return html`
    <article class="campaign">
      <div class="campaign-head">
        <h3>${intent}</h3>
        <span class="pill ${tone}">${words}</span>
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
      ${next.map((sentence) => html`<p class="next">${sentence}</p>`)}
    </article>`;
}

export function burnDownSection(campaigns: readonly ReportCampaign[], today: string): Html {
  const choices = [
    { name: "All campaigns", shown: campaigns },
    ...(campaigns.length > 1 ? campaigns.map((campaign) => ({ name: campaign.label, shown: [campaign] })) : []),
  ];
  const charts = choices.map(({ shown }, index) => {
    const days = burnDown(shown, today);
    const lastDay = (shown.every(({ state }) => state !== "running") && days.at(-1)?.day) || today;
    return html`<div class="burn-down" ${index > 0 && "hidden"}>${burnDownChart(days, lastDay)}</div>`;
  });
  return html`
    <section id="burn-down" class="card" ${campaigns.length === 0 && "hidden"} aria-labelledby="burn-down-title">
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
