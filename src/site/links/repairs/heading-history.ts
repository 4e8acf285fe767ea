// What git shows to have become of a heading that a page no longer has.
import { ifReadable } from "../../../core/errors.ts";
import { lazy } from "../../../core/lazy.ts";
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

interface OldVersion {
  readonly commit: string;
  /** The letters of the lines that may be headings: enough to pass over most versions without parsing them. */
  readonly outline: () => string;
}

interface Memory {
  readonly fates: Map<string, Promise<Fate | undefined>>;
  readonly versions: Map<string, OldVersion[]>;
}

const MAYBE_HEADING = /^.*#.*|^.*(?=\r?\n[=-]{3})/gm;
const LINK_OR_TAG = /\]\([^)]*\)|<[^>]*>/g;

const memories = new WeakMap<LinkGraph, Memory>();

/** Undefined if the page is not seen to have had the heading. */
export async function traceHeading(path: string, id: string, graph: LinkGraph): Promise<Fate | undefined> {
  const { history } = graph.site;
  if (history === null) return undefined;
  const memory: Memory = memories.get(graph) ?? { fates: new Map(), versions: new Map() };
  const versions = memory.versions.get(path) ?? versionsOf(path, history);
  const fate = memory.fates.get(`${path}#${id}`) ?? trace(path, id, versions, graph, history);
  memory.versions.set(path, versions);
  memory.fates.set(`${path}#${id}`, fate);
  memories.set(graph, memory);
  return fate;
}

/** Newest first. */
function versionsOf(path: string, history: History): OldVersion[] {
  const outlineAt = (commit: string): string =>
    skeleton((history.textAt(path, commit)?.match(MAYBE_HEADING) ?? []).join("\n").replace(LINK_OR_TAG, ""));
  return history
    .revisions(path)
    .slice(0, MAX_REVISIONS)
    .map(({ id }) => ({ commit: id, outline: lazy(() => outlineAt(id)) }));
}

async function sectionsIn(page: Page | null, graph: LinkGraph): Promise<Section[]> {
  return page ? sectionsOf(page, (await graph.anchorsOf(page)).headings) : [];
}

async function trace(
  path: string,
  id: string,
  versions: readonly OldVersion[],
  graph: LinkGraph,
  history: History,
): Promise<Fate | undefined> {
  const words = skeleton(id.replace(/[-_]\d+$/, ""));
  const sectionsAt = (version: OldVersion | undefined): Promise<Section[]> =>
    sectionsIn(
      ifReadable(() => (version ? parsePage(path, history.textAt(path, version.commit) ?? "") : graph.site.page(path))),
      graph,
    );
  const suspects = function* (): Iterable<number> {
    for (const [position, version] of versions.entries()) {
      // A version with the same headings as the one after it has nothing new to show.
      if (version.outline().includes(words) && version.outline() !== versions[position - 1]?.outline()) yield position;
    }
  };
  for (const position of suspects()) {
    const before = await sectionsAt(versions[position]);
    const lost = before.find((section) => section.id === id);
    if (lost === undefined) continue;
    const removal = versions[position - 1];
    const [after, current] = [await sectionsAt(removal), await sectionsAt(undefined)];
    const next = successorOf(lost, before, after);
    const last = next && (current.find((section) => section.id === next.id) ?? successorOf(next, after, current));
    if (last) return { kind: "reworded", id: last.id };
    const changed = removal ? history.changedBy(removal.commit).filter((each) => each !== path) : [];
    return (
      (await newHome(lost, changed, path, graph)) ?? {
        kind: "deleted",
        neighbours: before.map((section) => section.id),
      }
    );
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
