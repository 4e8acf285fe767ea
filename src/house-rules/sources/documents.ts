import pLimit from "p-limit";
import { InputError, messageOf } from "../../core/errors.ts";
import { decodeText, type FileSource } from "../../core/files.ts";
import type { Log } from "../../core/log.ts";
import { parsePage } from "../../site/parse-page.ts";
import type { Candidate } from "../candidate.ts";
import { cleanText } from "../clean-text.ts";
import { isUsableGlob, literalGlob, scopeMatcher } from "../globs.ts";
import { outlineOf } from "../outline.ts";
import { hasDecision, recordCandidates } from "./decision-record.ts";
import { guideCandidates } from "./style-guide.ts";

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

/** A document that cannot be read is a warning, and stops no other. */
export async function documentCandidates(files: FileSource, guides: readonly string[], log: Log): Promise<Candidate[]> {
  const pages = files.paths.filter((path) => MARKDOWN.test(path));
  const found = await pLimit(DOCUMENTS_IN_FLIGHT).map(choose(pages, guides), (path) =>
    candidatesOf(path, files, pages).catch((error) => {
      log.warn(`No rule is taken from ${path}: ${messageOf(error)}`);
      return [];
    }),
  );
  return found.flat();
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

async function candidatesOf(path: string, files: FileSource, pages: readonly string[]): Promise<Candidate[]> {
  const page = parsePage(path, cleanText(decodeText(files.read(path), path)));
  const sections = await outlineOf(page, { addresses: false });
  if (RECORD.test(path) || hasDecision(sections))
    return recordCandidates(page, sections, (name) => globOf(name, pages));
  const relevant = CONTRIBUTING.test(path)
    ? sections.filter(({ headings }) => headings.some((heading) => ABOUT_WRITING.test(heading)))
    : sections;
  return guideCandidates(path, relevant, [governedBy(path, pages)]);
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
