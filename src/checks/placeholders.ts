import * as z from "zod/mini";
import { count } from "../core/text.ts";
import { defineCheck } from "./define.ts";
import { listOf } from "./options.ts";
import { ALL, ANYWHERE, FIND, PAGES, readIntent } from "./phrasing.ts";

const NAMES = ["lorem ipsum", "TODO", "TBD", "FIXME"] as const;
const options = z.object({ only: z._default(listOf(z.enum(NAMES)), [...NAMES]) });

const GENERAL = "(?:placeholders?|filler|dummy)";
const NAMED = `["']?(?:lorem[ -]ipsum|todo|tbd|fixme)s?["']?`;
const ITEM = `(?:left-?over )?(?:${NAMED}(?: ${GENERAL})?|${GENERAL})(?: (?:text|content|copy|markers?|notes?))?`;
const LIST = `${ITEM}(?:(?:,? (?:and|or) |, |/)${ITEM}){0,5}`;
const HOLDERS = `(?:${PAGES} (?:with|containing|(?:that|which) (?:still )?(?:contains?|ha(?:ve|s))) )?`;
const PATTERN = `${FIND} ${ALL}${HOLDERS}(?<items>${LIST})(?:,? (?:like|such as) ${LIST}| \\(${LIST}\\))?${ANYWHERE}`;
const CUE = new RegExp(`${GENERAL}|${NAMED}`, "i");
const INTENT = "Find placeholder text";

function readSentence(intent: string): z.input<typeof options> | null {
  const items = readIntent(intent, [PATTERN], CUE)?.items?.toLowerCase().replace("lorem-", "lorem ");
  if (!items) return null;
  const wantsAll = new RegExp(`(?:^|, |/| and | or )(?:left-?over )?${GENERAL}`).test(items);
  if (wantsAll) return {};
  return { only: NAMES.filter((name) => items.includes(name.toLowerCase())) };
}

export default defineCheck({
  id: "placeholders",
  description: "No lorem ipsum, TODO, TBD or FIXME is left where readers see it",
  usage: INTENT,
  keywords: /\b(placeholders?|filler|lorem|todos?|tbd|fixme|unfinished)\b/i,
  options,
  phrases: [readSentence],
  describe: ({ only }) => `Report placeholder text in prose: ${only.join(", ")}`,
  create: async ({ options: { only } }) => (await import("./placeholders/find.ts")).placeholderFinder(only),
  summarise: (findings) => `Placeholder text in ${count(findings.length, "place")}`,
  examples: [
    {
      name: "any part of lorem ipsum, once a paragraph",
      intent: INTENT,
      page: "Lorem ipsum dolor sit amet,\nconsectetur adipiscing elit.\n\nReal words.\n\nDuis aute irure dolor in reprehenderit.\n",
      lines: [1, 6],
    },
    {
      name: "markers that a reader sees",
      intent: INTENT,
      page: "---\ntitle: TBD\n---\n\nTODO: explain the tides.\n\n| Price |\n|---|\n| TBD |\n",
      lines: [2, 5, 9],
    },
    {
      name: "code and comments are not prose",
      intent: INTENT,
      page: '<!-- TODO: shorten -->\n\n```c\n// FIXME\nputs("Lorem ipsum dolor sit amet");\n```\n',
      lines: [],
    },
    {
      name: "to speak of a placeholder is not to hold one",
      intent: INTENT,
      page: 'Replace the TODO comment.\n\nSearch for "FIXME".\n\nNever ship lorem ipsum text.\n',
      lines: [],
    },
    {
      name: "only the kind that is named",
      intent: "Find pages that contain lorem ipsum",
      page: "TODO: write this.\n\nLorem ipsum.\n",
      lines: [3],
    },
  ],
});
