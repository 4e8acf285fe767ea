// Styles of heading id that more than one generator uses.
import { slug } from "github-slugger";
import type { IdRules, IdStyle } from "./heading-ids.ts";
import type { HeadingPart } from "./headings.ts";

export const GITHUB_STYLE: IdStyle = { slug: (text) => slug(text.trim()) };

export const KRAMDOWN_STYLE: IdStyle = {
  slug: (text) =>
    text
      .replace(/^[^a-z]+|[^a-z\d -]/gi, "")
      .replaceAll(" ", "-")
      .toLowerCase(),
};

/** Any run of punctuation is one dash. */
export const DASHED_STYLE: IdStyle = {
  slug: (text) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, ""),
};

/** Only ASCII punctuation and curly quotes become a dash, and a leading digit gets an underscore. */
export const VUE_STYLE: IdStyle = {
  slug: (text) =>
    text
      .normalize("NFKD")
      .replace(/[\u0300-\u036f]/g, "")
      .replace(/[\s!-/:-@[-`{-~“”‘’]+/g, "-")
      .replace(/^-|-$/g, "")
      .replace(/^(?=\d)/, "_")
      .toLowerCase(),
};

const COLLAPSED_STYLE: IdStyle = { slug: (text) => GITHUB_STYLE.slug(text).replace(/-+/g, "-") };
/** markdown-it-anchor keeps punctuation. */
const SPACED_STYLE: IdStyle = { slug: (text) => text.trim().toLowerCase().replace(/\s+/g, "-") };

export const GITHUB_IDS: IdRules = { styles: [GITHUB_STYLE], isCertain: true };

export const ANY_IDS: IdRules = {
  styles: [GITHUB_STYLE, KRAMDOWN_STYLE, COLLAPSED_STYLE, DASHED_STYLE, VUE_STYLE, SPACED_STYLE],
  isCertain: true,
  ignoresCase: true,
};

/** An emoji that is written by its name, as in `:smile:`, adds nothing to an id. */
export function withoutEmoji({ kind, value }: HeadingPart): string | undefined {
  return kind === "text" ? value.replace(/(?<!\w):[\w+-]+:(?!\w)/g, "") : undefined;
}

/** Smart punctuation makes one long dash of `--` and `---`, outside code. */
export function withSmartDashes({ kind, value }: HeadingPart): string | undefined {
  return kind === "text" ? value.replace(/---?/g, "–") : undefined;
}
