import type { ProjectSource } from "../generators/define.ts";
import { folderOf, within } from "../links/address.ts";
import type { MenuEntry, Menus } from "./menu.ts";

/** The body of the directive, in MyST and in reStructuredText. */
const TOCTREE =
  /^([`:]{3,})\{toctree\}.*\r?\n([\s\S]*?)^\1|^( *)\.\. toctree::.*\r?\n((?:(?:\3[ \t].*)?\r?\n)*(?:\3[ \t].*)?)/dgm;
/** `name`, or `Title <name>`. */
const ENTRY = /^[ \t]*(?:[^\s:].*<([^<>\r\n]+)>|([^\s:<>]+))[ \t]*\r?$/dgm;

export function sphinxMenus({ site, files, folder }: ProjectSource): Menus {
  const sources = site.files.paths.filter((path) => /\.(?:md|rst)$/.test(path) && within(folder, path) !== null);
  const entries = sources
    .filter((path) => files.textOf(path).includes("toctree"))
    .flatMap((path) =>
      [...site.files.read(path).toString().matchAll(TOCTREE)].flatMap((tree) => {
        const [offset = 0] = tree.indices?.[2] ?? tree.indices?.[4] ?? [];
        return [...(tree[2] ?? tree[4] ?? "").matchAll(ENTRY)].map(
          ({ 1: titled, 2: bare = "", indices }): MenuEntry => {
            const [start = 0, end = 0] = indices?.[1] ?? indices?.[2] ?? [];
            const value = titled ?? bare;
            const naming = { folder: value.startsWith("/") ? folder : folderOf(path) };
            return { path, start: offset + start, end: offset + end, value, naming };
          },
        );
      }),
    );
  return {
    entries,
    isComplete: entries.length > 0 && !entries.some(({ value }) => value.includes("*")),
    needsNoEntry: (_, data) => data.orphan !== undefined,
  };
}
