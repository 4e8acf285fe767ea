// What site generators add to Markdown, and a Markdown parser takes for text.
import type { Page } from "../page.ts";
import { attributesOf } from "./html.ts";
import type { Region } from "./region.ts";

/** Bounded, and never past a blank line or the next opening, so that an unclosed one costs and hides little. */
const between = (opening: string, closing: string): string =>
  String.raw`${opening}(?:(?!${opening}|${closing}|\n[ \t\r]*\n)[^]){0,5000}${closing}`;

const TEMPLATE = [between("\\{\\{", "\\}\\}"), between("\\{%", "%\\}")];
const MARKUP = [
  // MyST: a label, the name of a role, and a directive's name and options.
  String.raw`^\ufeff?\([\w.:/-]+\)=|\{[\w:-]+\}(?=\x60)|(?<!:):{3,10} ?\{[\w:-]+\}|:(?<=^[ \t]{0,40}(?::::.*|:[\w-]+:.*)\r?\n[ \t]{0,40}:)(?!alt:|caption:)[\w-]+: .*`,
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
];
const MATHEMATICS = [
  between("\\$\\$", "\\$\\$"),
  // By Pandoc's rule, which leaves prices alone: no space inside either dollar sign, and no digit after the last.
  String.raw`(?<![\\\w$])\$(?![\s$])[^$\x60\n]{1,500}(?<![\s\\])\$(?![\w$])`,
  // These brackets may also be merely escaped, so they must hold some TeX.
  String.raw`\\[([](?=[^\n\])]{0,200}(?:\\[a-z]|[=^_]))[^\n]{1,500}?\\[)\]]`,
  String.raw`^\\\[\s[^]{1,2000}?\\\]`,
  between(String.raw`\\begin\{`, String.raw`\\end\{\w+\*?\}`),
];
const MYST_CODE = String.raw`(?<!:)(?<colons>:{3,10}) ?\{(?:code(?:-block|-cell)?|sourcecode|math|mermaid|raw|eval-rst|toctree)\}[^]{0,20000}?^[ \t]*\k<colons>`;
const LINK = [
  // The file that a MyST directive shows.
  String.raw`(?<!:):{3,10} ?\{(?:figure|image|(?:literal)?include)\}.*`,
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
  code: [MYST_CODE],
  link: LINK,
  markup: [...MARKUP, ...MATHEMATICS],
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
    const { skipped, directive, template = "", code, link, name } = match.groups ?? {};
    const [start, end] = [match.index, pattern.lastIndex];
    if (skipped) continue;
    if (directive) {
      regions.push(...directiveRegions(directive, start));
      continue;
    }
    const kind = link || LINK_TAG.test(template) ? "link" : code ? "code" : name ? "name" : "markup";
    regions.push({ start, end, kind, layers: link ? ["url"] : [] });
    const enclosed = codeAfterTag(template, text, end, unclosed);
    if (enclosed) {
      regions.push(enclosed);
      pattern.lastIndex = enclosed.end;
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
