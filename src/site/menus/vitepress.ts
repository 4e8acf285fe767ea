import { readConfigFile } from "../config-files/read.ts";
import { type ConfigNode, entriesOf, findAll, nodeAt, stringAt } from "../config-files/tree.ts";
import type { ProjectSource } from "../generators/define.ts";
import { joined, within, withoutExtension } from "../links/address.ts";
import { entriesIn, isLiteral, type MenuEntry, type Menus, type Naming } from "./menu.ts";

/** A folder of pages may add to the site's configuration. */
const ADDITIONAL_CONFIG = /(?:^|\/)config\.m?[jt]s$/;

/** A base that does not end in a slash is the start of a file's name. */
function namingUnder(base: string, pages: string): Naming {
  if (/(?:^|\/)$/.test(base)) return { folder: joined(pages, base), route: joined("", base) };
  return { idOf: (path) => withoutExtension(`/${path}`).split(base)[1] ?? null };
}

function entriesFrom(node: ConfigNode, tree: ConfigNode, pages: string, outerBase = ""): MenuEntry[] {
  if ("items" in node) return node.items.flatMap((item) => entriesFrom(item, tree, pages, outerBase));
  const base = stringAt(node, "base") ?? outerBase;
  const folders = (nodes: ConfigNode[]): MenuEntry[] => entriesIn(tree, nodes, { folder: pages }, "scope");
  return entriesOf(node).flatMap(({ key, value }) => {
    if (key.value === "base") return folders([value]);
    if (key.value === "link") return entriesIn(tree, [value], namingUnder(base, pages));
    // A site may have a sidebar for each folder.
    return [...(key.value.startsWith("/") ? folders([key]) : []), ...entriesFrom(value, tree, pages, base)];
  });
}

export async function vitePressMenus({ config, site, configFiles }: ProjectSource, pages: string): Promise<Menus> {
  const additional = site.files.paths.filter(
    (path) => ADDITIONAL_CONFIG.test(path) && within(pages, path) !== null && !configFiles.includes(path),
  );
  const configs = [config, ...(await Promise.all(additional.map((path) => readConfigFile(site.files, path))))];
  const themes = configs.flatMap((each) => findAll(each, "themeConfig"));
  const [sidebars = [], navs = []] = ["sidebar", "nav"].map((key) =>
    themes.flatMap((theme) => nodeAt(theme, key) ?? []),
  );
  return {
    entries: [...sidebars, ...navs].flatMap((tree) => entriesFrom(tree, tree, pages)),
    isComplete: sidebars.length > 0 && sidebars.every(isLiteral),
    needsNoEntry: (path, data) => data.layout === "home" || /\[|\/(?:blog|posts)\//.test(path),
  };
}
