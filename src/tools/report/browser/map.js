/** @import { PageState, ReportIssue, ReportPage } from "../data.ts" */

import { areasOf, foldersOf } from "../../../campaign/coverage/areas.ts";
import { percentOf, statusOf } from "../../../campaign/coverage/tally.ts";
import { groupBy } from "../../../core/collections.ts";
import { count, formatNumber } from "../../../core/text.ts";
import { findingsIn, keysOf, PAGE_STATES } from "../data.ts";
import { button, byId, element } from "./dom.js";

const MAX_SQUARES = 96;
const AT_A_TIME = 20;
/** @type {Partial<Record<PageState, string>>} */
const WITH_DAY = { stale: "Stale: audited", changed: "Changed since" };

/**
 * @param {readonly ReportPage[]} pages
 * @param {readonly ReportIssue[]} issues
 * @param {(path: string) => void} showFindingsOf
 * @returns {void}
 */
export function showMap(pages, issues, showFindingsOf) {
  const issuesOf = groupBy(issues, ({ path }) => [path]);
  const trail = byId("map-trail", HTMLElement);
  /** @type {(folder: string) => void} */
  const go = (folder) => {
    draw(folder);
    trail.focus();
  };
  /** @type {(folder: string) => void} */
  const draw = (folder) => {
    const start = folder === "" ? "" : `${folder}/`;
    const inside = pages.filter(({ path }) => path.startsWith(start));
    const { tiles, loose } = arrange(inside, start);
    const scale = Math.ceil(Math.max(1, ...tiles.map((tile) => tile.pages.length)) / MAX_SQUARES);
    trail.replaceChildren(...trailTo(folder, go));
    byId("map-scale", HTMLElement).textContent = tiles.length > 0 ? `One square is ${count(scale, "page")}.` : "";
    byId("map-legend", HTMLElement).replaceChildren(
      ...sharesOf(inside).map(([state, amount]) =>
        element(`li.${state}`, `${PAGE_STATES[state]} `, element("b", formatNumber(amount))),
      ),
    );
    byId("map", HTMLElement).replaceChildren(
      someAtATime("ul.tiles", tiles, (tile) => folderTile(tile, scale, () => go(start + tile.name))),
      someAtATime("ul.pages", loose, (page) => pageLine(page, start, issuesOf.get(page.path) ?? [], showFindingsOf)),
    );
  };
  draw("");
}

/**
 * The folders inside one, the least covered first but copies last, and the pages that are in none of them.
 * @param {readonly ReportPage[]} pages
 * @param {string} start
 * @returns {{ tiles: { name: string, pages: ReportPage[] }[], loose: ReportPage[] }}
 */
function arrange(pages, start) {
  const folders = areasOf(pages.map(({ path }) => path.slice(start.length))).filter(({ loose }) => !loose);
  const folderOf = new Map(folders.flatMap(({ folder, paths }) => paths.map((path) => [start + path, folder])));
  const groups = groupBy(pages, ({ path }) => [folderOf.get(path) ?? ""]);
  const tiles = [...groups].filter(([name]) => name !== "").map(([name, held]) => ({ name, pages: held }));
  /** @type {(held: ReportPage[]) => number} */
  const rank = (held) => auditedIn(held) / held.length + (held.every(({ isCopy }) => isCopy) ? 2 : 0);
  tiles.sort((a, b) => rank(a.pages) - rank(b.pages) || b.pages.length - a.pages.length);
  return { tiles, loose: groups.get("") ?? [] };
}

/** @type {(pages: readonly ReportPage[]) => number} */
const auditedIn = (pages) => pages.filter(({ state }) => state !== "never" && state !== "queued").length;

/**
 * @param {readonly ReportPage[]} pages
 * @returns {[PageState, number][]}
 */
function sharesOf(pages) {
  const groups = groupBy(pages, ({ state }) => [state]);
  return keysOf(PAGE_STATES).flatMap((state) => (groups.has(state) ? [[state, groups.get(state)?.length ?? 0]] : []));
}

/**
 * @param {string} folder
 * @param {(folder: string) => void} go
 * @returns {HTMLElement[]}
 */
function trailTo(folder, go) {
  return ["", ...(folder === "" ? [] : foldersOf(`${folder}/`))].map((step) => {
    const name = step.split("/").at(-1) || "Whole site";
    return step === folder ? element("b", name) : button("button.link", () => go(step), name);
  });
}

/**
 * @param {{ name: string, pages: ReportPage[] }} folder
 * @param {number} scale
 * @param {() => void} open
 * @returns {HTMLElement}
 */
function folderTile({ name, pages }, scale, open) {
  const shares = sharesOf(pages);
  const audited = auditedIn(pages);
  const isCopy = pages.every((page) => page.isCopy);
  const status = statusOf(audited, pages.length);
  const squares = element(
    "span.squares",
    ...shares.flatMap(([state, amount]) =>
      Array.from({ length: Math.round(amount / scale) || 1 }, () => element(`i.${state}`)),
    ),
  );
  squares.role = "img";
  squares.title = shares.map(([state, amount]) => `${PAGE_STATES[state]}: ${formatNumber(amount)}`).join(", ");
  const note = element(
    "span.tile-note",
    `${formatNumber(audited)} of ${count(pages.length, "page")} `,
    isCopy
      ? element("span.pill.declined", "Copies")
      : (status === "gap" || status === "thin") && element(`span.pill.${status}`, status === "gap" ? "Gap" : "Thin"),
  );
  const breakable = name.split(/(?<=[/_])/).flatMap((part) => [part, element("wbr")]);
  const head = element("span.tile-head", element("b", ...breakable), ` ${percentOf(audited, pages.length)}% `);
  return element("li", button("button.tile", open, head, note, squares));
}

/**
 * @param {ReportPage} page
 * @param {string} start
 * @param {readonly ReportIssue[]} issues
 * @param {(path: string) => void} showFindingsOf
 * @returns {HTMLElement}
 */
function pageLine({ path, state, lastAudited, auditedFor }, start, issues, showFindingsOf) {
  const findings = findingsIn(issues);
  return element(
    `li.${state}`,
    element("span.path", path.slice(start.length)),
    element(
      "small",
      lastAudited === null
        ? PAGE_STATES[state]
        : `${WITH_DAY[state] ?? "Audited"} ${lastAudited}, for: ${auditedFor.join("; ")}`,
    ),
    findings > 0 && button("button.link", () => showFindingsOf(path), count(findings, "finding")),
  );
}

/**
 * A list that is drawn a part at a time, so that a folder of thousands opens at once.
 * @template Item
 * @param {string} selector
 * @param {readonly Item[]} items
 * @param {(item: Item) => HTMLElement} drawItem
 * @returns {HTMLElement}
 */
function someAtATime(selector, items, drawItem) {
  const list = element(selector);
  /** @returns {HTMLElement | undefined} The first of those added. */
  const extend = () => {
    const added = items.slice(list.children.length, list.children.length + AT_A_TIME).map(drawItem);
    list.append(...added);
    more.textContent = `Show more (${formatNumber(items.length - list.children.length)} left)`;
    more.hidden = list.children.length === items.length;
    return added[0];
  };
  const more = button("button.more", () => Object.assign(extend() ?? list, { tabIndex: -1 }).focus());
  extend();
  return element("div", list, more);
}
