import { applyEdits } from "../../site/edits.ts";
import { linkGraph } from "../../site/links/graph.ts";
import type { Page, Range } from "../../site/page.ts";
import { parsePage } from "../../site/parse-page.ts";
import { escapeFor } from "../../site/regions/escape.ts";
import type { Site } from "../../site/site.ts";
import type { PlacedHit } from "./hits.ts";

/** Drops the hits that would break a link to another file of the site, which keeps its name whatever the term becomes. */
export async function sparingLinks(site: Site, page: Page, hits: readonly PlacedHit[]): Promise<PlacedHit[]> {
  const graph = await linkGraph(site);
  const hitsIn = (link: Range): PlacedHit[] => hits.filter(({ start, end }) => link.start <= start && end <= link.end);
  const working = await graph.linksOf(
    page,
    ({ link, path, status }) => status !== "broken" && path !== "" && hitsIn(link).length > 0,
  );
  const spared = new Set<PlacedHit>();
  for (const { link } of working) {
    const edits = hitsIn(link).map((hit) => ({ ...hit, text: escapeFor(hit.region.layers, hit.wording) }));
    const edited = parsePage(page.path, applyEdits(page.text, edits));
    const broken = await graph.linksOf(edited, (each) => each.link.start === link.start && each.status === "broken");
    if (broken.length > 0) for (const hit of hitsIn(link)) spared.add(hit);
  }
  return hits.filter((hit) => !spared.has(hit));
}
