import type { Site } from "../../site/site.ts";

/** The site's released versions and translations, each with the page that it copies, which may be gone. */
export async function copiesIn(site: Site, paths: readonly string[]): Promise<Map<string, string>> {
  const { linkGraph } = await import("../../site/links/graph.ts");
  const { editions } = await linkGraph(site);
  const copies = new Map<string, string>();
  for (const path of paths) {
    const { version, isTranslation, source } = editions.of(path);
    if (version === null && !isTranslation) continue;
    copies.set(path, editions.versionsOf(source).find((edition) => edition.version === null)?.path ?? source);
  }
  // Where every page belongs to some version, there is nothing to fold them under.
  return copies.size < paths.length ? copies : new Map();
}
