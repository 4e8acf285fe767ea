// Signs that the built page has ids which its source does not show.
import type { Page } from "../page.ts";
import { skeleton } from "./heading-ids.ts";

/** Fragments that a theme or a script answers: tabs, line numbers, footnotes and the like. */
const THEME_FRAGMENT =
  /^(?:_+top|readme|main|content|L\d+(?:-L?\d+)?|fn(?:ref)?[:-]?\w*\d|(?:fn|fnref|user-content-fn\w*)[:-].*|footnote.*|(?:cb|hl-)\d+-\d+|__.*|!.*|:~:.*)$|[/=&{}<$]/;
const LOOP_OR_MACRO =
  /\{%-?\s*for\s|\sv-for=|\.map\(|^::: +[\w.]+\.\w+\s*$|^\{\{ ?[\w.]+\(|^#{1,6} .{0,200}\{[{%]|^@autodoc|<!--\s*cmdrun/m;
const LONE_SHORTCODE =
  /^\{\{[<%]\s*(?!\/|(?:readfile|include|figure|youtube|ref|relref|new-in|feature-state)\b)([\w/.-]+)[^\n]{0,500}\}\}\s*$/gm;
const LONE_COMPONENT = /^[ \t]*<([A-Z][\w.]*)(?:\s(?:[^<>]|=>){0,500})?\/>[ \t]*\r?$/gm;
/** Components whose usual names show that they hold no headings. */
const SMALL_COMPONENT =
  /^(?:Badge|Icon|Image|Img|Video|Since|Button|Br|YouTube)$|(?:Card|Icon|Image|Video|Badge|Button|Link)$/;
const DATA_DRIVEN = /^(?:data_?(?:path|file)|openapi|api|swagger|redirect_?(?:url|to))$/i;
const COMPONENT_TAG = /(?:<[A-Z]|\{\{[<%]|\{%)(?:[^<>{}]|\{[^<>{}]{0,200}\}){1,500}/g;

export function isThemeFragment(fragment: string): boolean {
  return THEME_FRAGMENT.test(fragment);
}

/** Whether a loop, an API reference, or a shortcode or component that has a line to itself may add headings. */
export function isPartlyGenerated({ text, bodyStart, frontMatter }: Page, prose: string): boolean {
  const keys = Object.keys(frontMatter?.data ?? {});
  if (frontMatter && (text.slice(bodyStart).trim() === "" || keys.some((key) => DATA_DRIVEN.test(key)))) return true;
  // An admonition is closed, and a directive of mkdocstrings is not.
  if (LOOP_OR_MACRO.test(prose) || (/^::: +[\w-]+\s*$/m.test(prose) && !/^:::+\s*$/m.test(prose))) return true;
  const closed = new Set(prose.match(/(?<=\{\{[<%]\s*\/\s*)[\w/.-]+/g));
  const imported = new Set(prose.match(/(?<=^import )\w+(?=\b.*\.mdx?["'])/gm));
  return (
    [...prose.matchAll(LONE_SHORTCODE)].some(([line, name = ""]) => !closed.has(name) && !line.includes(`/${name}`)) ||
    [...prose.matchAll(LONE_COMPONENT)].some(([, name = ""]) => !imported.has(name) && !SMALL_COMPONENT.test(name))
  );
}

/** The skeletons of what components and shortcodes are given, such as a tab's title. Many make an id of it. */
export function componentLabels(prose: string): string[] {
  const tags = prose.match(COMPONENT_TAG) ?? [];
  return tags.flatMap((tag) =>
    [...tag.matchAll(/(?<!(?:href|to|src|link|ref)[= ])"([^"]*)"/g)].map(([, label = ""]) => skeleton(label)),
  );
}
