import { isUtf8 } from "node:buffer";
import { UnreadablePage } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { type Fenced, findFrontMatter } from "./front-matter/fences.ts";
import { PastLimit } from "./front-matter/limits.ts";
import { readFrontMatter } from "./front-matter/read.ts";
import type { FrontMatter, Page, PageFacts } from "./page.ts";

const YAML_FENCE = Buffer.from("\n---");
const TOML_FENCE = Buffer.from("\n+++");
const LINE_FEED = 10;
const LFS_POINTER = /^version https:\/\/(?:git-lfs|hawser)\.github\.com\/spec\/v1\r?\n(?:oid |ext-)/;
/** Git LFS takes no larger file for a pointer. */
const LFS_POINTER_BYTES = 1024;

/** Throws `UnreadablePage` past a limit, and so does the first reading of `frontMatter`. */
export function parsePage(path: string, text: string): Page {
  checkSize(path, "it", text, LIMITS.pageBytes);
  return new LazyPage(path, text);
}

/** With `facts`, the front matter is taken from there, and not parsed again. */
export function decodePage(path: string, bytes: Buffer, facts?: () => PageFacts): Page {
  checkBytes(path, bytes);
  return new LazyPage(path, bytes.toString(), facts);
}

/** The page up to the line that seems to close its front matter. If it has any, that is the whole page's. */
export function decodeHead(path: string, bytes: Buffer): Page {
  checkBytes(path, bytes);
  const closing = bytes.indexOf(bytes[0] === TOML_FENCE[1] ? TOML_FENCE : YAML_FENCE);
  const end = closing === -1 ? 0 : bytes.indexOf(LINE_FEED, closing + 1) + 1;
  return new LazyPage(path, bytes.toString("utf8", 0, end));
}

/** Any other encoding is refused, not converted: a fix must give back every byte that it does not change. */
function checkBytes(path: string, bytes: Buffer): void {
  if (bytes.length > LIMITS.pageBytes) throw tooLarge(path, "it", LIMITS.pageBytes);
  // UTF-16 without a mark is valid UTF-8, with a NUL for every other byte.
  if (!isUtf8(bytes) || bytes[0] === 0 || bytes[1] === 0) {
    throw new UnreadablePage(path, "it is not UTF-8 text. Save it as UTF-8");
  }
  if (bytes.length < LFS_POINTER_BYTES && LFS_POINTER.test(bytes.toString("latin1", 0, 120))) {
    throw new UnreadablePage(path, "it is a Git LFS pointer, not the page. Keep pages out of LFS, or exclude it");
  }
}

export function isMdx(page: Page): boolean {
  return /\.mdx$/i.test(page.path);
}

// A class, as an object literal with a getter costs several times as much to make.
class LazyPage implements Page {
  readonly path: string;
  readonly text: string;
  readonly bodyStart: number;
  readonly #fenced: Fenced | null;
  readonly #facts: (() => PageFacts) | undefined;
  #frontMatter: FrontMatter | undefined;

  constructor(path: string, text: string, facts?: () => PageFacts) {
    this.path = path;
    this.text = text;
    this.#facts = facts;
    this.#fenced = findFrontMatter(text);
    this.bodyStart = this.#fenced?.bodyStart ?? (text.startsWith("\ufeff") ? 1 : 0);
    checkSize(path, "its front matter", text.slice(0, this.#fenced?.end ?? 0), LIMITS.frontMatterBytes);
  }

  get frontMatter(): FrontMatter | null {
    if (!this.#fenced) return null;
    this.#frontMatter ??= readFenced(this, this.#fenced, this.#facts?.());
    return this.#frontMatter;
  }
}

function readFenced({ path, text }: Page, fenced: Fenced, facts?: PageFacts): FrontMatter {
  const { syntax, start, end } = fenced;
  try {
    const { data, valid } = facts ? { data: facts.data, valid: facts.isDataValid } : readFrontMatter(text, fenced);
    return { syntax: syntax === "script" ? "json" : syntax, start, end, data, valid };
  } catch (error) {
    throw error instanceof PastLimit ? new UnreadablePage(path, error.message) : error;
  }
}

function checkSize(path: string, what: string, text: string, limit: number): void {
  if (text.length * 3 > limit && Buffer.byteLength(text) > limit) throw tooLarge(path, what, limit);
}

function tooLarge(path: string, what: string, limit: number): UnreadablePage {
  return new UnreadablePage(path, `${what} is over the limit of ${limit / 2 ** 20} MB. Split it, or exclude the page`);
}
