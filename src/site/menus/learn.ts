import { readConfigFile } from "../config-files/read.ts";
import type { ProjectSource } from "../generators/define.ts";
import { folderOf, within } from "../links/address.ts";
import { entriesIn, isMenuPage, type MenuEntry, type Menus, valuesUnder } from "./menu.ts";

const TOC = /(?:^|\/)toc\.yml$/i;
const LANDING_PAGE = /^### YamlMime:(?:Landing|Hub)/;

/** Tables of contents, and landing pages, which are lists of links too. */
export async function learnMenus({ site, files, folder }: ProjectSource): Promise<Menus> {
  const own = site.files.paths.filter((path) => within(folder, path) !== null);
  const menus = own.filter(
    (path) => TOC.test(path) || (path.endsWith(".yml") && LANDING_PAGE.test(files.textOf(path))),
  );
  const entries: MenuEntry[] = [];
  let isComplete = true;
  for (const path of menus) {
    const tree = await readConfigFile(site.files, path);
    const names = valuesUnder(tree, "href", "topicHref", "homepage", "url");
    isComplete &&= names.length > 0;
    for (const entry of entriesIn(tree, names, { folder: folderOf(path) })) {
      if (entry.value.startsWith("~/"))
        entries.push({ ...entry, start: entry.start + 2, value: entry.value.slice(2), naming: { folder } });
      else entries.push(entry.value.startsWith("/") ? { ...entry, naming: { route: "" } } : entry);
    }
  }
  const withContents = own.filter((path) => TOC.test(path) || isMenuPage(path)).map(folderOf);
  return {
    entries,
    isComplete,
    // The contents of a reference are made by the build, and a page with a `uid` can be listed or linked by that.
    needsNoEntry: (path, data) =>
      data.uid !== undefined ||
      /noindex/i.test(String(data.ROBOTS ?? data.robots)) ||
      withContents.every((top) => within(top, path) === null),
  };
}
