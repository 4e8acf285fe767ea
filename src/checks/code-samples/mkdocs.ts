import { posix } from "node:path";
import { readConfigFile } from "../../site/config-files/read.ts";
import { findAll, itemsOf, type MaybeNode, nodeAt, stringAt } from "../../site/config-files/tree.ts";
import type { Site } from "../../site/site.ts";
import { capturesIn, type Include, type IncludeSyntax, nearestFile, rangesIn } from "./syntax.ts";

const ONE_FILE = /^\s*-+8<-+[ \t]+(["'])(.+)\1$/;
const LIST_OF_FILES = /^\s*-+8<-+$/;
const TARGET = /^(.*?)(?::([-\d:,]+)|:([a-z][\w-]*))?$/i;

/** The extension pymdownx.snippets, which also works in code blocks. */
export const mkDocs: IncludeSyntax = {
  cue: /-8<-/,
  includesIn(lines) {
    let isInList = false;
    return lines.flatMap((line): Include[] => {
      const isMarker = LIST_OF_FILES.test(line.text);
      if (isMarker) isInList = !isInList;
      const target = (isInList && !isMarker ? line.text : ONE_FILE.exec(line.text)?.[2])?.trim();
      if (!target || target.startsWith(";")) return [];
      const [, path = "", ranges = "", region] = TARGET.exec(target) ?? [];
      // A negative number counts from the end, and so is always there.
      return [{ line, path, region, ranges: rangesIn(ranges.replace(/-\d+/g, "").replace(/(^|,):/g, "$11:")) }];
    });
  },
  async placesOf(path, page, site) {
    const config = nearestFile(site, page, ["mkdocs.yml", "mkdocs.yaml"]);
    if (!config) return [];
    const docs = stringAt(await readConfigFile(site.files, config.path), "docs_dir") ?? "docs";
    const bases = itemsOf(await basePathsIn(site, config.path)).map((node) => stringAt(node));
    const folders = (bases.length > 0 ? bases : ["."]).flatMap((base) =>
      // A plain path starts wherever MkDocs is run. The tag `!relative` stands for one of three folders.
      base === undefined
        ? [config.folder, posix.join(config.folder, docs), posix.dirname(page)]
        : [posix.join(config.folder, base), base],
    );
    return folders.map((folder) => posix.join(folder, path));
  },
  regionsIn: (text) => capturesIn(text, /-8<-+[ \t]+\[[ \t]*start[ \t]*:[ \t]*([\w-]+)/gi),
};

async function basePathsIn(site: Site, path: string, seen: readonly string[] = []): Promise<MaybeNode> {
  const config = await readConfigFile(site.files, path);
  const own = nodeAt(findAll(config, "pymdownx.snippets")[0], "base_path");
  const parent = stringAt(config, "INHERIT");
  if (own || !parent || seen.includes(path)) return own;
  return basePathsIn(site, posix.join(posix.dirname(path), parent), [...seen, path]);
}
