import * as z from "zod/mini";
import { someOf } from "../core/text.ts";
import { fieldOf, isBlank } from "../site/fields.ts";
import type { Page } from "../site/page.ts";
import { CannotTell, refuseBareFragment } from "./cannot-tell.ts";
import { defineCheck, type Problem } from "./define.ts";
import { quoteField } from "./field-tools.ts";
import { listOf, text } from "./options.ts";
import { ALL, ANYWHERE, FIND, FRONT_MATTER, KEY, PAGES, readIntent, unquoted } from "./phrasing.ts";

const options = z.object({
  /** With none, any front matter will do. */
  keys: z._default(listOf(text()), []),
});

const ITEM = `(?:an? |the )?${KEY}`;
const KEYS = `(?<keys>${ITEM}(?:(?:,? (?:and|or|&) |, ?)${ITEM})*)`;
const FIELDS = "(?:fields?|keys?|propert(?:y|ies))";
const IN_FRONT_MATTER = `(?: ${FIELDS})? (?:(?:in|from) (?:the |their |its )?)?${FRONT_MATTER}(?: ${FIELDS})?`;
const MUST_HAVE = `(?:(?:ensure|make sure|check|verify|require)(?: that)? ${ALL}${PAGES} (?:has|have|to have)|${ALL}${PAGES} (?:(?:must|should) have|needs?))`;
const LACKING = `${FIND} ${ALL}${PAGES} (?:(?:that |which )?(?:(?:are |is )?missing|lacks?|ha(?:ve|s) no|do(?:es)?(?: not|n't) have)|lacking|without|with no|with (?:an? )?missing)`;
const LEAD = `(?:require|${MUST_HAVE}|${LACKING}|${FIND} missing)`;
/** Keys that mean front matter even if the sentence does not say so. "Pages without examples" does not. */
const USUAL = "(?:an? )?(?:title|description|date|author|tags|slug|keywords)";
const PATTERNS = [
  `${LEAD} (?:the )?${FRONT_MATTER}${ANYWHERE}`,
  `${LEAD} (?:the )?${FRONT_MATTER}(?: ${FIELDS}| with| to have)?:? ${KEYS}(?: ${FIELDS})?${ANYWHERE}`,
  `${LEAD} ${KEYS}${IN_FRONT_MATTER}(?: of ${ALL}${PAGES})?${ANYWHERE}`,
  `${LEAD} (?:the )?${FRONT_MATTER}:? (?<keys>${USUAL}(?: ${USUAL})+)`,
  `${LEAD} (?<keys>${USUAL}(?:(?:,? (?:and|or) |, ?)${USUAL})*)(?: ${FIELDS})?${ANYWHERE}`,
];

const REDIRECTS = ["redirect_to", "redirect_url", "redirect"];

async function findMissing(page: Page, keys: readonly string[]): Promise<Problem[]> {
  refuseBareFragment(page);
  if (REDIRECTS.some((key) => fieldOf(page, key))) throw new CannotTell("It only redirects to another page");
  if (page.frontMatter === null && keys.length === 0)
    return [{ problem: "The page has no front matter.", suggestion: "Add front matter." }];
  const findings = keys.map(async (key): Promise<Problem[]> => {
    const field = fieldOf(page, key);
    if (field === null)
      return [{ problem: `The front matter has no \`${key}\`.`, suggestion: `Add \`${key}\` to the front matter.` }];
    if (!isBlank(field.value)) return [];
    return [
      {
        ...(await quoteField(page, field.key)),
        problem: `The front matter's \`${key}\` is empty.`,
        suggestion: `Give \`${key}\` a value.`,
      },
    ];
  });
  return (await Promise.all(findings)).flat();
}

function readSentence(intent: string): z.input<typeof options> | null {
  const read = readIntent(intent, PATTERNS, new RegExp(`${FRONT_MATTER}|${USUAL}`, "i"));
  if (read === null) return null;
  // "Missing a or b" requires both, but "require a or b" is content with one.
  if (/ or /i.test(read.keys ?? "") && !/\b(missing|lack|without|no\b)/i.test(intent)) return null;
  const keys = (read.keys?.split(/[ ,]+/) ?? []).filter((word) => !/^(and|or|&|an?|the)$/i.test(word)).map(unquoted);
  if (keys.some((key) => /^(valid|correct|complete|good|proper|consistent|fields?|keys?)$/i.test(key))) return null;
  return { keys: [...new Set(keys)] };
}

export default defineCheck({
  id: "require-fields",
  description: "Each page's front matter has the given keys",
  usage: "Require front matter title, description",
  keywords: /\b(require|front[ -]?matter|metadata)\b/i,
  options,
  traits: { onRequest: true },
  phrases: [readSentence],
  describe: ({ keys }) =>
    keys.length === 0
      ? "Report pages without front matter"
      : `Report pages whose front matter lacks any of: ${keys.join(", ")}`,
  create:
    ({ options: { keys } }) =>
    async (page) =>
      (await findMissing(page, keys)).sort((a, b) => (a.line ?? 1) - (b.line ?? 1)),
  summarise(findings, { keys }) {
    const lacking = keys.filter((key) => findings.some(({ problem }) => problem.includes(`\`${key}\``)));
    return lacking.length === 0 ? "No front matter" : `Front matter lacks ${someOf(lacking)}`;
  },
  examples: [
    {
      name: "a missing key and an empty one",
      intent: "Require front matter title, description",
      page: '---\nauthor: Ada\ntitle: ""\n---\n',
      lines: [1, 3],
    },
    {
      name: "false and 0 are values, and letter case does not matter",
      intent: "Every page must have Draft and weight in its front matter",
      page: "+++\ndraft = false\nweight = 0\n+++\n",
      lines: [],
    },
    {
      name: "a dot is part of a key, or steps into a table",
      intent: "Require front matter ms.date and sidebar.order",
      page: "---\nms.date: 1/13/2024\nsidebar:\n  order: 2\n---\n",
      lines: [],
    },
    {
      name: "a redirect needs no title",
      intent: "Require front matter title",
      page: "---\nredirect_to: /knots/\n---\n",
      lines: [],
    },
    { name: "no front matter at all", intent: "Find pages without front matter", page: "# Knots\n", lines: [1] },
  ],
});
