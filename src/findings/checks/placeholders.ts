import { count } from "../../base/text.ts";
import type { Check } from "./check.ts";
import { ALL, ANYWHERE, FIND, PAGES, readIntent } from "./phrasing.ts";

export interface PlaceholdersSpec {
  readonly kind: "placeholders";
  /** The ones that the intent names, if it does not ask for all. */
  readonly only?: readonly string[];
}

const NAMES = ["lorem ipsum", "TODO", "TBD", "FIXME"];
const GENERAL = "(?:placeholders?|filler|dummy)";
const NAMED = `["']?(?:lorem[ -]ipsum|todo|tbd|fixme)s?["']?`;
const ITEM = `(?:left-?over )?(?:${NAMED}(?: ${GENERAL})?|${GENERAL})(?: (?:text|content|copy|markers?|notes?))?`;
const LIST = `${ITEM}(?:(?:,? (?:and|or) |, |/)${ITEM}){0,5}`;
const HOLDERS = `(?:${PAGES} (?:with|containing|(?:that|which) (?:still )?(?:contains?|ha(?:ve|s))) )?`;
const PATTERN = `${FIND} ${ALL}${HOLDERS}(?<items>${LIST})(?:,? (?:like|such as) ${LIST}| \\(${LIST}\\))?${ANYWHERE}`;
const CUE = new RegExp(`${GENERAL}|${NAMED}`, "i");
const INTENT = "Find placeholder text";

export const placeholdersCheck: Check<PlaceholdersSpec> = {
  kind: "placeholders",
  fixes: false,
  recognise(intent) {
    const items = readIntent(intent, [PATTERN], CUE)?.items?.toLowerCase().replace("lorem-", "lorem ");
    if (!items) return null;
    const wantsAll = new RegExp(`(?:^|, |/| and | or )(?:left-?over )?${GENERAL}`).test(items);
    if (wantsAll) return { kind: "placeholders" };
    return { kind: "placeholders", only: NAMES.filter((name) => items.includes(name.toLowerCase())) };
  },
  describe: ({ only = NAMES }) => `Report placeholder text in prose: ${only.join(", ")}`,
  finder: async (spec) => (await import("./placeholders/find.ts")).placeholderFinder(spec),
  summarise: (_, findings) => `Placeholder text in ${count(findings.length, "place")}`,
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
};
