// What git shows to have become of a heading that a page no longer has.
import { ifReadable } from "../../../core/errors.ts";
import type { History } from "../../../git/history.ts";
import type { Page } from "../../page.ts";
import { parsePage } from "../../parse-page.ts";
import { MARKDOWN } from "../address.ts";
import type { Heading } from "../anchors.ts";
import type { LinkGraph } from "../graph.ts";
import { skeleton } from "../heading-ids.ts";
import { likeness, type Section, sectionsOf, successorOf } from "./sections.ts";

export type Fate =
  | { readonly kind: "reworded"; readonly id: string }
  /** Without a heading, the section became the whole page. */
  | { readonly kind: "moved"; readonly page: string; readonly heading?: Heading }
  /** `neighbours` are the ids that the page had at the same time. */
  | { readonly kind: "deleted"; readonly neighbours: readonly string[] };

const MAX_REVISIONS = 40;
const MAX_CHANGED_PAGES = 300;
const SAME_SECTION = 0.5;

const fates = new WeakMap<LinkGraph, Map<string, Promise<Fate | undefined>>>();

/** Undefined if the page is not seen to have had the heading. */
export function traceHeading(path: string, id: string, graph: LinkGraph): Promise<Fate | undefined> {
  const known = fates.get(graph) ?? new Map<string, Promise<Fate | undefined>>();
  const { history } = graph.site;
  const fate = known.get(`${path}#${id}`) ?? (history ? trace(path, id, graph, history) : Promise.resolve(undefined));
  fates.set(graph, known.set(`${path}#${id}`, fate));
  return fate;
}

async function sectionsIn(page: Page | null, graph: LinkGraph): Promise<Section[]> {
  return page ? sectionsOf(page, (await graph.anchorsOf(page)).headings) : [];
}

async function trace(path: string, id: string, graph: LinkGraph, history: History): Promise<Fate | undefined> {
  const revisions = history.revisions(path).slice(0, MAX_REVISIONS);
  const words = skeleton(id.replace(/[-_]\d+$/, ""));
  const today = ifReadable(() => graph.site.page(path));
  let later = today;
  for (const [position, revision] of revisions.entries()) {
    const text = history.textAt(path, revision.id);
    const page = text === null ? null : ifReadable(() => parsePage(path, text));
    if (page === null) return undefined;
    const mayHaveIt = page.text
      .match(/^.*#.*|^.*(?=\r?\n[=-]{3})/gm)
      ?.some((line) => skeleton(line.replace(/\]\([^)]*\)|<[^>]*>/g, "")).includes(words));
    const before = mayHaveIt ? await sectionsIn(page, graph) : [];
    const lost = before.find((section) => section.id === id);
    if (lost) {
      const [after, current] = [await sectionsIn(later, graph), await sectionsIn(today, graph)];
      const next = successorOf(lost, before, after);
      const last = next && (current.find((section) => section.id === next.id) ?? successorOf(next, after, current));
      if (last) return { kind: "reworded", id: last.id };
      const removal = revisions[position - 1];
      const moved =
        removal &&
        (await newHome(
          lost,
          history.changedBy(removal.id).filter((each) => each !== path),
          path,
          graph,
        ));
      return moved ?? { kind: "deleted", neighbours: before.map((section) => section.id) };
    }
    later = page;
  }
  return undefined;
}

/** The one page, among those that the same commit changed, that now has the section. */
async function newHome(
  lost: Section,
  changed: readonly string[],
  from: string,
  graph: LinkGraph,
): Promise<Fate | undefined> {
  const editionOf = (path: string): string => `${graph.editions.of(path).language} ${graph.editions.of(path).version}`;
  const paths = changed.filter(
    (path) => MARKDOWN.test(path) && graph.site.has(path) && editionOf(path) === editionOf(from),
  );
  const homes: Fate[] = [];
  for (const path of paths.slice(0, MAX_CHANGED_PAGES)) {
    const page = ifReadable(() => graph.site.page(path));
    if (page === null || !page.text.toLowerCase().replaceAll("`", "").includes(lost.title.toLowerCase())) continue;
    const isSame = (title: unknown, body: string): boolean =>
      skeleton(String(title)) === skeleton(lost.title) && likeness(body, lost.whole) >= SAME_SECTION;
    const section = (await sectionsIn(page, graph)).find(({ title, whole }) => isSame(title, whole));
    if (section) homes.push({ kind: "moved", page: path, heading: section.level === 1 ? undefined : section });
    else if (isSame(page.frontMatter?.data.title, page.text.slice(page.bodyStart)))
      homes.push({ kind: "moved", page: path });
  }
  return homes.length === 1 ? homes[0] : undefined;
}
