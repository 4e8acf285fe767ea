import { memoize } from "../../core/lazy.ts";
import { folderOf, leavesTop, within } from "./address.ts";
import type { FileIndex } from "./file-index.ts";

const matchersOf = memoize(
  (files: FileIndex) =>
    memoize(async (rules: string) =>
      (await import("ignore")).default({ allowRelativePaths: true }).add(files.textOf(rules)),
    ),
  new WeakMap(),
);

/** Whether a `.gitignore` covers one of the paths. Such a file is made by a build, so its absence proves nothing. */
export async function isAnyGitIgnored(paths: readonly string[], files: FileIndex): Promise<boolean> {
  for (const path of paths.filter((each) => !leavesTop(each))) {
    for (let folder = path; folder !== ""; ) {
      folder = folderOf(folder);
      const rules = files.exact(folder === "" ? ".gitignore" : `${folder}/.gitignore`);
      if (rules !== undefined && (await matchersOf(files)(rules)).ignores(within(folder, path) ?? path)) return true;
    }
  }
  return false;
}
