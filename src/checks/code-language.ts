import * as z from "zod/mini";
import { count } from "../core/text.ts";
import { LACKING } from "./alt-text.ts";
import { defineCheck } from "./define.ts";
import { ALL, ANYWHERE, readIntent } from "./phrasing.ts";

const INTENT = "Find code blocks without a language";
const BLOCKS = "(?:(?:fenced )?code[ -]?(?:blocks?|fences?|snippets?|samples?)|fences?)";
const LANGUAGE =
  "(?:an? |the |any |their )?(?:missing )?(?:languages?(?: (?:tags?|labels?|identifiers?|hints?))?|syntax highlighting)";
const FIXES = [
  `(?:add|set|specify) ${LANGUAGE} (?:to|for|on|of|in) ${ALL}${BLOCKS}(?: ${LACKING} (?:it|one))?${ANYWHERE}`,
  `(?:tag|label) ${ALL}${BLOCKS} with ${LANGUAGE}${ANYWHERE}`,
  `(?:make sure|ensure)(?: that)? ${ALL}${BLOCKS} (?:ha(?:ve|s)|names?) ${LANGUAGE}${ANYWHERE}`,
];

export default defineCheck({
  id: "code-language",
  description: "Every fenced code block names its language",
  usage: INTENT,
  keywords: /\b(code[ -]?(blocks?|snippets?|samples?)|fence[sd]?|highlighting)\b/i,
  options: z.object({}),
  phrases: [
    `${BLOCKS} ${LACKING} ${LANGUAGE}(?: set| specified)?|(?:unlabell?ed|untagged|bare) ${BLOCKS}|missing ${BLOCKS} ${LANGUAGE}`,
    (intent) => readIntent(intent, FIXES, /language|highlighting/i) && { reportOnly: false },
  ],
  describe: (_, wantsFixes) =>
    wantsFixes ? "Name the language of code blocks that have none" : "Report code blocks without a language",
  summarise: (findings) => `${count(findings.length, "code block")} without a language`,
  async create() {
    const { LINE_LEAD, findMarkup } = await import("../site/find-markup.ts");
    // A closing fence matches too, but it lies in the code that `findMarkup` passes over.
    const bareFence = new RegExp(
      String.raw`(?<![\x60~])(?:\x60{3,}|~{3,})(?![\x60~])(?<=${LINE_LEAD}[\x60~]+)(?=[ \t]*$)`,
      "gm",
    );
    return async (page) =>
      (await findMarkup(page, bareFence)).map(({ start, end }) => ({
        start,
        end,
        problem: "The code block does not name its language.",
        severity: "suggestion",
        suggestion: 'Name the language after the opening fence, or write "text" there if it has none.',
      }));
  },
  examples: [
    { name: "only the bare fence", intent: INTENT, page: "```sh\nls\n```\n\n~~~\nls\n~~~\n", lines: [5] },
    {
      name: "in lists and quotations",
      page: "1. Run:\n\n    ```\n    ls\n    ```\n\n> ```\n> ls\n> ```\n",
      lines: [3, 7],
    },
    { name: "a fence inside a sample", page: "````md\n```\nls\n```\n````\n\n    ```\n    ls\n    ```\n", lines: [] },
  ],
});
