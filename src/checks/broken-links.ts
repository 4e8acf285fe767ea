import * as z from "zod/mini";
import { count } from "../core/text.ts";
import type { BrokenLink } from "../site/links/link-checker.ts";
import type { Page } from "../site/page.ts";
import { defineCheck, type Problem } from "./define.ts";
import { ALL, ANYWHERE, FIND, readIntent } from "./phrasing.ts";

const FIX = `(?:${FIND} and )?(?:fix|repair|mend|correct|update)`;
const SORT = "(?:(?:internal|relative|local|markdown) )?";
const THING = "(?:links?|hyperlinks|anchors|anchor links|images|image links|cross-references)";
const LINKS = `(?=.*\\b(?:hyper)?links?\\b)${SORT}${THING}(?:(?:,? (?:and|or|&) |, |/)(?:broken |missing )?${THING}){0,3}`;
const BROKEN = `(?:(?:broken|dead|invalid|dangling)(?: or (?:broken|dead))? ${LINKS}|${LINKS} (?:that|which) (?:are broken|(?:do not|don't|no longer) work))`;
const FIXING = [`${FIX} ${ALL}${BROKEN}${ANYWHERE}`, `${FIND} ${ALL}${BROKEN}${ANYWHERE},? and (?:fix|repair) them`];
const REPORTING = [
  `(?:${FIND} )?${ALL}${BROKEN}${ANYWHERE}`,
  `${FIND} ${ALL}(?:pages|docs|files) (?:with|for|that have) ${BROKEN}`,
  `(?:check|validate|verify) ${ALL}${LINKS}${ANYWHERE}`,
];

const EVIDENCE = {
  case: "The file's name differs in letter case, which most servers do not forgive.",
  rename: "Git shows that a rename broke it.",
  name: "One other file has that name.",
};

function explain(page: Page, broken: BrokenLink, quote: string): Problem {
  if (broken.lacks === "anchor") {
    const { target, fragment, nearest } = broken;
    return {
      problem: `${target === page.path ? "This page" : `\`${target}\``} has no heading or anchor \`#${fragment}\`.`,
      suggestion: nearest ? `Did you mean \`#${nearest}\`?` : "Link to a heading that exists, or drop the anchor.",
    };
  }
  const problem = `The link to \`${quote}\` leads to no file or page.`;
  if (broken.repair === null) return { problem, suggestion: "Correct the link, restore its target, or remove it." };
  const { evidence, edit } = broken.repair;
  return { problem: `${problem} ${EVIDENCE[evidence]}`, suggestion: `Link to \`${edit.text}\`.`, edits: [edit] };
}

function problemOf(page: Page, broken: BrokenLink): Problem {
  const { start, end } = broken.link;
  const quote = page.text.slice(start, end);
  return { start, end, quote, ...explain(page, broken, quote) };
}

function readSentence(intent: string): { reportOnly: boolean } | null {
  if (readIntent(intent, FIXING, /link/i)) return { reportOnly: false };
  return readIntent(intent, REPORTING, /link/i) && { reportOnly: true };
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
  async create({ site }) {
    const check = (await import("../site/links/link-checker.ts")).linkChecker(site);
    return async (page) => (await check(page)).map((broken) => problemOf(page, broken));
  },
  summarise: (findings) => count(findings.length, "broken link"),
  examples: [
    {
      name: "a link follows the one file of its name, keeping its style and anchor",
      intent: "Fix broken links",
      page: "[Knots](./knots.md#bowline)\n\n[rope]: knots.html\n",
      files: { "guides/knots.md": "# Bowline\n" },
      lines: [1, 3],
      fixed: "[Knots](./guides/knots.md#bowline)\n\n[rope]: guides/knots.html\n",
    },
    {
      name: "an anchor that is not there is reported",
      intent: "Fix broken links",
      page: "# Set up\n\n[Yes](#set-up)\n[No](#setup)\n",
      lines: [4],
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
      intent: "Find broken links",
      page: '<img src="Map.png">\n',
      files: { "map.png": "" },
      lines: [1],
    },
  ],
});
