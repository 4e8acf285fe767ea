import { posix } from "node:path";
import type { PageLine } from "../../code/page-lines.ts";
import type { Site } from "../../site/site.ts";

/** A page's request for a file, or for part of one. */
export interface Include {
  readonly line: PageLine;
  readonly path: string;
  readonly region?: string;
  /** Each range's first line and, unless it runs to the end, its last. Counted from 1. */
  readonly ranges?: readonly (readonly number[])[];
}

/** One generator's way to include a file. */
export interface IncludeSyntax {
  /** In the text of every page that uses it. */
  readonly cue: RegExp;
  readonly ignoresCase?: boolean;
  includesIn(lines: readonly PageLine[]): Include[];
  /** The paths at which the generator may find the file. None if this repository cannot tell. */
  placesOf(path: string, page: string, site: Site): string[] | Promise<string[]>;
  /** The names by which a file's regions can be asked for. */
  regionsIn(text: string): string[];
}

/** The nearest folder above a page that holds one of some files, with that file's path. */
export function nearestFile(
  site: Site,
  page: string,
  names: readonly string[],
): { folder: string; path: string } | null {
  for (let folder = posix.dirname(page); ; folder = posix.dirname(folder)) {
    const path = names.map((name) => posix.join(folder, name)).find((candidate) => site.has(candidate));
    if (path) return { folder, path };
    if (folder === ".") return null;
  }
}

/** `2:5,9` or `2-5,9`. */
export function rangesIn(text: string): number[][] {
  return text.split(",").map((range) => (range.match(/\d+/g) ?? []).map(Number));
}

export function capturesIn(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].flatMap((match) => match.slice(1).filter(Boolean));
}
