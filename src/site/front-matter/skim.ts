// A catalogue needs a few keys of each page. Where every line stands by itself, the others need not be read at all.
import type { Data } from "../values.ts";
import { readSimpleYaml } from "./simple-yaml.ts";

const STRING = String.raw`"[^"\\\r\n]*"`;
const SCALAR = String.raw`${STRING}|'[^'\r\n]*'|\w[^\r\n]*`;
const LIST = String.raw`\[(?:${STRING}(?:, ?${STRING})*|[\w ,.-]*)\]`;
const LINE = String.raw`[A-Za-z][\w.-]{0,100}:(?: (?:${SCALAR}|${LIST}))?| {0,4}- (?:${STRING}|\w[^:\r\n]*)|`;
const FLAT = new RegExp(String.raw`^\ufeff?---\r?\n(?:(?:${LINE})\r?\n)*---\r?\n$`);
/** Longer front matter is rare, and could exhaust the pattern's stack. */
const LONGEST = 20_000;

/**
 * Reads only the named keys, in any letter case and with any dashes or underscores, from a page that ends at its
 * closing fence. Null if the front matter must be read in full.
 */
export function skimmer(keys: readonly string[]): (head: string) => Data | null {
  const names = keys.map((key) => [...key.replace(/[^a-z\d.]/gi, "")].join("[_-]*").replaceAll(".", "\\."));
  const wanted = new RegExp(String.raw`\n(?:${names.join("|")})[_-]*:[^\n]*(?:\n(?: *- [^\n]*|\r?(?=\n)))*`, "gi");
  return (head) => {
    if (head.length > LONGEST || !FLAT.test(head)) return null;
    return readSimpleYaml(`${head.match(wanted)?.join("") ?? ""}\n`);
  };
}
