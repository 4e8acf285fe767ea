import { routeKey, within } from "../../site/links/address.ts";
import type { LinkGraph } from "../../site/links/graph.ts";
import type { NewRedirect } from "../../site/redirect-writers/writer.ts";
import type { Relocation } from "./relocation.ts";

/** Without the base. A translation's is the one with its language in it, if it has several. */
function addressOf(path: string, language: string | null, graph: LinkGraph): string | undefined {
  const all = graph.layout.routesOf(graph.projectOf(path)).of(path);
  return all.find((address) => language !== null && within(language, address) !== null) ?? all[0];
}

/** The moved or retired files that readers can open. */
export function servedPages({ before, files }: Relocation): string[] {
  return files.filter((path) => {
    const project = before.projectOf(path);
    return project.isPage(path) && !project.isPartial(path) && before.layout.routesOf(project).isPublished(path);
  });
}

/** Each address that stops working, with the one that takes its place. */
export function changedAddresses(relocation: Relocation): NewRedirect[] {
  const { before, after, locate, isRetiring } = relocation;
  const changed = new Map<string, NewRedirect>();
  for (const page of servedPages(relocation)) {
    const [project, destination] = [before.projectOf(page), locate(page)];
    const base = project.base && `/${project.base}`;
    const toFileNow = isRetiring ? destination : page;

    function add(fromFile: string, toFile: string, language: string | null): boolean {
      const [from, to] = [addressOf(fromFile, language, before), addressOf(toFile, language, after)];
      if (from === undefined || to === undefined || from === to || fromFile === toFile) return false;
      // Servers take `a`, `a/` and `a.html` for one another, so a redirect between them could loop.
      if (routeKey(from) === routeKey(to) && !project.isExact) return false;
      changed.set(`${project.folder} ${from}`, {
        from: `/${from}`,
        to: `/${to}`,
        base,
        fromFile,
        toFile,
        toFileNow,
        language,
      });
      return true;
    }

    if (!add(page, destination, before.editions.of(page).language)) continue;
    // Some sites show the source page at the address of a missing translation.
    const targets = new Map(before.editions.translationsOf(destination).map(({ language, path }) => [language, path]));
    for (const { language, path, exists } of before.editions.translationsOf(page)) {
      const shown = exists ? undefined : project.fallbackOf(addressOf(path, language, before) ?? "");
      const isShown =
        shown !== undefined &&
        before.layout
          .routesOf(project)
          .pagesAt(shown)
          .some(({ file }) => file === page);
      if (isShown) add(path, targets.get(language) ?? destination, language);
    }
  }
  return [...changed.values()];
}
