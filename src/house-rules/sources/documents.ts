import pLimit from "p-limit";
import { InputError, messageOf, UnreadablePage } from "../../core/errors.ts";
import { decodeText, type FileSource } from "../../core/files.ts";
import { isUsableGlob, literalGlob } from "../../core/globs.ts";
import type { Log } from "../../core/log.ts";
import type { Model } from "../../model/model.ts";
import { parsePage } from "../../site/parse-page.ts";
import type { Candidate } from "../candidate.ts";
import { cleanText } from "../clean-text.ts";
import { scopeMatcher } from "../globs.ts";
import { outlineOf } from "../outline.ts";
import { hasDecision, recordCandidates } from "./decision-record.ts";
import { topicsOf } from "./passages.ts";
import { type Guide, hasRuleAsHeading, plainRules } from "./style-guide.ts";
import { type Replacement, replacementsIn, withoutAmbiguous } from "./word-list.ts";

export interface Documents {
  readonly candidates: readonly Candidate[];
  readonly replacements: readonly Replacement[];
  /** The sections of style guides that gave neither. */
  readonly passedOver: readonly { readonly path: string; readonly line: number; readonly heading: string }[];
}

interface Readers {
  readonly model: Model | null;
  readonly log: Log;
}

const MARKDOWN = /\.(?:md|mdx|markdown)$/i;
const GUIDE =
  /(?:^|\/)(?:[\w-]{0,40}style[-_ ]?guides?|(?:docs?|house|writing|editorial)[-_ ](?:style|guide|guidelines|conventions)|style|terminology|word[-_ ]?list)(?:\/|\.\w+$)/i;
const RECORD =
  /(?:^|\/)(?:adrs?|(?:architecture[-_ ])?decisions|(?:architecture[-_ ])?decision[-_ ](?:records|log))\/|(?:^|\/)adr[-_]?\d[^/]*$/i;
const CONTRIBUTING = /(?:^|\/)contributing\.\w+$/i;
const ABOUT_WRITING =
  /^(?!.*\b(?:cod(?:e|ing)|commit|tests?|git)\b).*\b(?:style|writing|tone|voice|grammar|terminology|spelling)\b/i;
const NOT_A_SOURCE = /(?:^|\/)(?:node_modules|vendor|third[-_]party)\/|template[^/]*$|^\.github\/ContentHawk\//i;
/** A guide in such a folder speaks for the folder above. */
const ABOUT_THE_SITE = /^\.|style|contribut|communit|^(?:about|meta|internal|guides?|guidelines|handbook|reference)$/i;
const DOCUMENTS_IN_FLIGHT = 8;

/** The style guides and decision records that go by their usual names. */
function isRuleDocument(path: string): boolean {
  return [GUIDE, RECORD, CONTRIBUTING].some((name) => name.test(path)) && !NOT_A_SOURCE.test(path);
}

/** Reads the style guides and decision records that `globs` name, or else those with the usual names. */
export async function readDocuments(files: FileSource, globs: readonly string[], readers: Readers): Promise<Documents> {
  const pages = files.paths.filter((path) => MARKDOWN.test(path));
  const all = await pLimit(DOCUMENTS_IN_FLIGHT).map(choose(pages, globs), (path) =>
    readDocument(path, files, pages, readers),
  );
  return {
    candidates: all.flatMap(({ candidates = [] }) => candidates),
    replacements: withoutAmbiguous(all.flatMap(({ replacements = [] }) => replacements)),
    passedOver: all.flatMap(({ passedOver = [] }) => passedOver),
  };
}

function choose(pages: readonly string[], guides: readonly string[]): string[] {
  if (guides.length === 0) return pages.filter(isRuleDocument);
  if (!guides.every(isUsableGlob))
    throw new InputError("The guides' globs are too intricate. Split them into simpler ones.");
  const chosen = pages.filter(scopeMatcher(guides));
  if (chosen.length > 0) return chosen;
  throw new InputError(
    `No Markdown file on the default branch matches "${guides.join(", ")}". Check the path, and commit the guide.`,
  );
}

/** A document that cannot be read is a warning, and stops no other. */
async function readDocument(
  path: string,
  files: FileSource,
  pages: readonly string[],
  readers: Readers,
): Promise<Partial<Documents>> {
  let guide: Guide;
  try {
    const page = parsePage(path, cleanText(decodeText(files.read(path), path)));
    const sections = await outlineOf(page, { addresses: false });
    if (RECORD.test(path) || hasDecision(sections))
      return { candidates: recordCandidates(page, sections, (name) => globOf(name, pages)) };
    const relevant = CONTRIBUTING.test(path)
      ? sections.filter(({ headings }) => headings.some((heading) => ABOUT_WRITING.test(heading)))
      : sections;
    guide = { path, governs: governedBy(path, pages), topics: topicsOf(relevant) };
  } catch (error) {
    readers.log.warn(
      `No rule is taken from ${path}: ${error instanceof UnreadablePage ? error.reason : messageOf(error)}`,
    );
    return {};
  }
  return readGuide(guide, readers);
}

async function readGuide(guide: Guide, { model, log }: Readers): Promise<Documents> {
  const { path } = guide;
  const worded = model && (await (await import("./ask-for-rules.ts")).askForRules(guide, model, log));
  const topics = guide.topics.map((topic) => ({
    ...topic,
    rules: worded?.get(topic) ?? plainRules(guide, topic),
    // A table under a rule shows examples of that rule.
    pairs: replacementsIn(path, [...topic.passages, ...(hasRuleAsHeading(topic) ? [] : topic.rows)]),
  }));
  return {
    candidates: topics.flatMap(({ rules }) => rules),
    replacements: topics.flatMap(({ pairs }) => pairs),
    passedOver: topics
      .filter(
        ({ passages, rows, rules, pairs }) => passages.length + rows.length > 0 && rules.length + pairs.length === 0,
      )
      .map(({ heading }) => ({ path, line: heading.line, heading: heading.text })),
  };
}

function governedBy(guide: string, pages: readonly string[]): string {
  const folders = guide.split("/").slice(0, -1);
  const aside = folders.findIndex((folder) => ABOUT_THE_SITE.test(folder));
  const home = folders.slice(0, aside < 0 ? undefined : aside).join("/");
  const hasPages = pages.some((path) => path.startsWith(`${home}/`) && !isRuleDocument(path) && path !== guide);
  return hasPages ? `${literalGlob(home)}/**` : "**";
}

/** The glob for a folder of pages that a record names in code, such as `docs/api/`. */
function globOf(name: string, pages: readonly string[]): string | null {
  const folder = name.replace(/^\.?\/|\/\*{0,2}$/g, "");
  return name.includes("/") && pages.some((path) => path.startsWith(`${folder}/`)) ? `${literalGlob(folder)}/**` : null;
}
