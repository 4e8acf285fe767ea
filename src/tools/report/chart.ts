import { daysBetween } from "../../campaign/coverage/tally.ts";
import { count, type Day, dayOf, formatNumber } from "../../core/text.ts";
import type { Remaining } from "./burn-down.ts";
import { type Html, html } from "./html.ts";

/** `x` counts days from the first. */
interface Point extends Pick<Remaining, "toJudge" | "open"> {
  readonly x: number;
}

const GRID_STEPS = [4, 3, 2, 1, 0];
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

export function longDay(day: Day): string {
  return `${Number(day.slice(8))} ${MONTHS[Number(day.slice(5, 7)) - 1]} ${day.slice(0, 4)}`;
}

/** The drawing stretches to any width, so its labels are HTML, which does not. */
export function burnDownChart(days: readonly Remaining[], lastDay: Day): Html {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return html`<p class="empty">No pages are listed.</p>`;
  const width = daysBetween(first.day, lastDay) + 1;
  const points = [...pointsOf(days, first.day), { ...last, x: width }];
  const step = gridStep(Math.max(...points.map(({ toJudge, open }) => toJudge + open)));
  const line = (heightOf: (point: Point) => number): string =>
    points.map((point) => `${round(point.x / width)},${round(1 - heightOf(point) / (step * 4))}`).join(" ");
  const [all, open] = [line((point) => point.toJudge + point.open), line((point) => point.open)];
  const summary = `${count(last.toJudge, "page")} to judge and ${count(last.open, "open issue")} on ${longDay(lastDay)}`;
  return html`
    <div class="chart">
      <div class="y-axis" aria-hidden="true">${GRID_STEPS.map((n) => html`<span>${formatNumber(n * step)}</span>`)}</div>
      <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" role="img" aria-label="${summary}">
        <path class="grid" d="${GRID_STEPS.map((n) => `M0 ${n * 250}H1000`).join("")}"/>
        <polygon class="area to-judge" points="${all} ${open.split(" ").reverse().join(" ")}"/>
        <polygon class="area open" points="0,1000 ${open} 1000,1000"/>
        <polyline class="edge to-judge" points="${all}"/>
        <polyline class="edge open" points="${open}"/>
      </svg>
      <div class="x-axis" aria-hidden="true">${dayLabels(first.day, width).map((day) => html`<span>${day}</span>`)}</div>
    </div>
    ${daysTable(days)}`;
}

/** Each day starts with what was left plus what it listed, so that a campaign of one day still has a slope. */
function pointsOf(days: readonly Remaining[], firstDay: Day): Point[] {
  return days.flatMap((end, index) => {
    const { toJudge, open } = days[index - 1] ?? { toJudge: 0, open: 0 };
    const x = daysBetween(firstDay, end.day);
    return [
      ...(index > 0 ? [{ x, toJudge, open }] : []),
      { x, toJudge: toJudge + end.added, open },
      { ...end, x: x + 1 },
    ];
  });
}

function round(share: number): number {
  return Math.round(share * 10_000) / 10;
}

function gridStep(most: number): number {
  const magnitude = 10 ** Math.max(0, Math.floor(Math.log10(most / 4)));
  const steps = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10].map((factor) => factor * magnitude);
  return steps.find((step) => Number.isInteger(step) && step * 4 >= most) ?? 1;
}

function dayLabels(firstDay: Day, width: number): string[] {
  if (width === 1) return [`Start of ${longDay(firstDay)}`, "End of day"];
  const offsets = width === 2 ? [0, 1] : [0, Math.floor(width / 2), width - 1];
  return offsets.map((offset) => longDay(dayOf(new Date(Date.parse(firstDay) + offset * 86_400_000))));
}

function daysTable(days: readonly Remaining[]): Html {
  const rows = days.map(
    ({ day, added, toJudge, open }) =>
      html`<tr><th scope="row">${longDay(day)}</th>${[added, toJudge, open].map((n) => html`<td>${formatNumber(n)}</td>`)}</tr>`,
  );
  return html`
    <details class="figures">
      <summary>Show the figures</summary>
      <table>
        <thead><tr><th>Day</th><th>Pages listed</th><th>Left to judge</th><th>Open issues</th></tr></thead>
        <tbody>${rows}</tbody>
      </table>
    </details>`;
}
