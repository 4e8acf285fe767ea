import { readConfigFile } from "../config-files/read.ts";
import { type ConfigNode, findAll, nodeAt, stringAt } from "../config-files/tree.ts";
import type { ProjectSource } from "../generators/define.ts";
import { folderOf, joined } from "../links/address.ts";
import { entriesIn, type Menus, valuesUnder } from "./menu.ts";

export async function mintlifyMenus({ config, folder, site }: ProjectSource): Promise<Menus> {
  const trees = ["navigation", "navbar", "footer", "anchors", "tabs"].flatMap((key) => nodeAt(config, key) ?? []);
  const read = new Map<string, ConfigNode | undefined>();
  // `{ "$ref": "./more.json" }` stands for that file.
  for (const tree of trees) {
    for (const reference of findAll(tree, "$ref")) {
      const path = joined(folderOf(reference.path), stringAt(reference) ?? "");
      if (read.has(path)) continue;
      const part = await readConfigFile(site.files, path);
      read.set(path, part);
      if (part) trees.push(part);
    }
  }
  const namesIn = (tree: ConfigNode): readonly ConfigNode[] => [
    ...(tree.kind === "list" ? tree.items : []),
    ...valuesUnder(tree, "pages", "root", "href"),
  ];
  return {
    entries: trees.flatMap((tree) => entriesIn(tree, namesIn(tree), { folder })),
    isComplete: nodeAt(config, "navigation") !== undefined && [...read.values()].every(Boolean),
  };
}
