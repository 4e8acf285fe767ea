// What a good fix sometimes does, and a bad one often. It is allowed, and its PR asks for a close review.
import { isDeepStrictEqual } from "node:util";
import { unique } from "../../../core/collections.ts";
import { clip, count, oneLine, someOf } from "../../../core/text.ts";
import { lineAt } from "../../../site/edits.ts";
import type { Page } from "../../../site/page.ts";
import { headingsOf } from "../../../site/sections.ts";
import type { Finding } from "../../finding.ts";
import { type ChangedLines, changedLines } from "./changed-lines.ts";
import { newComponents } from "./mdx-code.ts";
import type { ParsedPage } from "./nodes.ts";
import { type Reported, reportedLines } from "./reported-lines.ts";
import { surplus } from "./surplus.ts";

/** A deletion is large past this many words, or past this share of a page that is not tiny. */
const LARGE = { words: 150, share: 1 / 3, leastWords: 30 };
/** The next paragraph is beside a quote. Within a long section, twenty lines away is elsewhere. */
const BESIDE_LINES = 2;
const NEAR_LINES = 20;
const ADDRESS_KEY =
  /^(?:u?id|slug|permalink|ur[il]|path|route|alias(?:es)?|redirect\w*|canonical\w*|draft|published)$/i;
/** Chinese and Japanese have no spaces, so each character counts as a word. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}]+/gu;
const NUMBER = /\d+(?:[.,]\d+)*/g;
const HOST = /(?:https?:\/\/|(?<=[("'=])\/\/|\b(?=www\.))(?:[^\s/@]+@)?([\p{L}\d-]+(?:\.[\p{L}\d-]+)+)/giu;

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
    largeDeletion(old, changes),
    arePlacesKnown && listing("It edits lines far from any finding", linesElsewhere(old, changes, reported)),
    arePlacesKnown && listing("It changes numbers that no finding quotes", lostNumbers(changes, findings)),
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
  ].filter((risk) => risk !== false);
}

function listing(risk: string, items: readonly string[]): string | false {
  return items.length > 0 && `${risk}: ${someOf(unique(items))}.`;
}

function largeDeletion({ text }: Page, changes: readonly ChangedLines[]): string | false {
  const wordsIn = (lines: readonly string[]): string[] => lines.join("\n").match(WORD) ?? [];
  const lost = Math.max(0, ...changes.map(({ removed, added }) => surplus(wordsIn(removed), wordsIn(added)).length));
  const net =
    wordsIn(changes.flatMap(({ removed }) => removed)).length - wordsIn(changes.flatMap(({ added }) => added)).length;
  const [deleted, all] = [Math.max(lost, net), wordsIn([text]).length];
  const isLarge = deleted > Math.min(LARGE.words, Math.max(LARGE.leastWords, all * LARGE.share));
  return isLarge && `It deletes ${count(deleted, "word")} of the page's ${count(all, "word")}.`;
}

function linesElsewhere(page: Page, changes: readonly ChangedLines[], reported: readonly Reported[]): string[] {
  const starts = [page.bodyStart, ...Array.from(headingsOf(page), ({ start }) => start)];
  const sectionLines = starts.map((start) => lineAt(page.text, start));
  const sectionOf = (line: number): number => sectionLines.findLastIndex((start) => start <= line);
  const quoted = unique(reported.flatMap(({ lines }) => lines));
  const isNear = (line: number): boolean =>
    quoted.some((other) => Math.abs(other - line) <= NEAR_LINES && sectionOf(other) === sectionOf(line));
  return changes
    .filter(({ first, last, removed }) =>
      removed.length === 0
        ? !isNear(first) && !isNear(last + 1)
        : removed.some((text, offset) => text.trim() !== "" && !isNear(first + offset)),
    )
    .map(({ first, last }) => (first === last ? `${Math.max(1, first)}` : `${first}-${last}`));
}

function lostNumbers(changes: readonly ChangedLines[], findings: readonly Finding[]): string[] {
  const numbersIn = (lines: readonly string[]): string[] =>
    lines.flatMap((line) => line.replace(/^[\s>]*\d+[.)]\s/, "").match(NUMBER) ?? []);
  const quoted = new Set(findings.flatMap(({ quote }) => quote.match(NUMBER) ?? []));
  const [removed, added] = [changes.flatMap(({ removed }) => removed), changes.flatMap(({ added }) => added)];
  return surplus(numbersIn(removed), numbersIn(added)).filter((number) => !quoted.has(number));
}

function untouchedQuotes(changes: readonly ChangedLines[], reported: readonly Reported[]): string[] {
  const isTouched = (line: number): boolean =>
    changes.some(({ first, last }) => line >= first - BESIDE_LINES && line <= last + BESIDE_LINES);
  return reported
    .filter(({ finding, lines }) => finding.quote !== "" && !lines.some(isTouched))
    .map(({ finding: { line, quote } }) => `"${clip(oneLine(quote), 60)}" (line ${line})`);
}

function newHosts({ text }: Page, ...sources: readonly string[]): string[] {
  const plain = (host: string): string => host.toLowerCase().replace(/^www\./, "");
  const known = new Set((sources.join(" ").match(/(?<![\p{L}\d-])[\p{L}\d-]+(?:\.[\p{L}\d-]+)+/gu) ?? []).map(plain));
  return Array.from(text.matchAll(HOST), ([, host = ""]) => plain(host)).filter((host) => !known.has(host));
}

function changedKeys(before: Page, after: Page): string[] {
  const [old, edited] = [before.frontMatter?.data ?? {}, after.frontMatter?.data ?? {}];
  return Object.keys({ ...old, ...edited }).filter((key) => !isDeepStrictEqual(old[key], edited[key]));
}
