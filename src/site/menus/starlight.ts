import { descendants, itemsOf, type MaybeNode, nodeAt } from "../config-files/tree.ts";
import { within } from "../links/address.ts";
import { entriesIn, GENERATED_MENUS, isLiteral, type Menus, UNKNOWN_MENUS, valuesUnder } from "./menu.ts";

/** `options` are Starlight's, `docs` has its pages, and `localised` those in the default language. */
export function starlightMenus(options: MaybeNode, docs: string, localised: string): Menus {
  if (options === undefined) return UNKNOWN_MENUS;
  const sidebar = nodeAt(options, "sidebar");
  const plugins = nodeAt(options, "plugins");
  const menuPlugins = itemsOf(plugins).filter((node) => node.kind === "call" && /sidebar|nav|topic/i.test(node.name));
  if (sidebar === undefined && menuPlugins.length === 0) return GENERATED_MENUS;
  const route = within(docs, localised) ?? "";
  const entries = [...(sidebar ? [sidebar] : []), ...menuPlugins].flatMap((tree) => {
    const bare = descendants(tree).flatMap((node) => (node.kind === "list" ? node.items : []));
    return [
      ...entriesIn(tree, [...bare, ...valuesUnder(tree, "slug", "link")], { route }),
      ...entriesIn(tree, valuesUnder(tree, "directory"), { folder: localised }, "lists"),
    ];
  });
  return {
    entries,
    isComplete: menuPlugins.length === 0 && isLiteral(sidebar),
    needsNoEntry: (path, data) => within(docs, path) === null || data.template === "splash" || /\/blog\//.test(path),
  };
}
