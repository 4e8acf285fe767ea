import { CONFIG_PATH, type Config } from "../config/config.ts";
import type { Log } from "../core/log.ts";
import { count, type Day } from "../core/text.ts";
import type { History } from "../git/history.ts";
import { type DateOrder, orderShownBy, readDay } from "./dates.ts";
import type { DateRole, Dating } from "./facts.ts";
import { findFields } from "./keys.ts";
import { type Data, textOf } from "./values.ts";

const MAX_WARNINGS = 5;
const SET_ORDER = `Set dateOrder to day-first or month-first in ${CONFIG_PATH} to be sure.`;

interface Options {
  readonly config: Config;
  readonly history: History | null;
  readonly log: Log;
  /** The front matter of every page that can be read. */
  allData(): Iterable<Data>;
}

/** A site's dates: as a page writes them, else from its name or from git. */
export function siteDates(options: Options): { dating: Dating; dateOrder(): DateOrder } {
  const { config, history, log } = options;
  let order = config.dateOrder;
  const complaints = new Set<string>();
  let toldOfShallowClone = false;

  function dateOrder(): DateOrder {
    order ??= decideOrder(options);
    return order;
  }

  function written(path: string, data: Data, role: DateRole): Day | null {
    for (const { key, value } of findFields(data, role, config)) {
      // Microsoft Learn defines its own key as month first.
      const day = readDay(value, config.dateOrder ?? (key === "ms.date" ? "month-first" : null));
      if (day) return day;
      if (readDay(value, "month-first")) return readDay(value, dateOrder());
      if (/\d/.test(textOf(value) ?? ""))
        complain(`${path}: "${key}: ${textOf(value)}" is not a date that can be read. Write it as YYYY-MM-DD.`);
    }
    return null;
  }

  function complain(message: string): void {
    if (complaints.size >= MAX_WARNINGS || complaints.has(message)) return;
    complaints.add(message);
    log.warn(message);
  }

  function committed(path: string, role: DateRole): Day | null {
    if (history?.shallow && !toldOfShallowClone) {
      toldOfShallowClone = true;
      log.warn(
        "This clone is shallow, so git cannot date the pages that do not date themselves. " +
          "Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.",
      );
    }
    return history?.dates(path)[role] ?? null;
  }

  /** A page that was updated before its first commit came from elsewhere, so git does not know its age. */
  function firstCommitted(path: string, data: Data): Day | null {
    const day = committed(path, "created");
    const updated = day && written(path, data, "lastUpdated");
    return updated && updated < day ? null : day;
  }

  const dating: Dating = (path, data, role) =>
    written(path, data, role) ??
    (role === "created" ? (dayInName(path) ?? firstCommitted(path, data)) : committed(path, role));

  return { dateOrder, dating };
}

/** Jekyll, Hugo and Docusaurus all date a post named 2024-01-13-title.md. */
function dayInName(path: string): Day | null {
  return readDay(/(?:^|\/)(\d{4}-\d\d-\d\d)[-_.][^/]+(?:\/index\.\w+)?$/.exec(path)?.[1], null);
}

function decideOrder({ config, log, allData }: Options): DateOrder {
  const votes = { "day-first": 0, "month-first": 0 };
  for (const data of allData()) {
    for (const { value } of [...findFields(data, "created", config), ...findFields(data, "lastUpdated", config)]) {
      const shown = orderShownBy(value);
      if (shown) votes[shown] += 1;
    }
  }
  const { "day-first": dayFirst, "month-first": monthFirst } = votes;
  const order = dayFirst > monthFirst ? "day-first" : "month-first";
  if (dayFirst > 0 === monthFirst > 0) {
    const evidence =
      dayFirst === 0
        ? "No date on this site shows whether the day or the month comes first"
        : `This site has ${count(dayFirst, "day-first date")} and ${count(monthFirst, "month-first date")}`;
    const reading = order === "day-first" ? "1 February" : "2 January";
    log.warn(`${evidence}, so an ambiguous date such as 01/02/2024 is read as ${reading}. ${SET_ORDER}`);
  }
  return order;
}
