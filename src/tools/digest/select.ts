import type { Entry, Part } from "./entries.ts";
import type { Strategy } from "./render.ts";

/** Of a kind that is cut aggressively, while the strategy is only Compress. */
const MAX_ASIDES = 5;

function byWorth(parts: readonly Part[]): Part[] {
  const rank = ({ treatment }: Part): number => Number(treatment === "aggressive");
  return parts.toSorted((one, other) => rank(one) - rank(other));
}

/** All that must be kept and, for each file that this leaves out, the best thing that it says. */
export function requiredEntries(parts: readonly Part[], strategy: Strategy): Set<Entry> {
  const kept = parts.filter(({ treatment }) => treatment === "keep" || strategy === "Index");
  const required = new Set(kept.flatMap(({ entries }) => entries));
  const represented = new Set([...required].flatMap(({ sources }) => sources));
  const others = [...byWorth(parts).flatMap(({ entries }) => entries), ...parts.flatMap(({ spares }) => spares)];
  for (const entry of others) {
    if (entry.sources.every((source) => represented.has(source))) continue;
    for (const source of entry.sources) represented.add(source);
    required.add(entry);
  }
  return required;
}

/** What else fits into `room` characters. Every part's best comes before any part's second best. */
export function optionalEntries(
  parts: readonly Part[],
  required: ReadonlySet<Entry>,
  strategy: Strategy,
  room: number,
): Entry[] {
  const queue = byWorth(parts)
    .flatMap((part) => offeredBy(part, strategy).map((entry, turn) => ({ entry, turn })))
    .sort((one, other) => one.turn - other.turn);
  const chosen: Entry[] = [];
  let left = room;
  for (const { entry } of queue) {
    if (required.has(entry) || entry.markdown.length >= left) continue;
    left -= entry.markdown.length + 1;
    chosen.push(entry);
  }
  return chosen;
}

function offeredBy({ treatment, entries }: Part, strategy: Strategy): readonly Entry[] {
  const isOnePerPattern = entries[0]?.items[0].priority?.form === "examples";
  if (treatment !== "aggressive" || isOnePerPattern) return entries;
  return strategy === "Aggressive" ? [] : entries.slice(0, MAX_ASIDES);
}
