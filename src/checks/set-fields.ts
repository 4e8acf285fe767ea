import * as z from "zod/mini";
import { isRecord } from "../core/json.ts";
import { memoize } from "../core/lazy.ts";
import type { Value } from "../site/field-values.ts";
import { type Field, fieldOf } from "../site/fields.ts";
import type { Page } from "../site/page.ts";
import type { Site } from "../site/site.ts";
import { refuseBareFragment } from "./cannot-tell.ts";
import { defineCheck, type Problem } from "./define.ts";
import { quoteField, setFields } from "./field-tools.ts";
import { listOf, text } from "./options.ts";
import { ALL, ANYWHERE, FRONT_MATTER, KEY, PAGES, readIntent, unquoted } from "./phrasing.ts";
import { siteKey } from "./site-key.ts";

const fieldValue = z.union([z.string(), z.number(), z.boolean(), z.null(), z.readonly(z.array(z.string()))]);
const options = z.object({ fields: listOf(z.object({ key: text(), value: fieldValue })) });

/** How the site's other pages write a key. */
interface Habits {
  /** As they spell it, else as typed, unless that was shouted. */
  spell(key: string): string;
  /** The table that a dotted key steps into, if they have one. */
  tableOf(key: string): string | null;
}

const FIELD = "(?:field|key|flag|property)";
const NAME = `(?:the )?(?:${FRONT_MATTER} )?(?:${FIELD} )?(?<key>${KEY})(?: ${FRONT_MATTER})?(?: ${FIELD})?`;
const WORD = String.raw`[^\s"'\x60,\[][^\s,]*`;
const VALUE = String.raw`(?<value>"[^"]*"|'[^']*'|\x60[^\x60]*\x60|\[[^\]]*\]|${WORD}(?: ${WORD}){0,3}?)`;
const PLACE = `(?: (?:in|to) (?:the |their )?${FRONT_MATTER}(?: of ${ALL}${PAGES})?)?${ANYWHERE}`;
const REST = `${PLACE}(?:(?:,? and|,) (?:set )?(?<rest>.+))?`;
const ASSIGNMENTS = [`${NAME}(?: to |: | ?= ?)${VALUE}${REST}`];
const NAMES_A_FIELD = new RegExp(`\\b(?:${FRONT_MATTER}|${FIELD})\\b`, "i");
/** Bare words that describe a value instead of being one. */
const VAGUE =
  /^(something|whatever|match|be|an?|the|its|their|if|when|where|unless|except|for|in|on|under|and|or|but|only|today|now|tomorrow|yesterday|current|latest|empty|blank|nothing|(lower|upper)?-?case|capitals)$/i;
/** "Set tone to friendly" is about the prose, unless the sentence says that it is a field. */
const ABOUT_PROSE = /^(tone|voice|tense|style|spelling|headings?|titles|links|images|dates|units)$/i;

function readValue(text: string): Value | undefined {
  if (/^["']/.test(text)) return /^.(true|false).$/i.test(text) ? /true/i.test(text) : unquoted(text);
  if (text.startsWith("["))
    return (text.slice(1, -1).match(/"[^"]*"|'[^']*'|[^,\s][^,]*/g) ?? []).map((item) => unquoted(item.trim()));
  const bare = unquoted(text);
  if (/^(true|false|yes|no)$/i.test(bare)) return /true|yes/i.test(bare);
  if (/^null$/i.test(bare)) return null;
  if (String(Number(bare)) === bare && Number.isFinite(Number(bare))) return Number(bare);
  if (bare !== text) return bare;
  const words = bare.split(" ");
  const isName = words.length === 1 || words.every((word) => /^\p{Lu}\p{Ll}/u.test(word));
  return isName && !words.some((word) => VAGUE.test(word)) ? bare : undefined;
}

function readAssignments(text: string): Field[] | null {
  const { key, value: written, rest } = readIntent(text, ASSIGNMENTS, / to |[:=]/i) ?? {};
  const value = written === undefined ? undefined : readValue(written);
  const others = rest === undefined ? [] : readAssignments(rest);
  return key === undefined || value === undefined || others === null
    ? null
    : [{ key: unquoted(key), value }, ...others];
}

const shown = ({ key, value }: Field): string => `\`${key}\` to ${JSON.stringify(value)}`;

async function findUnset(page: Page, wanted: readonly Field[], { spell, tableOf }: Habits): Promise<Problem[]> {
  refuseBareFragment(page);
  const fields = wanted
    .filter(({ key, value }) => JSON.stringify(fieldOf(page, key)?.value) !== JSON.stringify(value))
    .map(({ key, value }) => ({ key: fieldOf(page, key)?.key ?? spell(key), value }));
  const [first] = fields;
  if (first === undefined) return [];
  // `sidebar.order: 1` is not `order` under `sidebar`, so a page without that table is left for a person.
  const lacksTable = fields.some(({ key }) => {
    const table = fieldOf(page, key) ? null : tableOf(key);
    return table !== null && !isRecord(fieldOf(page, table)?.value);
  });
  const problems = fields.map(({ key, value }) =>
    fieldOf(page, key) ? `\`${key}\` is not ${JSON.stringify(value)}.` : `The front matter has no \`${key}\`.`,
  );
  return [
    {
      ...(await quoteField(page, first.key)),
      problem: problems.join(" "),
      suggestion: `Set ${fields.map(shown).join(" and ")}.`,
      edits: lacksTable ? [] : await setFields(page, fields),
    },
  ];
}

function habitsOf(site: Site): Habits {
  return {
    spell: memoize((key: string) => {
      const typed = /^\p{Lu}(\P{Lu}*|\P{Ll}*)$/u.test(key) ? key.toLowerCase() : key;
      return siteKey(site, (page) => fieldOf(page, key)?.key) ?? typed;
    }),
    tableOf: memoize((key: string) => {
      const [table = "", inner] = key.split(".");
      if (inner === undefined) return null;
      return siteKey(site, (page) => (isRecord(fieldOf(page, table)?.value) ? table : undefined));
    }),
  };
}

function readSentence(intent: string): z.input<typeof options> | null {
  if (readIntent(intent, [`mark (?:${ALL}${PAGES} |everything )?as (?:an? )?drafts?`], /mark/i)) {
    return { fields: [{ key: "draft", value: true }] };
  }
  const { verb, rest } =
    readIntent(intent, ["(?<verb>set|change|update|add) (?<rest>.+)"], /set|change|update|add/i) ?? {};
  const fields = rest === undefined ? null : readAssignments(rest);
  if (fields === null) return null;
  // "Change colour to color" and "Set the tone to friendly" are about the prose.
  const mayBeProse =
    !/^set$/i.test(verb ?? "") || /^the /i.test(rest ?? "") || fields.some(({ key }) => ABOUT_PROSE.test(key));
  const isField = NAMES_A_FIELD.test(intent) || fields.every(({ value }) => typeof value === "boolean");
  const addsToList = /^add$/i.test(verb ?? "") && !/^\S+(: | ?=)/.test(rest ?? "");
  return (mayBeProse && !isField) || addsToList ? null : { fields };
}

export default defineCheck({
  id: "set-fields",
  description: "Each page's front matter has the given values",
  usage: 'Set the status field to "in review"',
  keywords: /\b(set|mark|front[ -]?matter)\b/i,
  options,
  traits: { fixes: true },
  phrases: [readSentence],
  describe: ({ fields }) => `In the front matter, set ${fields.map(shown).join(" and ").replaceAll("`", "")}`,
  create({ options: { fields }, site }) {
    const habits = habitsOf(site);
    return (page) => findUnset(page, fields, habits);
  },
  summarise: (_, { fields }) => `Set ${fields.map(shown).join(" and ").replaceAll("`", "")}`,
  examples: [
    {
      name: "only the value changes",
      intent: "Set draft to true",
      page: "---\r\ndraft:   false # until launch\r\n---\r\nText",
      lines: [2],
      fixed: "---\r\ndraft:   true # until launch\r\n---\r\nText",
    },
    {
      name: "an included fragment gets no front matter",
      intent: "Set draft to true",
      path: "_includes/note.md",
      page: "Mind the boom.\n",
      lines: [],
    },
    {
      name: "a book's menu gets no front matter",
      intent: "Set draft to true",
      path: "src/SUMMARY.md",
      page: "- [Knots](knots.md)\n",
      lines: [],
    },
    {
      name: "a key that the site nests is never written flat",
      intent: "Set sidebar.hidden to true",
      page: "---\ntitle: Knots\n---\n",
      files: { "other.md": "---\nsidebar:\n  order: 1\n---\n" },
      lines: [1],
    },
    { name: "a page that has the value", intent: "Set draft to true", page: "---\ndraft: true\n---\n", lines: [] },
    {
      name: "a new TOML key goes above the first table",
      intent: "Set draft to true",
      page: '+++\ntitle = "Knots"\n\n[menu]\ndraft = false\n+++\n',
      lines: [1],
      fixed: '+++\ntitle = "Knots"\ndraft = true\n\n[menu]\ndraft = false\n+++\n',
    },
    {
      name: "a string keeps its quotes",
      intent: `Set author to "Ada O'Neill" and weight to 3`,
      page: "---\nauthor: 'Bo'\n---\n",
      lines: [2],
      fixed: "---\nauthor: 'Ada O''Neill'\nweight: 3\n---\n",
    },
    {
      name: "a page without front matter gets some, with the site's spelling of the key",
      intent: "Set noindex to true",
      page: "# Knots\n",
      files: { "other.md": "---\nnoIndex: false\n---\n" },
      lines: [1],
      fixed: "---\nnoIndex: true\n---\n\n# Knots\n",
    },
  ],
});
