import type { Page } from "../../site/page.ts";
import { overlapping } from "../../site/ranges.ts";
import type { Region } from "../../site/regions/region.ts";
import { locate } from "../../site/regions.ts";
import { inSameSentence, isAboutTheName } from "./about-the-name.ts";
import { isFixedAddress } from "./addresses.ts";
import { withoutDoubledWords } from "./doubled-words.ts";
import type { ReplaceOptions, Target } from "./intent.ts";
import { nameSpotter } from "./names.ts";
import { type Hit, isTermIn, patternOf, termFinder } from "./terms.ts";

export interface PlacedHit extends Hit {
  readonly region: Region;
  /** What goes in its place: the new term, or as much of it as is not there already. */
  readonly wording: string;
  readonly needsPerson: boolean;
}

/** Never a `name`: a key or a label must go on matching whatever refers to it. */
const KINDS: Readonly<Record<Target, readonly Region["kind"][]>> = {
  prose: ["prose"],
  code: ["code"],
  links: ["link"],
  everywhere: ["prose", "code", "link", "field", "markup"],
};

/** Finds the places in a page where an old term should go, in order and apart. */
export function hitFinder({ pairs, targets }: ReplaceOptions): (page: Page) => Promise<PlacedHit[]> {
  const candidatesIn = termFinder(pairs);
  const kinds = new Set(targets.flatMap((target) => KINDS[target]));
  const newTerms = new Map(pairs.flatMap((pair) => (pair.to.trim() ? [[pair, patternOf(pair.to)]] : [])));

  return async (page) => {
    const { text } = page;
    const candidates = candidatesIn(text).filter((hit) => !isFixedAddress(text, hit));
    if (candidates.length === 0) return [];
    // A sentence lies in one block, so `regionOf` also knows the new terms beside a candidate.
    const regionOf = await locate(page, candidates);
    const isInName = nameSpotter(text);
    const hits: Hit[] = [];
    for (const candidate of candidates) {
      const region = regionOf(candidate);
      const isFree = candidate.start >= (hits.at(-1)?.end ?? 0);
      if (!isFree || !kinds.has(region.kind) || !isTermIn(region, candidate, candidate.pair.from, text)) continue;
      // Where code is renamed too, so are the names that prose gives it.
      if (region.kind !== "prose" || kinds.has("code") || !isInName(candidate)) hits.push(candidate);
    }

    return hits.flatMap((hit, index) => {
      const region = regionOf(hit);
      const wording = region.kind === "prose" ? withoutDoubledWords(text, hit) : hit.pair.to;
      if (wording === hit.pair.from) return [];
      if (!isInSentence(text, region)) return { ...hit, region, wording, needsPerson: false };
      const newNames = inSameSentence(text, hit, newTerms.get(hit.pair)).filter(
        (name) => !overlapping(hits, name) && regionOf(name).kind === region.kind,
      );
      const neighbours = hits.slice(Math.max(0, index - 1), index + 2);
      return { ...hit, region, wording, needsPerson: isAboutTheName(text, hit, newNames, neighbours) };
    });
  };
}

/** Prose, or a code span in it. */
function isInSentence(text: string, { kind, start }: Region): boolean {
  return kind === "prose" || (kind === "code" && /^`(?!``)/.test(text.slice(start, start + 3)));
}
