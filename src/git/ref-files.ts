// A campaign looks at the branches a thousand times, so in the usual kind of checkout it reads git's files itself.
// Their format is in gitrepository-layout(5). Whatever is unusual is left to git.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { createCache } from "../core/cache.ts";
import { type Git, perGit } from "./git.ts";
import { isObjectId } from "./objects.ts";

type Tips = ReadonlyMap<string, string>;

export interface RefFiles {
  /** Each branch's commit, by name. */
  readonly tips: Tips;
  readonly checkedOut: string | undefined;
}

const packedCache = perGit(() => createCache<Tips>(1));

/** Null if there are other worktrees, another kind of storage, symbolic branches or names outside ASCII. */
export function readRefFiles(git: Git): RefFiles | null {
  const inGit = (name: string): string => join(git.gitDirectory, name);
  if (["worktrees", "reftable"].map(inGit).some(existsSync)) return null;
  try {
    // In this order, as git does: packing a branch adds it to the list before it removes its file.
    const loose = looseTips(inGit("refs/heads"), "");
    const tips = new Map([...packedTips(git, inGit("packed-refs")), ...loose]);
    const head = readFileSync(inGit("HEAD"), "utf8").trim();
    const checkedOut = /^ref: refs\/heads\/(.+)$/.exec(head)?.[1];
    const isUsual = [...tips].every(([name, id]) => /^[!-~]+$/.test(name) && isObjectId(id));
    return isUsual && (checkedOut || isObjectId(head)) ? { tips, checkedOut } : null;
  } catch {
    // Another git removed a file after we had listed it.
    return null;
  }
}

function looseTips(folder: string, above: string): [string, string][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, string][] => {
    const [path, name] = [join(folder, entry.name), above + entry.name];
    if (entry.name.startsWith(".") || name.endsWith(".lock")) return [];
    return entry.isDirectory() ? looseTips(path, `${name}/`) : [[name, readFileSync(path, "utf8").trim()]];
  });
}

/** The list also holds every tag, and is replaced whole when it changes. */
function packedTips(git: Git, file: string): Tips {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return new Map();
  const [cache, stamp] = [packedCache(git), `${stats.ino} ${stats.size} ${stats.ctimeMs}`];
  const read = (): Tips => {
    const lines = readFileSync(file, "utf8").matchAll(/^(\w+) refs\/heads\/(.+)$/gm);
    return new Map(Array.from(lines, ([, id = "", name = ""]) => [name, id]));
  };
  return cache.get(stamp) ?? cache.set(stamp, read());
}
