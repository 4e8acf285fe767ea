import * as z from "zod/mini";
import { count } from "../core/text.ts";
import type { Match } from "../site/find-markup.ts";
import { defineCheck } from "./define.ts";

const INTENT = "Find skipped heading levels";
const HEADINGS = "head(?:ing|er)s?";

/** With marks before it, as HTML, or underlined. */
const HEADING =
  /(?<!#)(?<marks>#{1,6})(?=[ \t])(?<=^[ \t>\ufeff]{0,40}#+)[ \t]+\S.*|<[hH](?<digit>[1-6])[\s>].*|^(?![-*+] |\d+\. )[^\s#<>|:{`~].*\r?\n(?<underline>=+|-{2,})[ \t]*$/gm;
/** A line that brings in other content, which may hold the missing level. */
const INCLUDE =
  /^\W{0,40}(?:(?:\[!|\{[{%][<%#-]?\s*)[\w-]*(?:include|import|insert|partial|snippet|render|read|reus|heading)|--8<--|::: \w+\.|<(?:[A-Z][\w.]*\s*\/>|(?:Include|Partial|Render|Snippet|\w*Heading)\b))/im;

function levelOf({ groups: { marks, digit, underline } }: Match): number {
  return marks?.length ?? Number(digit ?? (underline?.startsWith("=") ? 1 : 2));
}

export default defineCheck({
  id: "heading-levels",
  description: "A heading is at most one level below the one before it",
  usage: INTENT,
  keywords: /\bhead(ing|er)s?\b/i,
  options: z.object({}),
  phrases: [
    `(?:skipped|missing) ${HEADINGS} levels?|${HEADINGS} (?:that|which) (?:skips?|jumps?) (?:a |any )?levels?|` +
      `${HEADINGS} (?:levels?(?: skips| jumps| gaps)?|hierarchy|nesting)|(?:gaps|jumps|skips) in ${HEADINGS} levels`,
  ],
  describe: (_, wantsFixes) => `${wantsFixes ? "Fix" : "Report"} headings that skip a level`,
  summarise: (findings) => `A heading level is skipped in ${count(findings.length, "place")}`,
  async create({ notChecked }) {
    const { findMarkup } = await import("../site/find-markup.ts");
    return async (page) =>
      (await findMarkup(page, HEADING)).flatMap((heading, index, headings) => {
        const previous = headings[index - 1] ?? heading;
        const [above, level] = [levelOf(previous), levelOf(heading)];
        if (level <= above + 1) return [];
        if (INCLUDE.test(page.text.slice(previous.end, heading.start))) {
          notChecked("headings that follow included content");
          return [];
        }
        return {
          start: heading.start,
          problem: `A heading of level ${level} follows one of level ${above}.`,
          severity: "suggestion",
          suggestion: `Make it level ${above + 1}, and move the other headings of its section to match.`,
        };
      });
  },
  examples: [
    { name: "from two to four", intent: INTENT, page: "# A\n\n## B\n\n#### C\n\n## D\n", lines: [5] },
    {
      name: "underlined and HTML headings count",
      page: "A\n=\n\n<h2>B</h2>\n\n### C\n\nD\n--\n\n#### E\n",
      lines: [11],
    },
    { name: "a comment in code is no heading", page: "## A\n\n```sh\n# list\n```\n\n### B\n", lines: [] },
    { name: "an include may hold the level", page: "# A\n\n{% include b.md %}\n\n### C\n", lines: [] },
  ],
});
