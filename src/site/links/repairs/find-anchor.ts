// Finds the heading that a link to a missing anchor was meant to reach.
import { groupBy, unique } from "../../../core/collections.ts";
import { memoize } from "../../../core/lazy.ts";
import { editDistance } from "../../../core/nearest.ts";
import type { Heading } from "../anchors.ts";
import type { LinkGraph } from "../graph.ts";
import { headingIds, skeleton } from "../heading-ids.ts";
import { isAllowedTarget } from "./find-target.ts";
import { traceHeading } from "./heading-history.ts";
import type { RepairRequest } from "./request.ts";

export type AnchorEvidence = "style" | "reworded" | "moved" | "translation" | "text" | "near";

export interface FoundAnchor {
  /** Empty if the section became a page of its own. */
  readonly id: string;
  /** Set if the section is now in another page. */
  readonly page?: string;
  readonly evidence: AnchorEvidence;
}

/** Beginnings that turn a word into its opposite. */
const NEGATION = /(?<=^|[-_])(?:un|de|in|dis|non?|a|re)/g;

const only = <Item>(items: readonly Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined);

const bySkeleton = memoize(
  (headings: readonly Heading[]) => groupBy(headings, ({ id, text }) => unique([id, text].map(skeleton))),
  new WeakMap(),
);

/** The same words, in another letter case or another generator's style. */
function inOwnStyle(headings: readonly Heading[], fragment: string): Heading | undefined {
  const wanted = skeleton(fragment);
  const numbers = (text: string): string => String(text.match(/\d+/g)?.join(""));
  const matches = (bySkeleton(headings).get(wanted) ?? []).filter(({ id, text }) =>
    [id, text].some((form) => skeleton(form) === wanted && numbers(form) === numbers(fragment)),
  );
  return wanted === "" ? undefined : (only(matches.filter(({ id }) => id === fragment.toLowerCase())) ?? only(matches));
}

/** The heading at the same place, if the page in another language has that id and the same outline. */
async function inTranslation(
  target: string,
  headings: readonly Heading[],
  fragment: string,
  graph: LinkGraph,
): Promise<Heading | undefined> {
  const { source } = graph.editions.of(target);
  if (source === target || !graph.site.has(source)) return undefined;
  const original = (await graph.anchorsOf(source)).headings;
  const outline = (each: readonly Heading[]): string => each.map(({ level }) => level).join();
  return outline(original) === outline(headings)
    ? headings[original.findIndex(({ id }) => id === fragment)]
    : undefined;
}

/** The one heading that the link's own text names. */
function namedByText(headings: readonly Heading[], { page, link }: RepairRequest): Heading | undefined {
  const before = page.text.slice(Math.max(0, link.link.start - 300), link.link.start);
  const shown = /\[([^[\]]+)\]\($/.exec(before)?.[1] ?? "";
  // In a link to another page, a single word is as likely to name that page.
  if (link.target !== page.path && /^\p{L}+$/u.test(shown)) return undefined;
  const words = skeleton(shown);
  return words === "" ? undefined : only(headings.filter(({ text, level }) => level > 1 && skeleton(text) === words));
}

/** The one heading that differs by a slip of the pen, but not in a number, a one-letter word or a negation. */
function nearMatch(headings: readonly Heading[], fragment: string): Heading | undefined {
  const wanted = skeleton(fragment);
  const slips = wanted.length >= 16 ? 2 : wanted.length >= 6 ? 1 : 0;
  const match = only(headings.filter(({ id }) => editDistance(skeleton(id), wanted) <= slips));
  if (match === undefined) return undefined;
  const marks = (id: string): string => String(id.toLowerCase().match(/\d+|\b(?:[b-z]|[ivx]+)\b/g));
  const negates = (one: string, other: string): boolean =>
    [...one.matchAll(NEGATION)].some(
      ({ index, 0: prefix }) => skeleton(one.slice(0, index) + one.slice(index + prefix.length)) === skeleton(other),
    );
  return marks(match.id) === marks(fragment) && !negates(match.id, fragment) && !negates(fragment, match.id)
    ? match
    : undefined;
}

export async function findAnchor(
  target: string,
  fragment: string,
  request: RepairRequest,
): Promise<FoundAnchor | undefined> {
  const { graph, page, readsOldPages } = request;
  const { headings } = await graph.anchorsOf(target === page.path ? page : target);
  const { styles, isCertain, hasOwnIds } = graph.projectOf(target).ids;

  /** Where the site's style is not known, only an id on which all styles agree is written. */
  function found(heading: Heading | undefined, evidence: AnchorEvidence): FoundAnchor | undefined {
    if (heading === undefined || !/^[^#]+$/.test(heading.id)) return undefined;
    const parts = [[{ kind: "text", value: heading.text } as const]];
    const isSure = isCertain || styles.every((style) => headingIds(parts, style, hasOwnIds)[0] === heading.id);
    return isSure ? { id: heading.id, evidence } : undefined;
  }

  const restyled = inOwnStyle(headings, fragment);
  if (restyled) return found(restyled, "style");
  const fate = readsOldPages ? await traceHeading(target, fragment, graph) : undefined;
  if (fate?.kind === "reworded")
    return found(
      headings.find(({ id }) => id === fate.id),
      "reworded",
    );
  if (fate?.kind === "moved") {
    const anchor = fate.heading ? found(fate.heading, "moved") : { id: "", evidence: "moved" as const };
    return anchor && isAllowedTarget(fate.page, request) ? { ...anchor, page: fate.page } : undefined;
  }
  // A heading that stood beside the deleted one is not what the link meant.
  const others = headings.filter(({ id }) => !fate?.neighbours.includes(id));
  return (
    found(await inTranslation(target, headings, fragment, graph), "translation") ??
    found(nearMatch(others, fragment), "near") ??
    found(namedByText(others, request), "text")
  );
}
