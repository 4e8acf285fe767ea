import type { Site } from "../../site/site.ts";

/** The site's released versions and translations, each with the page that it copies, which may be gone. */
export async function copiesIn(_site: Site, _paths: readonly string[]): Promise<Map<string, string>> {
  return new Map();
}
