import type { HeadingPart } from "./headings.ts";

/** One way to turn a heading into an id. */
export interface IdStyle {
  slug(text: string): string;
  /** The text that a part adds, if not the usual: its own for text and code, and none for the rest. */
  show?(part: HeadingPart): string | undefined;
  /** The id of a repeat, if not `id-1`, `id-2`. */
  repeat?(id: string, count: number): string;
  readonly reserved?: readonly string[];
}

/** The ids that a generator gives to a page. `prose` is the page's text with its code blanked out. */
export interface IdRules {
  /** A link in any of them is sound. A repair writes the first. */
  readonly styles: readonly IdStyle[];
  /** False if the site may use yet another style, so that a link which resembles a heading is not judged. */
  readonly isCertain: boolean;
  readonly ignoresCase?: boolean;
  /** False if `{#id}` after a heading is only text. */
  readonly hasOwnIds?: boolean;
  /** A bare `#name` may be a label of any page. */
  readonly hasSiteWideIds?: boolean;
  /** Ids of things other than headings. */
  more?(prose: string, text: string): readonly string[];
  mayGenerate?(fragment: string, prose: string): boolean;
}

/** An attribute list, MDX's comment, or Nextra's brackets, which give a heading an id of its own. */
const OWN_ID = /\s?(?:\\?\{(?::|\/\*)? ?(?:[.\w-]+ )*#([^\s{}\\*]+)[^{}]*\}|\[#([^\s\]]+)\])\s*$/;
const ATTRIBUTES = /\s?\{:? ?(?:\.|[\w-]+=)[^{}]*\}$/;

export function headingText(parts: readonly HeadingPart[], show?: IdStyle["show"]): string {
  return parts.map((part) => show?.(part) ?? (part.kind === "text" || part.kind === "code" ? part.value : "")).join("");
}

/** The id of each of a page's headings, in order. */
export function headingIds(headings: readonly (readonly HeadingPart[])[], style: IdStyle, hasOwnIds = true): string[] {
  const { slug, show, repeat = (id, count) => `${id}-${count}`, reserved } = style;
  const repeats = new Map(reserved?.map((id) => [id, 0]));
  return headings.map((parts) => {
    const own = hasOwnIds && parts.at(-1)?.kind === "text" ? OWN_ID.exec(headingText(parts)) : null;
    if (own) return own[1] ?? own[2] ?? "";
    const text = headingText(parts, show);
    const first = slug(hasOwnIds ? text.replace(ATTRIBUTES, "") : text);
    let id = first;
    while (repeats.has(id)) {
      const count = (repeats.get(first) ?? 0) + 1;
      repeats.set(first, count);
      id = repeat(first, count);
    }
    repeats.set(id, 0);
    return id;
  });
}

/** The letters and digits of an id or a heading, which all styles have in common. */
export function skeleton(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
