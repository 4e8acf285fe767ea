import { isScalar, type Scalar, visit } from "yaml";
import { applyEdits } from "../edits.ts";
import { entriesOf } from "../front-matter/entries.ts";
import { parseYaml, readYaml } from "../front-matter/yaml.ts";
import type { Edit, FrontMatter } from "../page.ts";
import { escapeFor } from "./escape.ts";
import { type Layer, type Region, shifted } from "./region.ts";

const PROSE_KEY = /^(?:title|description)$/i;
const TOKEN = /""".*?(?:"""|$)|'''.*?(?:'''|$)|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\n]*'?|#[^\n]*|[{}]/gs;
const NUMBER = /^[\d.]+$/;
const QUOTES: Readonly<Record<string, Layer>> = { '"': "backslashed", "'": "single-quoted" };

/** The text inside each value, without its quotes. */
export function frontMatterRegions(text: string, { syntax, start, end }: FrontMatter): Region[] {
  const source = text.slice(start, end);
  const regions = syntax === "yaml" ? (yamlValues(source) ?? sloppyYamlValues(source)) : stringValues(source, syntax);
  return regions.map((region) => shifted(region, start));
}

/** Edits within one region. If it is a value whose style cannot hold the result, one edit that puts it in quotes. */
export function requoted(text: string, region: Region, edits: readonly Edit[]): readonly Edit[] {
  const { start, end, layers } = region;
  if (layers[0] !== "plain-yaml" && layers[0] !== "literal-toml") return edits;
  const local = edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }));
  const value = applyEdits(text.slice(start, end), local);
  const quoted = `"${value.replace(/[^\r\n]+/g, (line) => escapeFor(["backslashed"], line))}"`;
  if (layers[0] === "literal-toml")
    return value.includes("'") ? [{ start: start - 1, end: end + 1, text: quoted }] : edits;
  const breaksOut = /[,[\]{}]/.test(value) && mayBeInBrackets(text, region);
  // A version or a count that was a number may stay one.
  const isSound = staysPlain(value) || (NUMBER.test(value) && NUMBER.test(text.slice(start, end)));
  return isSound && !breaksOut ? edits : [{ start, end, text: quoted }];
}

function mayBeInBrackets(text: string, { start, end }: Region): boolean {
  return /[[,]\s*$/.test(text.slice(Math.max(0, start - 100), start)) || /^\s*[,\]}]/.test(text.slice(end, end + 100));
}

/** Jekyll's and MkDocs's older YAML also takes yes, no, on and off for booleans. */
function staysPlain(value: string): boolean {
  const folded = value.replace(/\s+/g, " ");
  return readYaml(`key: ${folded}`)?.key === folded && !/^(?:yes|no|on|off)$/i.test(folded);
}

function yamlValues(source: string): Region[] | null {
  const document = parseYaml(source);
  if (!document) return null;
  const regions: Region[] = [];
  visit(document, {
    Scalar(place, node, ancestors) {
      const pair = ancestors.length === 3 ? ancestors[2] : undefined;
      const isProse = pair && "key" in pair && isScalar(pair.key) && PROSE_KEY.test(String(pair.key.value));
      regions.push({ ...insideOf(node, source), kind: place === "key" ? "name" : isProse ? "prose" : "field" });
    },
  });
  return regions;
}

function insideOf({ range, type }: Scalar, source: string): Omit<Region, "kind"> {
  const [start = 0, end = 0] = range ?? [];
  if (type === "PLAIN") return { start, end, layers: ["plain-yaml"] };
  const quotes = QUOTES[source.charAt(start)];
  if (quotes) return { start: start + 1, end: end - 1, layers: [quotes] };
  return { start: start + source.slice(start, end).search(/[\r\n]|$/), end, layers: [] };
}

function sloppyYamlValues(source: string): Region[] {
  return entriesOf(source, "yaml").flatMap(({ key, start, valueStart, end }): Region[] => {
    const sound = yamlValues(source.slice(start, end));
    if (sound && sound.length > 1) return sound.map((region) => shifted(region, start));
    const quotes = QUOTES[source.charAt(valueStart)];
    const kind = PROSE_KEY.test(key) ? "prose" : "field";
    return [
      { start, end: valueStart, kind: "name", layers: [] },
      { start: valueStart, end, kind, layers: quotes ? [quotes] : [] },
    ];
  });
}

function stringValues(source: string, syntax: "toml" | "json"): Region[] {
  const entries = syntax === "toml" ? entriesOf(source, syntax) : [];
  const proseStarts = new Set(entries.filter(({ key }) => PROSE_KEY.test(key)).map(({ valueStart }) => valueStart));
  const regions: Region[] = [];
  let depth = source.trimStart().startsWith("{") ? 0 : 1;
  for (const { 0: token, index } of source.matchAll(TOKEN)) {
    if (token === "{" || token === "}") depth += token === "{" ? 1 : -1;
    if (!/^["']/.test(token)) continue;
    const width = /^(?:"""|''')/.test(token) ? 3 : 1;
    const after = index + token.length;
    const colon = /^\s*[:=]\s*/.exec(source.slice(after, after + 100))?.[0];
    if (colon && depth === 1 && syntax === "json" && PROSE_KEY.test(token.slice(1, -1))) {
      proseStarts.add(after + colon.length);
    }
    const kind = colon ? "name" : proseStarts.has(index) ? "prose" : "field";
    const layers: Layer[] = token[0] === '"' ? ["backslashed"] : width === 1 ? ["literal-toml"] : [];
    regions.push({ start: index + width, end: Math.max(index + width, after - width), kind, layers });
  }
  return regions;
}
