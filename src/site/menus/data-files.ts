// Menus that a site's own templates read from its configuration or data files, as in Hugo, Jekyll and Eleventy.
import { readConfigFile } from "../config-files/read.ts";
import { findAll } from "../config-files/tree.ts";
import type { ProjectSource } from "../generators/define.ts";
import { within } from "../links/address.ts";
import { entriesIn, type MenuEntry, type Menus, valuesUnder } from "./menu.ts";

const MENU_FILE = /(?:^|\/)(?:_?data|config)\/.*(?:nav|menu|sidebar|toc\b).*\.(?:ya?ml|json|toml)$/i;

export async function dataMenuEntries({ site, folder, config }: ProjectSource): Promise<MenuEntry[]> {
  const paths = site.files.paths.filter((path) => MENU_FILE.test(within(folder, path) ?? ""));
  const trees = [
    ...["menu", "menus"].flatMap((key) => findAll(config, key)),
    ...(await Promise.all(paths.map((path) => readConfigFile(site.files, path)))),
  ];
  return trees.flatMap((tree) =>
    entriesIn(tree, valuesUnder(tree, "url", "href", "link", "path", "pageRef"), { route: "" }),
  );
}

/** A template can list any page, so these are never the whole menu. */
export async function templateMenus(source: ProjectSource): Promise<Menus> {
  return { entries: await dataMenuEntries(source), isComplete: false };
}
