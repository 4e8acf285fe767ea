import { CONFIG_PATH } from "../config/config.ts";
import { readConfig } from "../config/read-config.ts";
import { findGit } from "../git/git.ts";
import { readHistory } from "../git/read-history.ts";
import { readFolder } from "../site/folder.ts";
import { openSite } from "../site/open-site.ts";
import type { Site } from "../site/site.ts";
import type { Environment } from "./environment.ts";

/** The folder as it is on disk, uncommitted work included. It needs no git. */
export async function openWorkingSite(
  { directory, log }: Pick<Environment, "directory" | "log">,
  git = findGit(directory),
): Promise<Site> {
  const files = readFolder(directory);
  const config = await readConfig(files.paths.includes(CONFIG_PATH) ? files.read(CONFIG_PATH) : null, log);
  return openSite(files, { config, history: git && readHistory(git), log });
}
