// Links that a theme takes from a page's front matter, such as a hero's buttons or the next page.
import type { Project } from "../generators/define.ts";
import { MARKDOWN } from "../links/address.ts";
import type { Routes } from "../links/routes.ts";
import { entriesIn, type MenuEntry, valuesUnder } from "./menu.ts";

const HAS_ADDRESS = /"(?:link|href)":"\//;

export async function frontMatterEntries({ site }: Project, routes: Routes): Promise<MenuEntry[]> {
  const paths = routes
    .pages()
    .filter((path) => MARKDOWN.test(path) && HAS_ADDRESS.test(JSON.stringify(routes.dataOf(path))));
  const { parseYaml } = await import("../config-files/yaml.ts");
  return paths.flatMap((path) => {
    const { text, frontMatter } = site.page(path);
    if (frontMatter?.syntax !== "yaml") return [];
    // Blank lines in place of the fence keep the offsets those of the page.
    const tree = parseYaml(path, "\n".repeat(frontMatter.start) + text.slice(frontMatter.start, frontMatter.end));
    return entriesIn(tree, valuesUnder(tree, "link", "href"), { route: "" }).filter(({ value }) =>
      value.startsWith("/"),
    );
  });
}
