import { linkGraph } from "../../site/links/graph.ts";
import { repairLink } from "../../site/links/repairs/repair.ts";
import { repairedAddress } from "../broken-links/explain.ts";
import type { CheckContext, PageCheck, Problem } from "../define.ts";

export async function redirectedLinkFinder({
  site,
  wantsFixes,
  notChecked,
}: CheckContext<unknown>): Promise<PageCheck> {
  const graph = await linkGraph(site);
  return async (page) => {
    const problems: Problem[] = [];
    for (const link of await graph.linksOf(
      page,
      ({ status, redirect }) => status === "redirected" && !redirect?.isTemporary,
    )) {
      if (link.target === null) {
        notChecked("redirects that lead to no page of this repository");
        continue;
      }
      const { start, end } = link.link;
      const repair = await repairLink({ graph, page, link, readsOldPages: wantsFixes });
      problems.push({
        start,
        end,
        quote: page.text.slice(start, end),
        severity: "suggestion",
        problem: `The link to \`${link.path}\` works only through a redirect, which leads to \`${link.target}\`.`,
        suggestion: repair
          ? `Link to \`${repairedAddress(page, link, repair)}\`.`
          : "Link to that page, if it has what the link promises.",
        cause: `A redirect leads to ${link.target}`,
        edits: repair ? [repair.edit] : undefined,
      });
    }
    return problems;
  };
}
