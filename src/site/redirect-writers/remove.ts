import { type Child, childrenOf, isCollection, wholeLines } from "../config-edits/children.ts";
import { removeChildren } from "../config-edits/remove.ts";
import { readConfigFile } from "../config-files/read.ts";
import { descendants, itemsOf, nodeAt } from "../config-files/tree.ts";
import type { Edit, Range } from "../page.ts";
import type { Site } from "../site.ts";

const NETLIFY_TABLE = /^[ \t]*\[\[redirects\]\].*(?:\r?\n(?![ \t]*[[#]).*)*(?:\r?\n|$)/gm;

/** Takes out of a file the redirects whose old addresses are written at `sources`. */
export async function removeRedirects(site: Site, path: string, sources: readonly Range[]): Promise<Edit[]> {
  const text = site.files.read(path).toString();
  const config = path.endsWith(".toml") ? undefined : await readConfigFile(site.files, path);
  if (config === undefined) {
    const tables = [...text.matchAll(NETLIFY_TABLE)].map(({ index, 0: all }) => ({
      start: index,
      end: index + all.length,
    }));
    const ruleAt = (source: Range): Range =>
      tables.find(({ start, end }) => start < source.start && source.end < end) ?? wholeLines(text, source);
    return sources.map((source) => ({ ...ruleAt(source), text: "" }));
  }
  const isSource = (node: Range | undefined): boolean => sources.some(({ start }) => start === node?.start);
  function isRule({ key, value }: Child): boolean {
    const named = ["from", "source", "source_path", "source_path_from_root"].flatMap((name) =>
      itemsOf(nodeAt(value, name)),
    );
    if (key) return isSource(key);
    return value.kind === "string" ? isSource(value) : named.length > 0 && named.every(isSource);
  }
  const edits = descendants(config)
    .filter(isCollection)
    .filter((node) => node.path === path && childrenOf(text, node).some(isRule))
    .flatMap((node) => removeChildren(text, node, isRule));
  // A rule goes as a whole, with its list of old addresses.
  return edits.filter(
    (edit) => !edits.some((other) => other !== edit && other.start <= edit.start && edit.end <= other.end),
  );
}
