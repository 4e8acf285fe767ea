import { existsSync } from "node:fs";
import manifest from "../../../package.json" with { type: "json" };
import { CONFIG_PATH } from "../../config/config.ts";
import { SystemicError } from "../../core/errors.ts";
import { packageFile } from "../../core/package-files.ts";
import { readFolder } from "../../site/folder.ts";
import { AGENT_COMMAND } from "./agent-command.ts";
import { configText, type Suggestions } from "./config-text.ts";
import { assertValidOptions, type SetupOptions } from "./options.ts";
import { RECORD_PATH, recordText } from "./record.ts";
import { workflows } from "./workflows.ts";

export interface SetupFile {
  readonly path: string;
  readonly content: string;
}

export const AGENT_COMMAND_PATH = ".claude/commands/content-campaign.md";
/** Under a dot-folder, where nothing counts as a page. */
export const ACTIONS_FOLDER = ".github/actions/contenthawk";
export const BUNDLE_FOLDER = `${ACTIONS_FOLDER}/dist`;

const HEADER = "Written by `contenthawk init`. Edit it freely: running init again keeps your edits.";

/** The nearest such file outranks the repository's own, which often ignore `dist` or rewrite line endings. */
const GIT_RULES: Readonly<Record<string, string>> = {
  ".gitignore": "# Every file here is needed, whatever the repository ignores.\n!*\n",
  ".gitattributes":
    "# Copied by `contenthawk init`. Git must keep these files byte for byte.\n" +
    "* -text -filter -ident linguist-generated\ndist/* -diff\n",
};

/** Everything that a repository needs in order to run campaigns on GitHub. */
export function setupFiles(options: SetupOptions, suggestions: Suggestions = {}): SetupFile[] {
  assertValidOptions(options);
  const generated = [
    ...workflows({ ...options, actionsFolder: ACTIONS_FOLDER, header: HEADER }),
    { path: AGENT_COMMAND_PATH, content: AGENT_COMMAND },
    ...(options.from ? [] : copiedActions()),
  ];
  const editable = generated.filter(({ path }) => !isBundled(path));
  const originals = Object.fromEntries(editable.map(({ path, content }) => [path, content]));
  return [
    { path: CONFIG_PATH, content: configText(suggestions) },
    ...generated,
    { path: RECORD_PATH, content: recordText({ version: manifest.version, options, originals }) },
  ];
}

/** Nobody edits these, so an upgrade replaces them all. */
export function isBundled(path: string): boolean {
  return path.startsWith(`${BUNDLE_FOLDER}/`);
}

function copiedActions(): SetupFile[] {
  if (!existsSync(packageFile("actions/dist/main.mjs")))
    throw new SystemicError('The bundled actions are missing. Install the package again, or run "npm run build".');
  const { paths, read } = readFolder(packageFile("actions"));
  const inFolders = paths.filter((path) => path.includes("/"));
  const shipped = Object.fromEntries(inFolders.map((path) => [path, read(path).toString()]));
  return Object.entries({ ...shipped, ...GIT_RULES }).map(([path, content]) => ({
    path: `${ACTIONS_FOLDER}/${path}`,
    content,
  }));
}
