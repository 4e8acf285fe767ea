import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInit } from "../../../src/hosts/cli/handlers/init.ts";
import { pages } from "../../support/pages.ts";
import { commitAll, scratch, writeFiles } from "../../support/repository.ts";

export const JUDGE = ".github/workflows/content-judge.yml";
export const RECORD = ".github/ContentHawk/setup.json";
export const COPIES = ".github/actions/contenthawk";

export function shellAt(directory: string, more = {}) {
  const log = { info() {}, warn() {}, progress() {} };
  return { directory, env: {}, log, signal: new AbortController().signal, interactive: false, ...more };
}

/** A committed site, and what a user does in it. */
export function userSite(files: Record<string, string> = {}) {
  const directory = commitAll(writeFiles(scratch(), { ...pages(2), ...files }), "trunk");
  const read = (path: string) => readFileSync(join(directory, path), "utf8");
  const write = (changes: Record<string, string | null>) => writeFiles(directory, changes);
  return {
    directory,
    read,
    write,
    edit: (path: string, change: (text: string) => string) => write({ [path]: change(read(path)) }),
    async init(flags = {}, shell = {}) {
      const { json, text } = await runInit(flags, shellAt(directory, shell));
      return { ...json, text, outcomes: Object.fromEntries(json.files.map(({ path, outcome }) => [path, outcome])) };
    },
  };
}
