// What leads to a page. Anything that names it counts, since a template or a tag that is not read here may link to it.
import { groupBy, unique } from "../../core/collections.ts";
import { ifReadable } from "../../core/errors.ts";
import { lineStart } from "../../site/config-edits/children.ts";
import { outsideCode } from "../../site/find-markup.ts";
import type { Project } from "../../site/generators/define.ts";
import { MARKDOWN, within } from "../../site/links/address.ts";
import type { LinkGraph } from "../../site/links/graph.ts";
import { findMentions, type Mention } from "../../site/path-mentions.ts";
import { shownLinks } from "../../site/shown-links.ts";

/** Files that name pages, but show readers no way to them. */
const LEADS_NOWHERE =
  /(?:redirect|sitemap)[^/]*(?<!\.mdx?)$|codeowners|llms[\w-]*\.txt|(?:^|\/)\.(?!vitepress)|\.(?:csv|po|log|snap)$/i;
const COMMENT = /^\s*(?:#|\/\/|<!--)/;

/** The pages that link to each of some pages or include it, outside code and comments. Each is read once. */
export async function linkingPages(targets: readonly string[], graph: LinkGraph): Promise<Map<string, string[]>> {
  const wanted = new Set(targets);
  const reached = new Map<string, string[]>();
  for (const path of unique((await Promise.all(targets.map(graph.pagesLinkingTo))).flat())) {
    const page = graph.site.page(path);
    const links = await shownLinks(graph, page, ({ target }) => target !== null && wanted.has(target));
    reached.set(path, unique([...links, ...graph.includesOf(page)].flatMap(({ target }) => target ?? [])));
  }
  return groupBy(reached.keys(), (path) => reached.get(path) ?? []);
}

async function isShown(mention: Mention, { site }: LinkGraph): Promise<boolean> {
  const { path, start } = mention;
  const page = MARKDOWN.test(path) ? ifReadable(() => site.page(path)) : null;
  if (page && start >= page.bodyStart) return (await outsideCode(page, [mention])).length > 0;
  const text = site.files.read(path).toString();
  return !COMMENT.test(text.slice(lineStart(text, start), start));
}

/** Where the files of a site name each of some pages. */
export async function mentionsOf(
  targets: readonly string[],
  project: Project,
  graph: LinkGraph,
): Promise<Map<string, Mention[]>> {
  if (targets.length === 0) return new Map();
  const folders = [project, ...project.mounts].map(({ folder }) => folder);
  const own = graph.site.files.paths.filter(
    (path) => folders.some((folder) => within(folder, path) !== null) && !LEADS_NOWHERE.test(path),
  );
  const { all } = await graph.layout.redirectsOf(project);
  const inRedirects = new Set(
    all.flatMap(({ written: { path, from, to } }) => [from, to].map((range) => `${path}:${range?.start}`)),
  );
  const shown: Mention[] = [];
  for (const mention of findMentions(graph, targets, own))
    if (!inRedirects.has(`${mention.path}:${mention.start}`) && (await isShown(mention, graph))) shown.push(mention);
  return groupBy(shown, ({ target }) => target);
}
