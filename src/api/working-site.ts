import { CONFIG_PATH } from "../config/config.ts";
import { readConfig } from "../config/read-config.ts";
import { ignoredPaths } from "../git/changes.ts";
import { findGit } from "../git/git.ts";
import { readHistory } from "../git/read-history.ts";
import { readFolder } from "../site/folder.ts";
import { openSite } from "../site/open-site.ts";
import type { Site } from "../site/site.ts";
import type { Environment } from "./environment.ts";

/** The folder as it is on disk, with uncommitted work but without what git ignores. It needs no git. */
export async function openWorkingSite(
  { directory, log }: Pick<Environment, "directory" | "log">,
  git = findGit(directory),
): Promise<Site> {
  const files = readFolder(directory, git ? ignoredPaths(git) : undefined);
  const config = await readConfig(files.paths.includes(CONFIG_PATH) ? files.read(CONFIG_PATH) : null, log);
  return openSite(files, { config, history: git && readHistory(git), log });
}
