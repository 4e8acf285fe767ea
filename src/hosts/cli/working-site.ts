import { CONFIG_PATH } from "../../config/config.ts";
import { readConfig } from "../../config/read-config.ts";
import { readFolder } from "../../content/folder.ts";
import { openSite } from "../../content/open-site.ts";
import type { Site } from "../../content/site.ts";
import { findGit } from "../../git/git.ts";
import { readHistory } from "../../git/read-history.ts";
import type { Shell } from "./command.ts";

/** The folder as it is on disk, uncommitted work included. It needs no git. */
export async function openWorkingSite(
  { directory, log }: Pick<Shell, "directory" | "log">,
  git = findGit(directory),
): Promise<Site> {
  const files = readFolder(directory);
  const config = await readConfig(files.paths.includes(CONFIG_PATH) ? files.read(CONFIG_PATH) : null, log);
  return openSite(files, { config, history: git && readHistory(git), log });
}
