import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "../core/errors.ts";
import { isSafePath } from "../core/files.ts";
import type { Git } from "./git.ts";
import { entriesOnTheWay, foldersAbove, type TreeEntry } from "./objects.ts";

interface NewFile {
  readonly path: string;
  /** Null deletes the file. */
  readonly content: string | Buffer | null;
  /** Where it was before a rename, so that it keeps its mode. */
  readonly from?: string | null;
}

const FOLDER = "040000";
const PLAIN_INDEX = ["core.splitIndex", "core.sparseCheckout", "index.sparse"].flatMap((key) => ["-c", `${key}=false`]);
const FALLBACK_IDENTITY = {
  GIT_AUTHOR_NAME: "ContentHawk",
  GIT_AUTHOR_EMAIL: "contenthawk@localhost",
  GIT_COMMITTER_NAME: "ContentHawk",
  GIT_COMMITTER_EMAIL: "contenthawk@localhost",
};

/** A commit's tree with these files changed, byte for byte. It is built in an index of its own, not the user's. */
export function writeTree(git: Git, base: string | null, files: readonly NewFile[]): string {
  const unsafe = files.find(({ path }) => !isSafePath(path));
  if (unsafe) throw new InputError(`"${unsafe.path}" cannot be committed: a path must stay inside the repository.`);
  const folder = mkdtempSync(join(tmpdir(), "contenthawk-"));
  try {
    const options = { cwd: git.root, env: { GIT_INDEX_FILE: join(folder, "index") } };
    const input = indexLines(git, base, files, folder);
    git.run([...PLAIN_INDEX, "read-tree", "--end-of-options", base ?? git.run(["mktree"])], options);
    git.run([...PLAIN_INDEX, "update-index", "-z", "--index-info"], { ...options, input });
    return git.run([...PLAIN_INDEX, "write-tree", "--missing-ok"], options);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function indexLines(git: Git, base: string | null, files: readonly NewFile[], folder: string): string {
  if (files.length === 0) return "";
  const paths = files.flatMap(({ path, from }) => (from ? [path, from] : [path]));
  const before = base === null ? new Map<string, TreeEntry>() : entriesOnTheWay(git, base, paths);
  assertWritable(files, before);
  const ids = storeBlobs(git, files, folder);
  return files
    .map(({ path, from, content }, index) => {
      const mode = content === null ? "0" : before.get(from ?? path)?.mode === "100755" ? "100755" : "100644";
      return `${mode} ${ids[index]}\t${git.prefix}${path}\0`;
    })
    .join("");
}

/** Git would replace a link, a submodule or a file with a folder, and say nothing. */
function assertWritable(files: readonly NewFile[], before: ReadonlyMap<string, TreeEntry>): void {
  const deleted = new Set(files.filter(({ content }) => content === null).map(({ path }) => path));
  for (const { path } of files.filter(({ content }) => content !== null)) {
    for (const place of [path, ...foldersAbove(path)]) {
      const mode = before.get(place)?.mode ?? FOLDER;
      const isFile = mode.startsWith("100");
      if (mode === FOLDER || deleted.has(place) || (isFile && place === path)) continue;
      const kind = isFile ? "file" : mode === "120000" ? "symbolic link" : "submodule";
      throw new InputError(
        `${path} cannot be committed, as ${place} is a ${kind}. Put a real ${place === path ? "file" : "folder"} in its place.`,
      );
    }
  }
}

/** One process stores them all, but it takes them only as files. A deletion needs an id too, and any will do. */
function storeBlobs(git: Git, files: readonly NewFile[], folder: string): string[] {
  const names = files.map(({ content }, index) => {
    const name = join(folder, String(index));
    writeFileSync(name, content ?? "");
    return `${name}\n`;
  });
  return git.run(["hash-object", "-w", "--no-filters", "--stdin-paths"], { input: names.join("") }).split("\n");
}

/** As the user, or as ContentHawk where git knows no user. It is unsigned, since signing may wait for a passphrase. */
export function writeCommit(git: Git, tree: string, parents: readonly string[], message: string): string {
  const args = ["commit-tree", "--no-gpg-sign", ...parents.flatMap((parent) => ["-p", parent]), tree];
  const asUser = git.attempt(["-c", "user.useConfigOnly=true", ...args], { input: message });
  if (asUser.status === 0) return asUser.stdout.toString().trim();
  return git.run(args, { input: message, env: FALLBACK_IDENTITY });
}
