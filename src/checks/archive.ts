import * as z from "zod/mini";
import { ifReadable } from "../core/errors.ts";
import { type Field, fieldOf, isBlank } from "../site/fields.ts";
import { findField } from "../site/keys.ts";
import type { Page } from "../site/page.ts";
import type { Site } from "../site/site.ts";
import { refuseBareFragment } from "./cannot-tell.ts";
import { defineCheck, type Problem } from "./define.ts";
import { quoteField, setFields } from "./field-tools.ts";
import { readIntent } from "./phrasing.ts";
import { siteKey } from "./site-key.ts";

const options = z.object({
  /** The rest of the sentence. The check stands only if this reads as a scope. */
  scope: z.optional(z.string()),
  reason: z._default(z.string(), "Part of a campaign to archive pages"),
});

const REASON = `(?:,? (?:with (?:the )?reason|reason|because):? "(?<reason>[^"]+)")?`;
const PATTERNS = [
  `archive (?<all>all(?: of)? |every )?(?<scope>.+?)${REASON}`,
  `mark (?<all>all(?: of)? |every )?(?<scope>.+?) as archived${REASON}`,
];
const REASON_KEY = /^(archived?[_-]?reason|reason[_-]?archived)$/i;

const SITE_CODE =
  /^(?!\.github\/).*\.(?:[cm]?[jt]sx?|astro|vue|svelte|html?|njk|liquid|jinja|py|rb|go|ya?ml|toml|graphql)$/i;

function isRead(key: string, { files }: Site): boolean {
  const namesKey = (path: string): boolean => files.read(path).toString().toLowerCase().includes(key.toLowerCase());
  return files.paths.some((path) => SITE_CODE.test(path) && ifReadable(() => namesKey(path)));
}

async function findUnarchived(page: Page, key: string, reason: string): Promise<Problem[]> {
  refuseBareFragment(page);
  const value = fieldOf(page, key)?.value;
  if (!isBlank(value) && !/^(false|no|off|0)$/i.test(String(value))) return [];
  const emptyReasons = Object.entries(page.frontMatter?.data ?? {}).filter(
    ([name, given]) => REASON_KEY.test(name) && isBlank(given),
  );
  const fields: Field[] = [{ key, value: true }, ...emptyReasons.map(([name]) => ({ key: name, value: reason }))];
  return [
    {
      ...(await quoteField(page, key)),
      problem: "The page is not archived.",
      suggestion: `Set \`${key}\` to true${emptyReasons.map(([name]) => ` and fill in \`${name}\``).join("")}.`,
      edits: await setFields(page, fields),
    },
  ];
}

function readSentence(intent: string): z.input<typeof options> | null {
  const { scope, reason, all = "" } = readIntent(intent, PATTERNS, /archive/i) ?? {};
  if (scope === undefined) return null;
  return { scope, reason: reason ?? `Part of a campaign to archive ${all.toLowerCase()}${scope}` };
}

export default defineCheck({
  id: "archive",
  description: "Each page in scope is marked as archived in its front matter",
  usage: "Archive all pages in docs/old",
  keywords: /\barchiv/i,
  options,
  traits: { fixes: true, onRequest: true },
  phrases: [readSentence],
  describe: ({ reason }) =>
    `Archive each page by the site's own front-matter key, and fill an empty reason with "${reason}"`,
  create({ options: { reason }, site, log }) {
    const ownKey = (page: Page): string | undefined =>
      findField(page.frontMatter?.data ?? {}, "archived", site.config)?.key;
    const usualKey = site.config.keys.archived[0] ?? siteKey(site, ownKey) ?? "archived";
    const notes = isRead(usualKey, site)
      ? []
      : [
          `No template, script or setting seems to read "${usualKey}", so archived pages may stay as they are on the site. To take a page down, retire it.`,
        ];
    for (const note of notes) log.warn(note);
    return async (page) =>
      (await findUnarchived(page, ownKey(page) ?? usualKey, reason)).map((problem) => ({ ...problem, notes }));
  },
  summarise: () => "Archive this page",
  examples: [
    {
      name: "the page's own flag and reason",
      intent: 'Archive all pages with the reason "Boats: sold"',
      page: "---\nisArchived: false\narchivedreason: null\n---\n",
      lines: [2],
      fixed: '---\nisArchived: true\narchivedreason: "Boats: sold"\n---\n',
    },
    {
      name: "a page without the flag takes the site's",
      intent: "Archive all pages",
      page: "---\ntitle: Oars\n---\n",
      files: { "other.md": "---\nisArchived: false\n---\n" },
      lines: [1],
      fixed: "---\ntitle: Oars\nisArchived: true\n---\n",
    },
    {
      name: "an archived page is passed over",
      intent: "Archive all pages",
      page: "---\narchived: true\narchivedreason:\n---\n",
      lines: [],
    },
  ],
});
