import { descendants, type MaybeNode, stringAt } from "../config-files/tree.ts";
import { within } from "../links/address.ts";
import { entriesIn, GENERATED_MENUS, isLiteral, type Menus } from "./menu.ts";

/** Plugins that add entries from files of their own, or from the folders. */
const BUILDS_NAV = /awesome|literate-nav|monorepo|multirepo|include_dir_to_nav|nav-weight/;

export async function mkDocsMenus(
  setting: (key: string) => MaybeNode,
  docs: string,
  plugins: readonly string[],
): Promise<Menus> {
  const nav = setting("nav");
  if (nav === undefined) return GENERATED_MENUS;
  const omitted = (await import("ignore")).default().add(stringAt(setting("not_in_nav")) ?? "");
  const hasPlugin = (pattern: RegExp): boolean => plugins.some((name) => pattern.test(name));
  return {
    entries: entriesIn(nav, descendants(nav), { folder: docs, route: "" }),
    isComplete: isLiteral(nav) && !hasPlugin(BUILDS_NAV),
    needsNoEntry: (path, data) =>
      omitted.ignores(within(docs, path) || "index.md") ||
      (hasPlugin(/blog/) && /\/(?:blog|posts)\//.test(path)) ||
      (hasPlugin(/tags$/) && data.tags !== undefined),
  };
}
