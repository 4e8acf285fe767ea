import type { Layer } from "./region.ts";

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const CODE_SPAN = /((?<!`)`[^`]+`(?!`))/;
const INLINE_MARKS =
  /[\\*`[\]]|<(?! )|&(?=#?\w+;)|~(?=.*~)|(?<=~.*)~|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=\{)[{%]|(?<=^| )#(?=#*$)/gu;

const entity = (character: string): string => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;

const ESCAPES: Readonly<Record<Layer, (text: string) => string>> = {
  markdown: (text) => outsideCode(text, (part) => part.replace(INLINE_MARKS, "\\$&")),
  html: (text) => text.replace(/[<>]|&(?=#?\w+;)|\{(?=[{%])/g, entity),
  braces: (text) => text.replace(/[{}]/g, entity),
  cell: (text) => text.replaceAll("|", "\\|"),
  attribute: (text) => text.replace(/["']/g, entity),
  "link-title": (text) => text.replace(/["'()\\]|&(?=#?\w+;)/g, "\\$&"),
  url: (text) => text.replace(/[ ()<>"']/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`),
  backslashed: (text) => JSON.stringify(text).slice(1, -1),
  "single-quoted": (text) => text.replaceAll("'", "''"),
  // These have no escapes. A value that cannot hold its new text is quoted afresh, by `requoted`.
  "plain-yaml": (text) => text,
  "literal-toml": (text) => text,
};

/** The source that shows `text` inside these layers. A code span in it stays one, as nobody types one by chance. */
export function escapeFor(layers: readonly Layer[], text: string): string {
  if (layers[0] === "markdown" && layers[1] === "braces") {
    const escaped = outsideCode(text, (part) => part.replace(INLINE_MARKS, "\\$&").replace(/\\.|[<{}]/g, backslashed));
    return escapeFor(layers.slice(2), escaped);
  }
  return layers.reduce((escaped, layer) => ESCAPES[layer](escaped), text);
}

/** At the start of a line, Markdown has more marks. */
export function escapeBlockMarks(source: string): string {
  return source.replace(/^(?:>|(?:#+|[-+=]+)(?= |$)|~~~)/, "\\$&").replace(/^(\d+)([.)](?: |$))/, "$1\\$2");
}

function outsideCode(text: string, change: (part: string) => string): string {
  return text
    .split(CODE_SPAN)
    .map((part, index) => (index % 2 === 1 ? part : change(part)))
    .join("");
}

function backslashed(mark: string): string {
  return mark.length === 1 ? `\\${mark}` : mark;
}
