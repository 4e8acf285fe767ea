// What a good fix sometimes does, and a bad one often. It is allowed, and its PR asks for a close review.
import { isDeepStrictEqual } from "node:util";
import { unique } from "../../../core/collections.ts";
import { count, someOf } from "../../../core/text.ts";
import { lineAt } from "../../../site/edits.ts";
import type { Page } from "../../../site/page.ts";
import type { Finding } from "../../finding.ts";
import { withoutEntities } from "./active-content.ts";
import { changedLines } from "./changed-lines.ts";
import { newComponents } from "./mdx-code.ts";
import type { ParsedPage } from "./nodes.ts";
import { linesElsewhere, lostAddresses, lostNumbers, untouchedQuotes } from "./reach.ts";
import { reportedLines } from "./reported-lines.ts";
import { surplus } from "./surplus.ts";

/** A deletion is large past this many words, or past this share of a page that is not tiny. */
const LARGE = { words: 150, share: 1 / 3, leastWords: 30 };
const ADDRESS_KEY =
  /^(?:u?id|slug|permalink|ur[il]|path|route|alias(?:es)?|redirect\w*|canonical\w*|draft|published)$/i;
/** Chinese and Japanese have no spaces, so each character counts as a word. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}]+/gu;
/** Hugo's shortcodes, and the tags of Liquid and its kin. */
const TEMPLATE_TAG = /(?:\{\{[<%]|\{%-?)\s*(\/?[a-z][\w/-]*)/gi;
const COMMENT = /<!--.*?-->|\{\/\*.*?\*\/\}/gs;
const HOST =
  /(?:(?:https?|ftps?|wss?):\/\/|(?<=[("'=])\/\/|\b(?=www\.))(?:[^\s/@]+@)?([\p{L}\d-]+(?:\.[\p{L}\d-]+)+)/giu;

export interface Grounds {
  readonly findings: readonly Finding[];
  /** What people and searches said about the page. The fix may use the hosts and components that this names. */
  readonly said: string;
}

/** Each is a sentence for the reviewer. */
export function risksOf(before: ParsedPage, after: ParsedPage, { findings, said }: Grounds): string[] {
  const [old, edited] = [before.page, after.page];
  const changes = changedLines(old.text, edited.text);
  const keys = changedKeys(old, edited);
  // A finding in the text may call for a key, as when a page is to be archived.
  const callsForKeys = ({ suggestion }: Finding): boolean =>
    keys.length > 0 && keys.every((key) => suggestion.toLowerCase().includes(key.toLowerCase()));
  const frontMatter = Array.from({ length: lineAt(old.text, old.bodyStart) }, (_, line) => line);
  const reported = reportedLines(old, findings).map(({ finding, lines }) => ({
    finding,
    lines: callsForKeys(finding) ? [...lines, ...frontMatter] : lines,
  }));
  // Without a quote, a finding is about the page as a whole.
  const arePlacesKnown = findings.length > 0 && findings.every(({ quote }) => quote !== "");
  return [
    largeDeletion(old, edited),
    arePlacesKnown && listing("It edits lines far from any finding", linesElsewhere(old, changes, reported)),
    arePlacesKnown && listing("It changes numbers that no finding quotes", lostNumbers(changes, findings)),
    arePlacesKnown && listing("It changes links that no finding quotes", lostAddresses(changes, findings)),
    listing("It makes no edit at or beside", untouchedQuotes(changes, reported)),
    listing("It names hosts that neither the page, the issue nor a search did", newHosts(edited, old.text, said)),
    listing(
      "It changes keys that decide the page's address",
      keys.filter((key) => ADDRESS_KEY.test(key)),
    ),
    listing(
      "It uses components that the page does not import",
      newComponents(before, after).filter((name) => !said.includes(name)),
    ),
    listing("It adds or removes template tags", changedTemplateTags(old, edited)),
  ].filter((risk) => risk !== false);
}

function listing(risk: string, items: readonly string[]): string | false {
  return items.length > 0 && `${risk}: ${someOf(unique(items))}.`;
}

/** To a reader, text that is commented out is deleted. */
function largeDeletion(before: Page, after: Page): string | false {
  const [text, edited] = [before.text.replace(COMMENT, ""), after.text.replace(COMMENT, "")];
  const changes = changedLines(text, edited);
  const wordsIn = (lines: readonly string[]): string[] => lines.join("\n").match(WORD) ?? [];
  const lost = Math.max(0, ...changes.map(({ removed, added }) => surplus(wordsIn(removed), wordsIn(added)).length));
  const net =
    wordsIn(changes.flatMap(({ removed }) => removed)).length - wordsIn(changes.flatMap(({ added }) => added)).length;
  const [deleted, all] = [Math.max(lost, net), wordsIn([text]).length];
  const isLarge = deleted > Math.min(LARGE.words, Math.max(LARGE.leastWords, all * LARGE.share));
  return isLarge && `It deletes ${count(deleted, "word")} of the page's ${count(all, "word")}.`;
}

/** By name. One that the site lacks, or a pair that has lost its half, fails the build. */
function changedTemplateTags(before: Page, after: Page): string[] {
  const [old = [], edited = []] = [before, after].map(({ text }) =>
    Array.from(text.matchAll(TEMPLATE_TAG), ([, name = ""]) => name),
  );
  return [...surplus(edited, old), ...surplus(old, edited)];
}

function newHosts({ text }: Page, ...sources: readonly string[]): string[] {
  const plain = (host: string): string => host.toLowerCase().replace(/^www\./, "");
  const known = new Set(
    (withoutEntities(sources.join(" ")).match(/(?<![\p{L}\d-])[\p{L}\d-]+(?:\.[\p{L}\d-]+)+/gu) ?? []).map(plain),
  );
  return Array.from(withoutEntities(text).matchAll(HOST), ([, host = ""]) => plain(host)).filter(
    (host) => !known.has(host),
  );
}

function changedKeys(before: Page, after: Page): string[] {
  const [old, edited] = [before.frontMatter?.data ?? {}, after.frontMatter?.data ?? {}];
  return Object.keys({ ...old, ...edited }).filter((key) => !isDeepStrictEqual(old[key], edited[key]));
}
