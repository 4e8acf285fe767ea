import { lineAt } from "../../site/edits.ts";
import type { Page } from "../../site/page.ts";
import type { Region } from "../../site/regions/region.ts";
import { locate } from "../../site/regions.ts";
import type { PageCheck, Problem } from "../define.ts";
import { editsFor, type PlacedHit } from "./edits.ts";
import type { ReplaceOptions, Target } from "./intent.ts";
import { nameSpotter } from "./names.ts";
import { isTermIn, termFinder } from "./terms.ts";

/** Never a `name`: a key or a label must go on matching whatever refers to it. */
const KINDS: Readonly<Record<Target, readonly Region["kind"][]>> = {
  prose: ["prose"],
  code: ["code"],
  links: ["link"],
  everywhere: ["prose", "code", "link", "field", "markup"],
};

export function replaceFinder({ pairs, targets }: ReplaceOptions): PageCheck {
  const candidatesIn = termFinder(pairs);
  const kinds = new Set(targets.flatMap((target) => KINDS[target]));

  return async (page) => {
    const candidates = candidatesIn(page.text);
    if (candidates.length === 0) return [];
    const regionOf = await locate(page, candidates);
    const isInName = nameSpotter(page.text);
    const hits: PlacedHit[] = [];
    for (const candidate of candidates) {
      const region = regionOf(candidate);
      const isFree = candidate.start >= (hits.at(-1)?.end ?? 0);
      if (!isFree || !kinds.has(region.kind) || !isTermIn(region, candidate, candidate.pair.from, page.text)) continue;
      // Where code is renamed too, so are the names that prose gives it.
      if (region.kind === "prose" && !kinds.has("code") && isInName(candidate)) continue;
      hits.push({ ...candidate, region });
    }
    const keptLabels = new Set<number>();
    return byLine(page, hits).map((line) => problemOf(page, line, keptLabels));
  };
}

interface Line {
  readonly number: number;
  readonly hits: [PlacedHit, ...PlacedHit[]];
}

/** A front-matter value counts as one line, as it may have to be quoted as a whole. */
function byLine(page: Page, hits: readonly PlacedHit[]): Line[] {
  const lines: Line[] = [];
  for (const hit of hits) {
    const number = lineAt(page.text, hit.start);
    const last = lines.at(-1);
    const sameValue = hit.start < page.bodyStart && last?.hits.at(-1)?.region === hit.region;
    if (last && (last.number === number || sameValue)) last.hits.push(hit);
    else lines.push({ number, hits: [hit] });
  }
  return lines;
}

function problemOf({ text }: Page, { hits }: Line, keptLabels: Set<number>): Problem {
  const pairs = [...new Set(hits.map(({ pair }) => pair))];
  const changes = pairs.map(({ from, to }) => `"${from}" with "${to}"`);
  return {
    start: hits[0].start,
    end: hits[0].end,
    problem: `Still says ${pairs.map(({ from }) => `"${from}"`).join(" and ")}.`,
    suggestion: `Replace ${changes.join(" and ")}.`,
    edits: editsFor(text, hits, keptLabels),
  };
}
