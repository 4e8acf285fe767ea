import { Composer, type CST, type Document, isMap, isScalar, Parser, visit } from "yaml";
import { isRecord } from "../../core/json.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Data } from "../values.ts";
import { refuseAliases, refuseNesting } from "./limits.ts";

/** The document, with the place of each value. Null unless it is valid. Throws `PastLimit`. */
export function parseYaml(source: string): Document.Parsed | null {
  const tokens = [...new Parser().parse(source.replace(/\r(?!\n)/g, "\n"))];
  checkTokens(tokens);
  // The library's own search for repeated keys is quadratic.
  const composer = new Composer({ uniqueKeys: false, merge: true, resolveKnownTags: false, logLevel: "silent" });
  const [document, another] = composer.compose(tokens, true);
  return document && !another && document.errors.length === 0 && !repeatsAKey(document) ? document : null;
}

/** Null unless the source is a valid map. The core schema has no dates and no code, so both stay strings. */
export function readYaml(source: string): Data | null {
  const document = parseYaml(source);
  if (!document) return null;
  try {
    const data: unknown = document.toJS({ maxAliasCount: LIMITS.yamlAliases + 1 }) ?? {};
    return isRecord(data) ? data : null;
  } catch (error) {
    if (error instanceof RangeError) refuseNesting();
    return error instanceof ReferenceError && /excessive/i.test(error.message) ? refuseAliases() : null;
  }
}

function checkTokens(tokens: readonly CST.Token[]): void {
  let aliases = 0;
  function check(token: CST.Token | null | undefined, depth: number): void {
    if (!token) return;
    if (token.type === "alias" && ++aliases > LIMITS.yamlAliases) refuseAliases();
    if (token.type === "document") check(token.value, depth);
    if (!("items" in token)) return;
    if (depth > LIMITS.nesting) refuseNesting();
    for (const { key, value } of token.items) {
      check(key, depth + 1);
      check(value, depth + 1);
    }
  }
  for (const token of tokens) check(token, 0);
}

function repeatsAKey(document: Document): boolean {
  let repeats = false;
  visit(document, (_, node) => {
    if (!isMap(node)) return;
    const keys = node.items.map(({ key }) => (isScalar(key) ? key.value : key));
    repeats ||= new Set(keys).size < keys.length;
  });
  return repeats;
}
