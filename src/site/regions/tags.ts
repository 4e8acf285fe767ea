// What site generators add to Markdown, and a Markdown parser takes for text.
import type { Page } from "../page.ts";
import { attributesOf } from "./html.ts";
import type { Region } from "./region.ts";

/** Bounded, and never past a blank line or the next opening, so that an unclosed one costs and hides little. */
const between = (opening: string, closing: string): string =>
  String.raw`${opening}(?:(?!${opening}|${closing}|\n[ \t\r]*\n)[^]){0,5000}${closing}`;

const TEMPLATE = [between("\\{\\{", "\\}\\}"), between("\\{%", "%\\}")];
const MARKUP = [
  // Microsoft Learn: [!NOTE], [!INCLUDE [name](path)], [!code-cpp[name](path)].
  String.raw`\[![A-Za-z](?:[^[\]\n]|\[[^[\]\n]*\]){0,1000}\]`,
  // Heading ids and attribute lists: {#id}, {: .class}, { .class }.
  String.raw`\{(?::| ?[#.][\w-])[^{}\n]*\}`,
  // A directive of mkdocstrings, with its options.
  String.raw`^::: +\w+\.[\w.]+(?:\r?\n[ \t]+\S.*)*`,
  // The name of a Docusaurus, Starlight or MkDocs admonition, whose title is prose.
  String.raw`(?<!:):{3,10} ?[\w-]+|(?:!!!|\?\?\?\+?) (?<=^[ \t\ufeff]{0,40}\S{3,4} )[\w-]+`,
  String.raw`(?:import|export)(?<=^\ufeff?\w{6}) (?:[\w{},*\s]{1,500} from ['"]|['"]|(?:const|default|function) ).*`,
  String.raw`&#?\w{1,30};`,
  // MkDocs: an included snippet, a key such as ++ctrl+c++, and an icon.
  String.raw`--8<--.*|(?<![\w+])\+\+[\w+-]{1,50}\+\+|(?<![\w:]):[a-z][\w-]{1,60}:(?![\w:])`,
  between("\\$\\$", "\\$\\$"),
];
const LINK = [
  String.raw`(?<![\w+.-])(?:[a-z][\w+.-]{1,20}://|www\.|mailto:|xref:)[^\s<>"\x60\]|]+`,
  String.raw`(?<![\w+.-])[\w+.-]{1,64}@[\w-]{1,64}\.[\w.-]+`,
  String.raw`(?<![^\s(])(?:~|\.\.?)?/[\w.-]+/[\w./-]*`,
  String.raw`\[\[[^[\]|\n]+(?=[|\]])`,
  // An address that the parser refused, as for a space in it.
  String.raw`\]\([^()"'{\n]{1,1000}(?=[)"'])`,
];
const GROUPS = {
  skipped: ["`[^`\\n]+`"],
  directive: [String.raw`(?<!:):{3,10} ?[\w-]+(?: +[\w-]+ ?= ?"[^"\n]*")+`],
  markup: MARKUP,
  link: LINK,
  name: [String.raw`\]\[[^[\]\n]+\]`],
};
const IN_MDX = patternOf(GROUPS);
const IN_MARKDOWN = patternOf({ template: TEMPLATE, ...GROUPS });
const IN_BROKEN_MDX = patternOf({ template: [...TEMPLATE, between("\\{", "\\}")], ...GROUPS });

const CODE_TAG =
  /^\{(?:%-?|\{[<%])\s*(highlight|raw|code(?:-?block|-toggle)?|comment|verbatim|mermaid|katex|math|terminal|tab(?=.*\s(?:code)?lang=))(?![\w-])/;
const LINK_TAG = /^\{(?:%-?|\{[<%])\s*(?:ref|relref|link|post_url)\s/;

export type Dialect = "markdown" | "mdx" | "broken-mdx";

/** In order, and apart. */
export function tagRegions({ text, bodyStart }: Page, dialect: Dialect): Region[] {
  const pattern = new RegExp({ markdown: IN_MARKDOWN, mdx: IN_MDX, "broken-mdx": IN_BROKEN_MDX }[dialect]);
  const unclosed = new Set<string>();
  const regions: Region[] = [];
  pattern.lastIndex = bodyStart;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { skipped, directive, template = "", link, name } = match.groups ?? {};
    const [start, end] = [match.index, pattern.lastIndex];
    if (skipped) continue;
    if (directive) {
      regions.push(...directiveRegions(directive, start));
      continue;
    }
    const isLink = link || LINK_TAG.test(template);
    regions.push({ start, end, kind: isLink ? "link" : name ? "name" : "markup", layers: link ? ["url"] : [] });
    const code = codeAfterTag(template, text, end, unclosed);
    if (code) {
      regions.push(code);
      pattern.lastIndex = code.end;
    }
  }
  return regions;
}

function patternOf(groups: Readonly<Record<string, readonly string[]>>): RegExp {
  const named = Object.entries(groups).map(([name, patterns]) => `(?<${name}>${patterns.join("|")})`);
  return new RegExp(named.join("|"), "gm");
}

/** What a tag such as `{% highlight c %}` encloses. `unclosed` remembers the names that the page never closes. */
export function codeAfterTag(tag: string, text: string, start: number, unclosed: Set<string>): Region | null {
  const name = CODE_TAG.exec(tag)?.[1];
  if (!name || unclosed.has(name) || /\/\s*[>%]\}\}$/.test(tag)) return null;
  const closing = new RegExp(String.raw`\{(?:%-?|\{[<%])\s*(?:end|/\s*)${name}\b`, "g");
  closing.lastIndex = start;
  const end = closing.exec(text)?.index;
  if (end !== undefined) return { start, end, kind: name === "comment" ? "markup" : "code", layers: [] };
  unclosed.add(name);
  return null;
}

/** Microsoft Learn's `:::image source="a.png" alt-text="A boat":::`. */
function directiveRegions(directive: string, start: number): Region[] {
  const regions: Region[] = [];
  let position = start;
  for (const value of attributesOf(directive, start, [])) {
    regions.push({ start: position, end: value.start, kind: "markup", layers: [] }, value);
    position = value.end;
  }
  return regions;
}
