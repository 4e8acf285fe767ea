import * as z from "zod/mini";
import { defineCheck } from "./define.ts";
import { PAGES } from "./phrasing.ts";

const THAT = `${PAGES} (?:(?:that|which) )?`;
const ANYWHERE_ELSE =
  "(?: (?:from|by|in) (?:anywhere|anything|any other page|(?:any|the) (?:menu|nav(?:igation)?|sidebar)))?";

export default defineCheck({
  id: "orphans",
  description: "A menu, a link or an include leads to every page",
  usage: "Find orphaned pages",
  keywords: /orphan|unlinked|unreachable|unreferenced|(?:nothing|no|not|n't)\b.*\b(?:link|reach)/i,
  options: z.object({}),
  phrases: [
    `orphans|(?:orphan(?:ed)?|unlinked|unreachable|unreferenced) ${PAGES}`,
    `${THAT}(?:does )?(?:nothing|nobody|no (?:other )?page) (?:links?|leads?|points?) to`,
    `${THAT}(?:are|is)(?: not|n't) (?:linked(?: to)?|reachable)${ANYWHERE_ELSE}`,
    `${THAT}(?:are|is) (?:orphans|orphaned|unreachable)`,
    `${THAT}(?:with|have|has) no (?:inbound|incoming) links`,
  ],
  describe: () => "Report pages that no menu, link or include leads to",
  summarise: () => "No menu or link leads to this page",
  create: async (context) => (await import("./orphans/find-orphans.ts")).findOrphans(context),
  examples: [
    {
      name: "a page that only links to itself",
      path: "docs/lost.md",
      page: "# Lost\n\n[Top](lost.md)\n",
      files: { "mkdocs.yml": "nav:\n  - index.md\n", "docs/index.md": "# Home\n" },
      lines: [1],
    },
    {
      name: "a page that the menu leaves out, but another links to",
      path: "docs/found.md",
      page: "# Found\n",
      files: { "mkdocs.yml": "nav:\n  - index.md\n", "docs/index.md": "[Found](found.md)\n" },
      lines: [],
    },
    {
      name: "a generated menu lists every page",
      path: "docs/a.md",
      page: "# A\n",
      files: { "mkdocs.yml": "site_name: Boats\n", "docs/index.md": "# Home\n" },
      lines: [],
    },
  ],
});
