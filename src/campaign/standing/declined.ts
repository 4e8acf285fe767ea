import type { Finding } from "../../checks/finding.ts";
import { groupBy } from "../../core/collections.ts";
import { fingerprint } from "../../core/json.ts";
import { oneLine } from "../../core/text.ts";
import type { Item, Tracker } from "../../forge/forge.ts";
import type { Site } from "../../site/site.ts";
import { type Marked, ours } from "../trust.ts";
import { readRunLabel, runLabel } from "./names.ts";

/** Tells the findings that a person declined in an earlier run of this campaign. Null if there are none. */
export async function declinedBefore(
  tracker: Tracker,
  label: string,
  site: Site,
): Promise<((finding: Finding) => boolean) | null> {
  const { name = "", serial = 0 } = readRunLabel(label) ?? {};
  const declined: Marked<Item>[] = [];
  for (let earlier = 1; earlier < serial; earlier++)
    declined.push(...declinedAmong(await ours(tracker, await tracker.items(runLabel(name, earlier)))));
  if (declined.length === 0) return null;

  const whereNow = (path = ""): string => (site.has(path) ? path : (site.history?.renamedTo(path) ?? path));
  const byPage = groupBy(declined, ({ marker }) => whereNow(marker.path));
  return (finding) =>
    byPage.get(finding.path)?.some(
      ({ marker }) =>
        marker.findings?.some((old) => isSame(old, finding)) ||
        // A marker holds only the first findings, and a model may quote an unchanged page differently.
        (!liesElsewhere(finding) && marker.page === fingerprint(site.page(finding.path).text)),
    ) ?? false;
}

/** Its cause is in another file, as when a translation's source changes, so an unchanged page may have a new one. */
function liesElsewhere({ quote, evidence }: Finding): boolean {
  return quote === "" && evidence !== undefined;
}

/** Closed as not planned, or closed with its only fix refused. */
function declinedAmong(items: readonly Marked<Item>[]): Marked<Item>[] {
  const fixedBy = (state: Item["state"]): Set<number> =>
    new Set(
      items
        .flatMap((pull) => (pull.state === state && !pull.marker.withdrawn ? (pull.marker.fixes ?? []) : []))
        .map(({ issue }) => issue),
    );
  const [refused, merged] = [fixedBy("closed"), fixedBy("merged")];
  return items.filter(
    ({ number, state, reason, marker }) =>
      marker.kind === "audit" &&
      state === "closed" &&
      !marker.withdrawn &&
      !marker.cancelled &&
      (reason === "not_planned" || (refused.has(number) && !merged.has(number))),
  );
}

/** By the quote, as a model words the same problem differently each time. Both are clipped in a marker. */
function isSame(old: Pick<Finding, "quote" | "problem">, finding: Finding): boolean {
  const [was, is] = old.quote === "" ? [old.problem, finding.problem] : [old.quote, finding.quote];
  return was.endsWith("…") ? is.startsWith(was.slice(0, -1)) : oneLine(was) === oneLine(is);
}
