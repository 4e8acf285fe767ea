import { folderOf, joined, leavesTop, within } from "./address.ts";
import type { FileIndex } from "./file-index.ts";

/** Whether a `.gitignore` covers a path. Such a file is made by a build, so its absence proves nothing. */
export async function isGitIgnored(path: string, files: FileIndex): Promise<boolean> {
  if (path === "" || leavesTop(path)) return false;
  for (let folder = path; folder !== ""; ) {
    folder = folderOf(folder);
    const rules = files.exact(joined(folder, ".gitignore"));
    if (rules === undefined) continue;
    const { default: ignore } = await import("ignore");
    const matcher = ignore({ allowRelativePaths: true }).add(files.textOf(rules));
    if (matcher.ignores(within(folder, path) ?? path)) return true;
  }
  return false;
}
