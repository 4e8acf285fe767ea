// Microsoft Learn, and DocFX, on which it is built.

import { readConfigFile } from "../config-files/read.ts";
import { findAll, itemsOf, nodeAt, stringAt } from "../config-files/tree.ts";
import { folderOf, joined, MARKDOWN, namesFile, within } from "../links/address.ts";
import { DASHED_STYLE, GITHUB_STYLE } from "../links/id-styles.ts";
import type { Redirect } from "../links/redirects/redirect.ts";
import { learnMenus } from "../menus/learn.ts";
import { learnWriter } from "../redirect-writers/learn.ts";
import { defineGenerator, type LinkRequest, type Lookup, type ProjectSource } from "./define.ts";
import { atRoot, fileOrPage, withoutIndex } from "./shared.ts";

const REDIRECTION_FILE = /redirection[^/]*\.json$|redirects?\/[^/]+\.json$/i;

async function redirections({ site }: ProjectSource): Promise<Redirect[]> {
  const lists: Redirect[][] = [];
  for (const path of site.files.paths.filter((each) => REDIRECTION_FILE.test(each))) {
    const entries = itemsOf(nodeAt(await readConfigFile(site.files, path), "redirections"));
    lists.push(
      entries.flatMap((entry) => {
        const fromRoot = nodeAt(entry, "source_path_from_root");
        const [from, to] = [fromRoot ?? nodeAt(entry, "source_path"), nodeAt(entry, "redirect_url")];
        if (from?.kind !== "string") return [];
        const fromFile = joined(fromRoot ? "" : folderOf(path), from.value);
        return [{ from: "", fromFile, to: stringAt(to) ?? "", written: { path, from, to } }];
      }),
    );
  }
  return lists.flat();
}

export const learn = defineGenerator({
  name: "Learn",
  markers: ["docfx.json"],
  pagePattern: /^ms\.\w+:/m,
  rules(source) {
    const { config, folder, pathOf } = source;
    const base = /^\/([^/]+)\//.exec(stringAt(findAll(config, "breadcrumb_path")[0]) ?? "")?.[1] ?? "";
    const mapped = itemsOf(nodeAt(config, "build", "content"))
      .map((each) => ({ folder: pathOf(stringAt(each, "src") ?? ""), route: joined("", stringAt(each, "dest") ?? "") }))
      .filter((mount) => mount.folder !== folder);
    // The metadata step writes the API reference.
    const generated = itemsOf(nodeAt(config, "metadata")).map((each) =>
      joined("", stringAt(each, "dest") ?? stringAt(each, "output") ?? "api"),
    );

    function lookUp(request: LinkRequest): Lookup {
      const path = request.path.replaceAll("\\", "/");
      if (path.startsWith("~/")) return { files: [pathOf(path.slice(2))] };
      if (!path.startsWith("/")) {
        const beside = path === request.path ? request.beside : joined(folderOf(request.from), path);
        return { files: fileOrPage(beside), address: mapped.length > 0 && !namesFile(path) ? path : undefined };
      }
      const isOurs = base !== "" && within(base, path.slice(1).toLowerCase()) !== null;
      if (isOurs) return { files: namesFile(path) ? [joined("", path)] : [], address: path };
      // One host serves thousands of repositories, each under its own first folder.
      const unknown = "links to other parts of the host";
      return namesFile(path) ? { files: [joined("", path)] } : { unknown };
    }

    return {
      mounts: [...mapped, ...atRoot(folder)],
      statics: [],
      base,
      sharesHost: true,
      ignoresCase: true,
      aliasKeys: [],
      redirectsFiles: true,
      ids: {
        styles: [{ slug: (text) => GITHUB_STYLE.slug(text) || "section" }, DASHED_STYLE],
        isCertain: true,
        ignoresCase: true,
      },
      isPage: (path) => MARKDOWN.test(path) || path.endsWith(".yml"),
      addressesOf: ({ stem, mount }) => {
        const route = joined(mount.route, withoutIndex(stem)).toLowerCase();
        return [withoutIndex(stem) === stem || route === "" ? route : `${route}/`];
      },
      lookUp,
      mayGenerate: (route) => generated.some((top) => within(top, route) !== null),
      menus: () => learnMenus(source),
      redirectWriter: learnWriter(source.site.files.paths.filter((path) => REDIRECTION_FILE.test(path))),
      redirectAdvice: "add a file .openpublishing.redirection.json, or with DocFX leave a page that has a redirect_url",
      redirects: () => redirections(source),
    };
  },
});
