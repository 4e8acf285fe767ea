import { existsSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { saveReport } from "../../../api/coverage/save.ts";
import { CONFIG_PATH } from "../../../config/config.ts";
import { readConfig } from "../../../config/read-config.ts";
import { InputError } from "../../../core/errors.ts";
import type { FileSource } from "../../../core/files.ts";
import { LIMITS } from "../../../core/limits.ts";
import { formatNumber } from "../../../core/text.ts";
import { numberIn } from "../../../grammar/numbers.ts";
import { readFolder } from "../../../site/folder.ts";
import { isPagePath, openSite } from "../../../site/open-site.ts";
import type { Site } from "../../../site/site.ts";
import { tokensIn } from "../../../tools/digest/strategy.ts";
import { bestMatches } from "../../../tools/scan/best-matches.ts";
import { scanPages, wasRead } from "../../../tools/scan/scan.ts";
import { summariseScan } from "../../../tools/scan/summary.ts";
import type { Output, Shell } from "../command.ts";
import { statOf } from "../stat.ts";

interface Flags {
  readonly task?: string;
  readonly dir: string;
  readonly threshold: string;
  readonly output?: string;
}

const MAX_MATCHES = 10;

/** The folder alone, under paths from the working directory. It was asked for, so it may be a dot-folder. */
async function openFolder(folder: string, { directory, log }: Shell): Promise<Site> {
  const configFile = join(directory, CONFIG_PATH);
  const config = await readConfig(existsSync(configFile) ? readFileSync(configFile) : null, log);
  const absolute = resolve(directory, folder);
  const stats = statOf(absolute);
  if (stats && !stats.isDirectory()) throw new InputError(`--dir is "${folder}", which is a file. Give its folder.`);
  const inside = stats ? readFolder(absolute) : null;
  const prefix = folder === "" ? "" : `${folder}/`;
  const files: FileSource = {
    paths: inside?.paths.map((path) => prefix + path) ?? [],
    links: inside?.links.map((path) => prefix + path) ?? [],
    read: (path) => inside?.read(path.slice(prefix.length)) ?? Buffer.alloc(0),
  };
  const site = openSite(files, { config, history: null, log });
  if (isPagePath(`${prefix}page.md`, config)) return site;
  return { ...site, pages: files.paths.filter((path) => isPagePath(path.slice(prefix.length), config)) };
}

export async function runScan(flags: Flags, shell: Shell): Promise<Output> {
  const task = flags.task?.trim();
  if (!task) throw new InputError('scan needs --task, such as --task "Add OAuth2 authentication".');
  if (task.length > LIMITS.inputCharacters) {
    throw new InputError(`--task is over ${formatNumber(LIMITS.inputCharacters)} characters. Shorten it.`);
  }
  const threshold = numberIn(flags.threshold);
  if (threshold === null || threshold < 0 || threshold > 1) {
    throw new InputError(`--threshold is "${flags.threshold}". Give a score from 0 to 1, such as 0.7.`);
  }
  if (flags.output && /\.(mdx?|markdown)$/i.test(flags.output)) {
    throw new InputError(`--output is "${flags.output}", which could be a page. It takes JSON, so name a .json file.`);
  }
  const absolute = resolve(shell.directory, flags.dir.replaceAll("\\", "/"));
  const folder = relative(shell.directory, absolute).replaceAll("\\", "/");
  const site = await openFolder(folder, shell);
  const scan = scanPages(site, { task, threshold }, { now: new Date(), log: shell.log });
  if (flags.output) {
    saveReport(resolve(shell.directory, flags.output), `${JSON.stringify(scan, null, 2)}\n`, /"quality_threshold"/);
  }
  if (scan.total_scanned === 0) shell.log.warn(`No contexts found in ${absolute}. Check --dir.`);
  const characters = scan.pass.reduce((sum, { file }) => sum + site.page(file).text.length, 0);
  const unscored = scan.no_quality.filter(wasRead).map(({ file }) => site.facts(file));
  const matches = bestMatches(task, unscored, MAX_MATCHES);
  const details = { folder, output: flags.output ?? null, tokens: tokensIn(characters), matches };
  return { json: scan, text: summariseScan(scan, details) };
}
