// Rewrites the links to what has moved, and the relative ones in it.
import { unique } from "../../core/collections.ts";
import { ifReadable } from "../../core/errors.ts";
import { lineAt } from "../../site/edits.ts";
import type { ResolvedLink } from "../../site/links/graph.ts";
import { isMenuPage } from "../../site/menus/menu.ts";
import { removeLinkLines } from "../../site/menus/remove-entries.ts";
import type { Edit, Page } from "../../site/page.ts";
import { shownLinks } from "../../site/shown-links.ts";
import { pathEdits, rebased } from "./paths.ts";
import { joinSteps, type Relocation, type Step } from "./relocation.ts";

/** The pages that a move may have to edit. */
export async function affectedPages({ before, destinations, isGone }: Relocation): Promise<Page[]> {
  const linking = await Promise.all([...destinations.keys()].map(before.pagesLinkingTo));
  const pages = new Set(before.site.pages);
  return unique([...destinations.keys(), ...linking.flat()])
    .filter((path) => pages.has(path) && !isGone(path))
    .flatMap((path) => ifReadable(() => before.site.page(path)) ?? []);
}

/** Undefined if the link can stay as it is, and null if no link in its style would reach the target. */
function editOf(page: Page, resolved: ResolvedLink, relocation: Relocation): Edit | null | undefined {
  const { after, destinations, locate } = relocation;
  const { target, status, path, link } = resolved;
  const hasMoved = destinations.has(page.path);
  if (path === "" || !(hasMoved || (target !== null && destinations.has(target)))) return undefined;
  if (target === null) return status === "broken" ? undefined : rebased(page, link, relocation);
  // The redirect that it relies on is repointed.
  if (status === "redirected" && (!hasMoved || path.startsWith("/"))) return undefined;
  const edit = after.rewrite(locate(page.path), page.text, resolved, { target: locate(target) });
  return edit && edit.text === page.text.slice(edit.start, edit.end) ? undefined : edit;
}

async function relinkPage(page: Page, relocation: Relocation): Promise<Step> {
  const { before, after, locate, isGone } = relocation;
  const links = await shownLinks(before, page, (link) => editOf(page, link, relocation) !== undefined);
  const retired = links.filter(({ target }) => target !== null && isGone(target)).map(({ link }) => link);
  const edits = isMenuPage(page.path) ? removeLinkLines(page.text, retired) : [];
  const notes: string[] = [];

  for (const resolved of links) {
    const { link, fragment, target } = resolved;
    if (edits.some(({ start, end }) => start <= link.start && link.end <= end)) continue;
    const successor = target !== null && isGone(target) ? locate(target) : null;
    const edit =
      successor !== null && fragment !== "" && !(await after.anchorsOf(successor)).has(fragment)
        ? after.rewrite(page.path, page.text, resolved, { target: successor, fragment: "" })
        : editOf(page, resolved, relocation);
    const subject = `${locate(page.path)}:${lineAt(page.text, link.start)}: the link to ${link.url}`;
    if (edit) edits.push(edit);
    if (!edit) notes.push(`${subject} could not be rewritten.`);
    else if (successor === page.path) notes.push(`${subject} now leads to the page that it is in.`);
  }
  edits.push(...(await pathEdits(page, relocation)));
  return { changes: edits.length > 0 ? [{ kind: "edit", path: page.path, edits }] : [], notes };
}

export async function relink(pages: readonly Page[], relocation: Relocation): Promise<Step> {
  const steps: Step[] = [];
  for (const page of pages) steps.push(await relinkPage(page, relocation));
  return joinSteps(steps);
}
