// Finds where a front-matter key is written. It goes by lines, so that it also works in slightly invalid YAML.
import type { Edit, FrontMatter, Range } from "./page.ts";

export interface FieldPlace {
  readonly start: number;
  /** Empty if no value is written. */
  readonly value: Range;
}

interface Entry extends FieldPlace {
  readonly path: readonly string[];
}

const NAME = String.raw`"(?:[^"\\\r\n]|\\.)*"|'[^'\r\n]*'`;
const YAML_KEY = new RegExp(String.raw`^( *)(${NAME}|[^\s#"'-](?:[^:]|:(?=\S))*) *:(?=\s|$)[ \t]*`);
const YAML_QUOTED = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?=[ \t]*$|[ \t]+#)/;
const TOML_TOKEN = new RegExp(String.raw`"""[^]*?"{3,5}|'''[^]*?'{3,5}|${NAME}|#.*|[\][{}=\n]|[^\s\][{}=#"']+`, "g");
const JSON_TOKEN = /"(?:[^"\\]|\\.)*"|[\][{}:,]|[^\s\][{}:,"]+/g;

const bare = (name: string): string => name.trim().replace(/^(["'])(.*)\1$/, "$2");

function yamlEntries(source: string): Entry[] {
  const entries: Entry[] = [];
  const open: { indent: number; path: string[]; value: { start: number; end: number } }[] = [];
  for (const { 0: line, index } of source.matchAll(/^.+/gm)) {
    if (/^\s*(#|$)/.test(line)) continue;
    // A list may stand at the indentation of its key.
    const indent = line.search(/\S/) + (/^ *-(\s|$)/.test(line) ? 0.5 : 0);
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    for (const { value } of open) value.end = index + line.trimEnd().length;
    const [head, , name] = YAML_KEY.exec(line) ?? [];
    if (head === undefined || name === undefined) continue;
    const rest = line.slice(head.length);
    const written = YAML_QUOTED.exec(rest)?.[0] ?? rest.replace(/(?:^|[ \t])#.*/, "").trimEnd();
    const start = index + (written ? head.length : head.trimEnd().length);
    const [path, value] = [[...(open.at(-1)?.path ?? []), bare(name)], { start, end: start + written.length }];
    open.push({ path, value, indent });
    entries.push({ path, value, start: index + indent });
  }
  return entries;
}

/** Each statement's tokens, without comments. A line break inside brackets does not end one. */
function tomlStatements(source: string): Range[][] {
  const statements: Range[][] = [[]];
  let depth = 0;
  for (const { 0: token, index } of source.matchAll(TOML_TOKEN)) {
    if (token === "[" || token === "{") depth++;
    if (token === "]" || token === "}") depth--;
    if (token === "\n" && depth <= 0) statements.push([]);
    else if (token !== "\n" && token[0] !== "#") statements.at(-1)?.push({ start: index, end: index + token.length });
  }
  return statements.filter((tokens) => tokens.length > 0);
}

function tomlEntries(source: string): Entry[] {
  const pathOf = (name: string): string[] => (name.match(/"[^"]*"|'[^']*'|[^\s.\][]+/g) ?? []).map(bare);
  let table: string[] = [];
  return tomlStatements(source).flatMap((tokens) => {
    const [start, end] = [tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0];
    const equals = tokens.findIndex((token) => source[token.start] === "=");
    if (source[start] === "[") table = pathOf(source.slice(start, end));
    if (equals < 0) return [];
    const path = [...table, ...pathOf(source.slice(start, tokens[equals]?.start))];
    return [{ path, start, value: { start: tokens[equals + 1]?.start ?? end, end } }];
  });
}

function jsonEntries(source: string): Entry[] {
  const entries: Entry[] = [];
  const open: { depth: number; path: string[]; value: { start: number; end: number } }[] = [];
  let depth = 0;
  let previous = { token: "", index: 0 };
  for (const { 0: token, index } of source.matchAll(JSON_TOKEN)) {
    const innermost = open.at(-1);
    if (innermost && previous.token === ":") innermost.value.start = index;
    if (innermost?.depth === depth && (token === "," || token === "}")) {
      innermost.value.end = previous.index + previous.token.length;
      open.pop();
    }
    if (token === "{" || token === "[") depth++;
    if (token === "}" || token === "]") depth--;
    if (token === ":") {
      const entry = { path: [...(innermost?.path ?? []), bare(previous.token)], value: { start: index, end: index } };
      open.push({ ...entry, depth });
      entries.push({ ...entry, start: previous.index });
    }
    previous = { token, index };
  }
  return entries;
}

function entriesOf(text: string, { syntax, start, end }: FrontMatter): Entry[] {
  const read = { yaml: yamlEntries, toml: tomlEntries, json: jsonEntries }[syntax];
  return read(text.slice(start, end)).map((entry) => ({
    path: entry.path,
    start: start + entry.start,
    value: { start: start + entry.value.start, end: start + entry.value.end },
  }));
}

const samePath = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((part, index) => part === b[index]);

export function placeOf(text: string, frontMatter: FrontMatter, path: readonly string[]): FieldPlace | null {
  return entriesOf(text, frontMatter).findLast((entry) => samePath(entry.path, path)) ?? null;
}

/** Adds `entry`, a key with its value, after the last key of the table at `parent`, and indented like it. */
export function addEntry(
  text: string,
  frontMatter: FrontMatter,
  addition: { readonly parent: readonly string[]; readonly entry: string; readonly newline: string },
): Edit {
  const { parent, entry, newline } = addition;
  const at = (offset: number, inserted: string): Edit => ({ start: offset, end: offset, text: inserted });
  const last = entriesOf(text, frontMatter).findLast(({ path }) => samePath(path.slice(0, -1), parent));
  if (last === undefined) {
    const isJson = frontMatter.syntax === "json";
    return isJson ? at(text.indexOf("{", frontMatter.start) + 1, entry) : at(frontMatter.start, entry + newline);
  }
  const lead = text.slice(text.lastIndexOf("\n", last.start) + 1, last.start);
  const gap = lead.trim() === "" ? newline + lead : " ";
  if (frontMatter.syntax === "json") return at(last.value.end, `,${gap}${entry}`);
  return at(last.value.end + text.slice(last.value.end).search(/[\r\n]|$/), gap + entry);
}
