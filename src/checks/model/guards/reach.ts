// Whether a fix's edits are where its findings are.
import { unique } from "../../../core/collections.ts";
import { clip, oneLine } from "../../../core/text.ts";
import { lineAt } from "../../../site/edits.ts";
import type { Page } from "../../../site/page.ts";
import { headingsOf } from "../../../site/sections.ts";
import type { Finding } from "../../finding.ts";
import type { ChangedLines } from "./changed-lines.ts";
import type { Reported } from "./reported-lines.ts";
import { surplus } from "./surplus.ts";

/** The next paragraph is beside a quote. Within a long section, twenty lines away is elsewhere. */
const BESIDE_LINES = 2;
const NEAR_LINES = 20;
const NUMBER = /\d+(?:[.,]\d+)*/g;
const ADDRESS = /https?:\/\/[^\s<>"'`)\]]*[\w/]/g;

export function linesElsewhere(page: Page, changes: readonly ChangedLines[], reported: readonly Reported[]): string[] {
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

export function lostNumbers(changes: readonly ChangedLines[], findings: readonly Finding[]): string[] {
  const numbersIn = (lines: readonly string[]): string[] =>
    lines.flatMap((line) => line.replace(/^[\s>]*\d+[.)]\s/, "").match(NUMBER) ?? []);
  const quoted = new Set(findings.flatMap(({ quote }) => quote.match(NUMBER) ?? []));
  const [removed, added] = [changes.flatMap(({ removed }) => removed), changes.flatMap(({ added }) => added)];
  return surplus(numbersIn(removed), numbersIn(added)).filter((number) => !quoted.has(number));
}

/** Nothing checks a link to another site, and a word that is replaced everywhere may be part of one. */
export function lostAddresses(changes: readonly ChangedLines[], findings: readonly Finding[]): string[] {
  const addressesIn = (side: "removed" | "added"): string[] =>
    changes.flatMap((change) => change[side]).flatMap((line) => line.match(ADDRESS) ?? []);
  const isQuoted = (address: string): boolean =>
    findings.some(({ quote }) => quote.includes(address) || (/[./]/.test(quote) && address.includes(quote)));
  return surplus(addressesIn("removed"), addressesIn("added")).filter((address) => !isQuoted(address));
}

export function untouchedQuotes(changes: readonly ChangedLines[], reported: readonly Reported[]): string[] {
  const isTouched = (line: number): boolean =>
    changes.some(({ first, last }) => line >= first - BESIDE_LINES && line <= last + BESIDE_LINES);
  return reported
    .filter(({ finding, lines }) => finding.quote !== "" && !lines.some(isTouched))
    .map(({ finding: { line, quote } }) => `"${clip(oneLine(quote), 60)}" (line ${line})`);
}
