// Hugo's settings, and the folders of content that they name.
import { readConfigFile } from "../config-files/read.ts";
import { entriesOf, flagAt, itemsOf, type MaybeNode, nodeAt, stringAt } from "../config-files/tree.ts";
import { joined, nameOf, within, withoutExtension } from "../links/address.ts";
import type { Copy, Mount, ProjectSource } from "./define.ts";

export type Settings = (key: string) => MaybeNode;

export interface Content {
  readonly mounts: readonly Mount[];
  readonly copies: readonly Copy[];
  readonly languages: readonly string[];
  readonly defaultLanguage: string;
  /** The route that a language's pages are under. */
  routeOf(language: string): string;
}

/** A setting is in the main file, or has a file of its own name in `config/_default`. */
export async function settingsOf({ site, config, pathOf }: ProjectSource): Promise<Settings> {
  const folder = pathOf("config/_default");
  const parts = new Map<string, MaybeNode>();
  for (const path of site.files.paths.filter((each) => within(folder, each) !== null)) {
    parts.set(withoutExtension(nameOf(path)).toLowerCase(), await readConfigFile(site.files, path));
  }
  const mains = [config, parts.get("hugo"), parts.get("config")];
  return (key) => mains.map((main) => nodeAt(main, key)).find(Boolean) ?? parts.get(key.toLowerCase());
}

export function contentOf(setting: Settings, { files, pathOf }: ProjectSource): Content {
  const defaultLanguage = stringAt(setting("defaultContentLanguage"))?.toLowerCase() ?? "en";
  const declared = entriesOf(setting("languages")).map(({ key, value }) => ({
    language: key.value.toLowerCase(),
    folder: stringAt(value, "contentDir"),
    target: "",
  }));
  const mounted = itemsOf(nodeAt(setting("module"), "mounts")).flatMap((mount) => {
    const target = within("content", stringAt(mount, "target") ?? "");
    const language = stringAt(mount, "lang") ?? stringAt(itemsOf(nodeAt(mount, "sites", "matrix", "languages"))[0]);
    return target === null
      ? []
      : [{ language: language ?? defaultLanguage, folder: stringAt(mount, "source"), target }];
  });
  const routeOf = (language: string): string =>
    language === defaultLanguage && !flagAt(setting("defaultContentLanguageInSubdir")) ? "" : language;

  const given = [...declared, ...mounted].flatMap(({ folder, ...rest }) =>
    folder ? [{ ...rest, folder: pathOf(folder) }] : [],
  );
  const usual = files.isFolder(pathOf(`content/${defaultLanguage}`)) ? `content/${defaultLanguage}` : "content";
  const main = given.find(({ language, target }) => language === defaultLanguage && target === "") ?? {
    language: defaultLanguage,
    folder: pathOf(stringAt(setting("contentDir")) ?? usual),
    target: "",
  };
  const roots = [main, ...given.filter((root) => root !== main)];
  return {
    mounts: roots.map(({ folder, language, target }) => ({ folder, route: joined(routeOf(language), target) })),
    copies: roots
      .filter(({ folder, language }) => language !== defaultLanguage && folder !== main.folder)
      .map(({ folder, language, target }) => ({ folder, language, of: joined(main.folder, target) })),
    languages: declared.map(({ language }) => language),
    defaultLanguage,
    routeOf,
  };
}
