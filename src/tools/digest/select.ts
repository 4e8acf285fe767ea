import { groupBy } from "../../core/collections.ts";
import type { Entry } from "./entries.ts";

/** All that must be kept, the best entry of each file that this leaves out, and then as many more as `fits` allows. */
export function selectEntries(entries: readonly Entry[], fits: (shown: ReadonlySet<Entry>) => boolean): Set<Entry> {
  const needing = (need: Entry["need"]): Entry[] => entries.filter((entry) => entry.need === need);
  const required = needing("required");
  const queue = byWorth(needing("optional"));
  const represented = new Set(required.filter(({ kind }) => kind !== "heading").flatMap(({ sources }) => sources));
  for (const entry of [...queue, ...needing("spare")]) {
    if (entry.sources.every((source) => represented.has(source))) continue;
    for (const source of entry.sources) represented.add(source);
    required.push(entry);
  }

  // Headings and table headers are shared, so sizes do not add up: search for the longest queue that fits.
  const taking = (length: number): Set<Entry> => new Set([...required, ...queue.slice(0, length)]);
  let [least, most] = [0, queue.length];
  while (least < most) {
    const middle = Math.ceil((least + most) / 2);
    if (fits(taking(middle))) least = middle;
    else most = middle - 1;
  }
  return taking(least);
}

/** Ranked entries come first. Then sections and files take turns, so that a long one cannot crowd the others out. */
function byWorth(entries: readonly Entry[]): Entry[] {
  const inTurns = (all: readonly Entry[], keyOf: (entry: Entry) => string): Entry[] =>
    [...groupBy(all, keyOf).values()]
      .flatMap((own) => own.map((entry, turn) => ({ entry, turn })))
      .sort((one, other) => one.turn - other.turn)
      .map(({ entry }) => entry);
  const sectionOf = ({ priority, sources, headings }: Entry): string =>
    priority?.name ?? [sources[0], ...headings].join("\n");
  const rank = ({ priority, sources }: Entry): number => {
    // Text of no kind that several reports share is mostly their template's.
    if (!priority) return sources.length;
    return priority.treatment === "aggressive" ? Number.MAX_SAFE_INTEGER : -sources.length;
  };
  return inTurns(inTurns(entries, sectionOf), ({ sources }) => sources[0] ?? "").sort(
    (one, other) => rank(one) - rank(other),
  );
}
