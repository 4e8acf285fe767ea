import { lineAt } from "../../site/edits.ts";
import type { Page } from "../../site/page.ts";
import type { Site } from "../../site/site.ts";
import type { PageCheck, Problem } from "../define.ts";
import { editsFor } from "./edits.ts";
import { hitFinder, type PlacedHit } from "./hits.ts";
import type { ReplaceOptions } from "./intent.ts";

type Line = [PlacedHit, ...PlacedHit[]];

export function replaceFinder(options: ReplaceOptions, site: Site): PageCheck {
  const hitsIn = hitFinder(options);
  return async (page) => {
    let hits = await hitsIn(page);
    if (options.targets.includes("everywhere") && hits.some(({ region }) => region.kind === "link"))
      hits = await (await import("./working-links.ts")).sparingLinks(site, page, hits);
    const keptLabels = new Set<number>();
    const toReplace = byLine(
      page,
      hits.filter(({ needsPerson }) => !needsPerson),
    );
    const toReword = byLine(
      page,
      hits.filter(({ needsPerson }) => needsPerson),
    );
    return [...toReplace.map((line) => replacement(page, line, keptLabels)), ...toReword.map(rewording)].sort(
      (a, b) => (a.start ?? 0) - (b.start ?? 0),
    );
  };
}

/** A front-matter value counts as one line, as it may have to be quoted as a whole. */
function byLine({ text, bodyStart }: Page, hits: readonly PlacedHit[]): Line[] {
  const lines: Line[] = [];
  for (const hit of hits) {
    const last = lines.at(-1);
    const isSameValue = hit.start < bodyStart && last?.at(-1)?.region === hit.region;
    if (last && (isSameValue || lineAt(text, last[0].start) === lineAt(text, hit.start))) last.push(hit);
    else lines.push([hit]);
  }
  return lines;
}

function replacement({ text }: Page, hits: Line, keptLabels: Set<number>): Problem {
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

function rewording([{ start, end, pair }]: Line): Problem {
  return {
    start,
    end,
    severity: "suggestion",
    problem: `Says "${pair.from}" in a sentence that is about the name itself.`,
    suggestion: `To replace "${pair.from}" with "${pair.to}" may spoil the sentence. Reword it, or keep the old name on purpose.`,
  };
}
