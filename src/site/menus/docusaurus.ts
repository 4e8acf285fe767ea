import { readConfigFile } from "../config-files/read.ts";
import { descendants, type MaybeNode, nodeAt, stringAt } from "../config-files/tree.ts";
import type { ProjectSource } from "../generators/define.ts";
import { within } from "../links/address.ts";
import type { Data } from "../values.ts";
import { entriesIn, isLiteral, type Menus, type Naming, valuesUnder } from "./menu.ts";

/** The current version of one instance of the docs plugin. */
export interface DocsSection {
  readonly folder: string;
  readonly options?: MaybeNode;
}

const USUAL_FILES = ["sidebars.js", "sidebars.ts", "sidebars.json"];

function sidebarFile({ options }: DocsSection, { site, pathOf }: ProjectSource): string | undefined {
  // The path may be wrapped, as in `require.resolve("./sidebars.js")`.
  const given = descendants(nodeAt(options, "sidebarPath")).flatMap((node) => stringAt(node) ?? []);
  const paths = given.length > 0 ? given.flatMap((path) => [path, `${path}.js`, `${path}.ts`]) : USUAL_FILES;
  return nodeAt(options, "id") && given.length === 0 ? undefined : paths.map(pathOf).find(site.has);
}

export async function docusaurusMenus(
  sections: readonly DocsSection[],
  idOf: (path: string, data: Data) => string,
  source: ProjectSource,
): Promise<Menus> {
  const theme = nodeAt(source.config, "themeConfig");
  const entries = entriesIn(theme, valuesUnder(theme, "to", "href"), { route: "" });
  const withSidebar: string[] = [];
  let isComplete = true;
  for (const section of sections) {
    const file = sidebarFile(section, source);
    const sidebars = file === undefined ? undefined : await readConfigFile(source.site.files, file);
    const bare = descendants(sidebars).flatMap((node) => (node.kind === "list" ? node.items : []));
    const byId: Naming = {
      idOf(path, data) {
        const rest = within(section.folder, path);
        return rest === null ? null : idOf(rest, data);
      },
    };
    const lookalikes = valuesUnder(sidebars, "keywords", "customProps").flatMap(descendants);
    const ids = [...bare, ...valuesUnder(sidebars, "id")].filter((node) => !lookalikes.includes(node));
    entries.push(
      ...entriesIn(sidebars, ids, byId),
      ...entriesIn(sidebars, valuesUnder(sidebars, "href"), { route: "" }),
      ...entriesIn(sidebars, valuesUnder(sidebars, "dirName"), { folder: section.folder }, "lists"),
      ...entriesIn(theme, valuesUnder(theme, "docId"), byId),
    );
    for (const path of source.site.files.paths) {
      if (!/\/_category_\.(?:json|ya?ml)$/.test(path) || within(section.folder, path) === null) continue;
      const category = await readConfigFile(source.site.files, path);
      entries.push(...entriesIn(category, valuesUnder(nodeAt(category, "link"), "id"), byId));
    }
    if (file === undefined) continue;
    withSidebar.push(section.folder);
    isComplete &&= isLiteral(sidebars);
  }
  // Without a sidebar file it lists every page. A blog lists its posts, and other pages stand alone by design.
  const needsNoEntry = (path: string): boolean => withSidebar.every((folder) => within(folder, path) === null);
  return { entries, isComplete, needsNoEntry };
}
