import type { LinkGraph, ResolvedLink } from "../../site/links/graph.ts";

export interface BrokenLink {
  /** The page that holds it. */
  readonly path: string;
  readonly address: string;
}

const isBroken = ({ status }: ResolvedLink): boolean => status === "broken";
const addressOf = ({ link }: ResolvedLink): string => link.url + (link.trailer ?? "");

/** The links of a page that are broken after a fix, and were not before it. `from` is null for a page that it adds. */
export async function newBrokenLinks(
  before: LinkGraph,
  from: string | null,
  after: LinkGraph,
  path: string,
): Promise<BrokenLink[]> {
  const linksBefore = async (keep?: typeof isBroken): Promise<ResolvedLink[]> =>
    from === null ? [] : before.linksOf(before.site.page(from), keep);
  const page = after.site.page(path);
  const broken = await after.linksOf(page, isBroken);
  if (broken.length === 0) return [];
  const alreadyBroken = new Set((await linksBefore(isBroken)).map(addressOf));
  let fresh = broken.filter((link) => !alreadyBroken.has(addressOf(link)));

  if (fresh.length > 0 && alreadyBroken.size > 0) {
    // A link that was broken may have been rewritten, as when its page moves. It is then known by its place.
    const [old, now] = [await linksBefore(), await after.linksOf(page)];
    const wasBroken = old.length === now.length ? now.filter((_, index) => old[index]?.status === "broken") : [];
    fresh = fresh.filter(({ link }) => !wasBroken.some((each) => each.link.start === link.start));
  }
  return [...new Set(fresh.map(addressOf))].map((address) => ({ path, address }));
}
