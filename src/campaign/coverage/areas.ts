import { byText, groupBy } from "../../core/collections.ts";

/** One of the parts that a reader would say the site has. Every page is in exactly one. */
export interface Area {
  /** "" is the top level. */
  readonly folder: string;
  /** Only the pages directly in the folder: its subfolders are areas of their own. */
  readonly loose: boolean;
  readonly paths: readonly string[];
}

/** More subfolders than this, with about one page each, are a way of storing pages and not a structure. */
const MAX_BUNDLES = 12;

export function areaName({ folder, loose }: Pick<Area, "folder" | "loose">): string {
  if (folder === "") return loose ? "*" : ".";
  return loose ? `${folder}/*` : folder;
}

/** Opens each folder that holds more than half of the site, such as `docs` or `src/content/docs`. */
export function areasOf(paths: readonly string[]): Area[] {
  const split = (area: Area): Area[] => {
    if (area.loose || area.paths.length * 2 <= paths.length) return [area];
    const parts = partsOf(area);
    const holdsBundles = parts.length > MAX_BUNDLES && area.paths.length < parts.length * 2;
    return holdsBundles || parts.every(({ loose }) => loose) ? [area] : parts.flatMap(split);
  };
  if (paths.length === 0) return [];
  return split({ folder: "", loose: false, paths }).sort((a, b) => byText(areaName(a), areaName(b)));
}

function partsOf({ folder, paths }: Area): Area[] {
  const start = folder === "" ? 0 : folder.length + 1;
  const groups = groupBy(paths, (path) => [
    path.includes("/", start) ? path.slice(0, path.indexOf("/", start)) : folder,
  ]);
  return [...groups].map(([part, held]) => ({ folder: part, loose: part === folder, paths: held }));
}

/** "a/b/c.md" is in "a" and in "a/b". */
export function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}
