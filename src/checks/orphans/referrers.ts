// What leads to a page. Anything that names it counts, since a template or a tag that is not read here may link to it.
import { groupBy } from "../../core/collections.ts";
import { ifReadable } from "../../core/errors.ts";
import { lineStart } from "../../site/config-edits/children.ts";
import type { Project } from "../../site/generators/define.ts";
import { MARKDOWN, within } from "../../site/links/address.ts";
import type { LinkGraph } from "../../site/links/graph.ts";
import { findMentions, type Mention } from "../../site/path-mentions.ts";
import { skim } from "../../site/skim.ts";

/** Files that name pages, but show readers no way to them. */
const LEADS_NOWHERE =
  /(?:redirect|sitemap)[^/]*(?<!\.mdx?)$|codeowners|llms[\w-]*\.txt|(?:^|\/)\.(?!vitepress)|\.(?:csv|po|log|snap)$/i;
const COMMENT = /^\s*(?:#|\/\/|<!--)/;

/** The pages that link to a page or include it, outside code and comments. */
export async function linkingPages(target: string, graph: LinkGraph): Promise<string[]> {
  const linking: string[] = [];
  for (const path of await graph.pagesLinkingTo(target)) {
    const page = graph.site.page(path);
    const isIncluded = graph.includesOf(page).some((include) => include.target === target);
    if (isIncluded || (await graph.linksOf(page, (link) => link.target === target)).length > 0) linking.push(path);
  }
  return linking;
}

async function isShown({ path, start, written }: Mention, { site }: LinkGraph): Promise<boolean> {
  const page = MARKDOWN.test(path) ? ifReadable(() => site.page(path)) : null;
  if (page && start >= page.bodyStart)
    return (await skim(page, new RegExp(written.replace(/[^\w/]/g, "\\$&"), "g"))).some(
      (match) => match.start === start,
    );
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
  const own = graph.site.files.paths.filter(
    (path) => within(project.folder, path) !== null && !LEADS_NOWHERE.test(path),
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
