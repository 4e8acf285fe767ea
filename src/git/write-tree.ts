import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { groupBy } from "../core/collections.ts";
import { InputError } from "../core/errors.ts";
import { isSafePath } from "../core/files.ts";
import type { Git } from "./git.ts";
import { foldersAbove } from "./objects.ts";
import { gitFailure } from "./spawn.ts";
import { type Entry, entryAt, FOLDER, namesIn, readFolder, rootOf, writeFolder } from "./trees.ts";

interface NewFile {
  readonly path: string;
  /** Null deletes the file. */
  readonly content: string | Buffer | null;
  /** Where it was before a rename, so that it keeps its mode. */
  readonly from?: string | null;
}

/** `names` lead from a folder to the file. A null entry deletes it. */
interface Edit {
  readonly names: readonly string[];
  readonly entry: Entry | null;
}

/** A commit's tree with these files changed, byte for byte. The user's index is not involved. */
export function writeTree(git: Git, base: string | null, files: readonly NewFile[]): string {
  const unsafe = files.find(({ path }) => !isSafePath(path));
  if (unsafe) throw new InputError(`"${unsafe.path}" cannot be committed: a path must stay inside the repository.`);
  const modeAt = (path: string): string | undefined => (base === null ? undefined : entryAt(git, base, path)?.mode);
  assertWritable(files, modeAt);
  const ids = storeBlobs(git, files);
  const edits = files.map(({ path, from, content }, index): Edit => {
    const mode = modeAt(from ?? path) === "100755" ? "100755" : "100644";
    return { names: namesIn(git.prefix + path), entry: content === null ? null : { mode, id: ids[index] ?? "" } };
  });
  return (edited(git, base === null ? null : rootOf(git, base), edits) ?? writeFolder(git, new Map())).id;
}

/** Null if nothing is left in it, as git has no empty folders. */
function edited(git: Git, folder: Entry | null, edits: readonly Edit[]): Entry | null {
  const tree = new Map(readFolder(git, folder));
  for (const [name, group] of groupBy(edits, ({ names }) => names[0] ?? "")) {
    const before = tree.get(name) ?? null;
    const own = group.findLast(({ names }) => names.length === 1);
    const inner = group.flatMap(({ names, entry }) => (names.length > 1 ? { names: names.slice(1), entry } : []));
    const subfolder = inner.length > 0 ? edited(git, before, inner) : before?.mode === FOLDER ? before : null;
    const after = own?.entry ?? subfolder ?? (own || before?.mode === FOLDER ? null : before);
    if (after) tree.set(name, after);
    else tree.delete(name);
  }
  return tree.size === 0 ? null : writeFolder(git, tree);
}

/** A link, a submodule or a file must not be replaced with a folder unnoticed. */
function assertWritable(files: readonly NewFile[], modeAt: (path: string) => string | undefined): void {
  const deleted = new Set(files.filter(({ content }) => content === null).map(({ path }) => path));
  for (const { path } of files.filter(({ content }) => content !== null)) {
    for (const place of [path, ...foldersAbove(path)]) {
      const mode = modeAt(place) ?? FOLDER;
      const isFile = mode.startsWith("100");
      if (mode === FOLDER || deleted.has(place) || (isFile && place === path)) continue;
      const kind = isFile ? "file" : mode === "120000" ? "symbolic link" : "submodule";
      throw new InputError(
        `${path} cannot be committed, as ${place} is a ${kind}. Put a real ${place === path ? "file" : "folder"} in its place.`,
      );
    }
  }
}

/** Git takes several only as files. A deletion gets an id too, which is not used. */
function storeBlobs(git: Git, files: readonly NewFile[]): string[] {
  if (files.length === 0) return [];
  const folder = mkdtempSync(join(tmpdir(), "contenthawk-"));
  try {
    const names = files.map(({ content }, index) => {
      const name = join(folder, String(index));
      writeFileSync(name, content ?? "");
      return `${name}\n`;
    });
    const request = { input: names.join(""), ending: "\n", count: files.length };
    const result = git.batch(["hash-object", "-w", "--no-filters", "--stdin-paths"], request);
    if (result.status !== 0) throw gitFailure("hash-object", result);
    return result.stdout.toString().split("\n");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
