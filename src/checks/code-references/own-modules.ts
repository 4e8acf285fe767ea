import { posix } from "node:path";
import type { Codebase } from "../../code/codebase.ts";
import { isProductFile } from "../../code/file-kinds.ts";
import { languageOf } from "../../code/languages.ts";
import { looseName } from "../../core/nearest.ts";

const MANIFEST = /(?:^|\/)(?:package\.json|Cargo\.toml|pyproject\.toml|go\.mod)$/;
const PACKAGE_NAME = /^\s*(?:"name": *"|name *= *"|module )([^"\s]+)/m;

/** Tells the product's own packages from others', by its manifests and by the folders of its code. */
export function ownModules(codebase: Codebase): (source: string) => boolean {
  const paths = codebase.paths.filter(isProductFile);
  const packages = [...codebase.read(paths.filter((path) => MANIFEST.test(path)))].flatMap(
    ({ text }) => PACKAGE_NAME.exec(text)?.[1]?.replace(/\/v\d+$/, "") ?? [],
  );
  const names = new Set(packages.flatMap((name) => [name, posix.basename(name)]).map(looseName));
  const folders = new Set(
    paths
      .filter(languageOf)
      .flatMap((path) => path.split("/").slice(0, -1))
      .flatMap((folder) => folder.split("."))
      .map(looseName),
  );
  return (source) => {
    if (/^(?:\.|crate\b)/.test(source)) return true;
    const prefixes = [...source.matchAll(/\/|::|\.|$/g)].map(({ index }) => looseName(source.slice(0, index)));
    // A reversed domain, as in Java, says nothing until its second part.
    const top = source.replace(/^(?:com|org|io|net|[a-z]{2})\./, "").split(/\.|::/)[0] ?? "";
    return prefixes.some((prefix) => names.has(prefix)) || (top !== "java" && folders.has(looseName(top)));
  };
}
