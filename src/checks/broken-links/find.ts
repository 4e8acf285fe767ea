import { lazy } from "../../core/lazy.ts";
import { count } from "../../core/text.ts";
import { linkGraph, type ResolvedLink } from "../../site/links/graph.ts";
import { repairLink } from "../../site/links/repairs/repair.ts";
import type { Page } from "../../site/page.ts";
import { isTestData } from "../../site/test-data.ts";
import { isInCode } from "../../site/verbatim.ts";
import type { CheckContext, PageCheck, Problem } from "../define.ts";
import { explain } from "./explain.ts";

/** A definition that no text refers to is not shown. Some also write `[note]: important` as a comment. */
function isUnusedDefinition({ link }: ResolvedLink, { text }: Page): boolean {
  if (link.form !== "definition") return false;
  const closing = text.lastIndexOf("]:", link.start);
  const plain = (words: string): string => words.toLowerCase().replace(/[\s>]+/g, " ");
  const label = plain(text.slice(text.lastIndexOf("[", closing), closing + 1));
  return plain(text).split(label).length <= 2;
}

export async function brokenLinkFinder({
  site,
  history,
  wantsFixes,
  notChecked,
  log,
}: CheckContext<unknown>): Promise<PageCheck> {
  const graph = await linkGraph(site);
  const warnOfPartialClone = lazy(() => {
    const untraced = history?.untracedPaths().length ?? 0;
    if (untraced === 0) return;
    log.warn(
      `This partial clone lacks the content of ${count(untraced, "removed file")}, so git cannot tell whether they were renamed. Clone without --filter to repair more links.`,
    );
  });

  return async (page) => {
    if (isTestData(page.path, graph.projectOf(page.path))) {
      notChecked("pages that seem to be a program's test data");
      return [];
    }
    const broken = await graph.linksOf(page, (each) => {
      if (each.reason !== undefined && !isInCode(page, each.link)) notChecked(each.reason);
      // An unused definition harms no reader, but it may as well follow its target's rename.
      return each.status === "broken" && (each.missing?.former !== undefined || !isUnusedDefinition(each, page));
    });
    const problems: Problem[] = [];
    for (const link of broken) {
      const repair = await repairLink({ graph, page, link, readsOldPages: wantsFixes });
      if (repair === null && link.lacks === "target") warnOfPartialClone();
      problems.push(explain(page, link, repair));
    }
    return problems;
  };
}
