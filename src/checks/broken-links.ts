import * as z from "zod/mini";
import { count } from "../core/text.ts";
import { defineCheck } from "./define.ts";
import { ALL, ANYWHERE, FIND, readIntent } from "./phrasing.ts";

const FIX = `(?:${FIND} and )?(?:fix|repair|mend|correct|update)`;
const SORT = "(?:(?:internal|relative|local|markdown) )?";
const THING = "(?:links?|hyperlinks|anchors|anchor links|images|image (?:links|paths|references)|cross[- ]references)";
const LINKS = `${SORT}${THING}(?:(?:,? (?:and|or|&) |, |/)(?:broken |missing )?${THING}){0,3}`;
const BROKEN = `(?:(?:broken|dead|invalid|dangling)(?: or (?:broken|dead))? ${LINKS}|${LINKS} (?:that|which) (?:are broken|(?:do not|don't|no longer) work))`;
const FIXING = [`${FIX} ${ALL}${BROKEN}${ANYWHERE}`, `${FIND} ${ALL}${BROKEN}${ANYWHERE},? and (?:fix|repair) them`];
const REPORTING = [
  `(?:${FIND} )?${ALL}${BROKEN}${ANYWHERE}`,
  `${FIND} ${ALL}(?:pages|docs|files) (?:with|for|that have) ${BROKEN}`,
  `(?:check|validate|verify) ${ALL}${LINKS}${ANYWHERE}`,
];

const CUE = /link|image|anchor|reference/i;

function readSentence(intent: string): { reportOnly: boolean } | null {
  if (readIntent(intent, FIXING, CUE)) return { reportOnly: false };
  return readIntent(intent, REPORTING, CUE) && { reportOnly: true };
}

export default defineCheck({
  id: "broken-links",
  description: "Links, images and anchors within the site lead somewhere",
  usage: "Fix broken links",
  keywords: /\b((?:hyper)?links?|images?|anchors?|404s?)\b/i,
  options: z.object({}),
  traits: { fixes: true },
  phrases: [readSentence],
  describe: (_, wantsFixes) =>
    `${wantsFixes ? "Repair" : "Report"} broken links, images and anchors within the repository. Links to other sites are not checked`,
  create: async (context) => (await import("./broken-links/find.ts")).brokenLinkFinder(context),
  summarise: (findings) => count(findings.length, "broken link"),
  examples: [
    {
      name: "a link follows the one file of its name, keeping its style and anchor",
      intent: "Fix broken links",
      page: "[Knots](./knots.md#bowline) in [rope]\n\n[rope]: knots.html\n",
      files: { "guides/knots.md": "# Bowline\n" },
      lines: [1, 3],
      fixed: "[Knots](./guides/knots.md#bowline) in [rope]\n\n[rope]: guides/knots.html\n",
    },
    {
      name: "an anchor follows the one heading with the same words, and any other is reported",
      intent: "Fix broken links",
      page: "# Set up\n\n[Yes](#set-up)\n[Near](#setup)\n[No](#sails)\n",
      lines: [4, 5],
      fixed: "# Set up\n\n[Yes](#set-up)\n[Near](#set-up)\n[No](#sails)\n",
    },
    {
      name: "routes are resolved, and one into another part of the site is not checked",
      intent: "Fix broken links",
      page: "[Yes](/docs/b/) [Elsewhere](/pricing/plans)\n[No](/docs/c/)\n",
      files: { "docs/b.md": "" },
      lines: [2],
    },
    {
      name: "code, comments and stand-ins are not links",
      intent: "Fix broken links",
      page: "`[a](a.md)` [b](url) [c]({{ page.next }})\n\n<!-- [d](d.md) -->\n",
      lines: [],
    },
    {
      name: "finding does not fix",
      intent: "Find broken images",
      page: '<img src="Map.png">\n',
      files: { "map.png": "" },
      lines: [1],
    },
  ],
});
