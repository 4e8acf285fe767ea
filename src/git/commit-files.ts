import { createHash } from "node:crypto";
import { lstatSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { UnreadablePage } from "../core/errors.ts";
import { type FileSource, isSafePath } from "../core/files.ts";
import type { Git } from "./git.ts";
import { readBlobs, type TreeEntry } from "./objects.ts";

/**
 * A commit's files, exactly as committed. A working file stands in for its blob if it hashes to the same id, which is
 * far quicker than asking git. `fetched` holds, by id, blobs that the clone lacks.
 */
export function commitFiles(
  git: Git,
  entries: readonly TreeEntry[],
  fetched: ReadonlyMap<string, Buffer> = new Map(),
): FileSource {
  const safe = entries.filter(({ path }) => isSafePath(path));
  const files = new Map(safe.filter(isFile).map((entry) => [entry.path, entry]));
  const blobs = new Map(fetched);
  const unseen = new Set(files.values());
  let misses = 0;

  /** Where one file differs, others may. Looking further ahead each time keeps 10,000 of them to some 30 processes. */
  function askGit(entry: TreeEntry): Buffer | undefined {
    const ahead = takeAlike(unseen, entry, (misses++) ** 2);
    const wanted = [entry, ...ahead.filter((other) => !blobs.has(other.id) && !workingCopy(git, other))];
    const ids = wanted.map(({ id }) => id);
    for (const [id, bytes] of readBlobs(git, ids)) blobs.set(id, bytes);
    return blobs.get(entry.id);
  }

  return {
    paths: [...files.keys()].sort(),
    links: safe.flatMap((entry) => (isFile(entry) ? [] : [entry.path])).sort(),
    idOf: (path) => files.get(path)?.id,
    read(path) {
      const entry = files.get(path);
      if (!entry) throw new UnreadablePage(path, "the commit has no such file");
      unseen.delete(entry);
      const bytes = blobs.get(entry.id) ?? workingCopy(git, entry) ?? askGit(entry);
      if (!bytes) throw new UnreadablePage(path, "this clone does not hold it; check it out, or fetch it");
      return bytes;
    },
  };
}

function isFile({ mode }: TreeEntry): boolean {
  return mode.startsWith("100");
}

/** Of one kind only, so that reading pages never loads the images. */
function takeAlike(entries: Set<TreeEntry>, like: TreeEntry, most: number): TreeEntry[] {
  const ending = extname(like.path);
  const taken: TreeEntry[] = [];
  for (const entry of entries) {
    if (taken.length === most) break;
    if (extname(entry.path) === ending && entries.delete(entry)) taken.push(entry);
  }
  return taken;
}

function workingCopy(git: Git, { path, id }: TreeEntry): Buffer | null {
  const bytes = readPlainFile(`${git.directory}/${path}`);
  if (!bytes || isBlob(bytes, id)) return bytes;
  if (!bytes.includes("\r\n")) return null;
  const unix = Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
  return isBlob(unix, id) ? unix : null;
}

/** Null for whatever else is there now: a pipe or a link to a device would never end. */
function readPlainFile(file: string): Buffer | null {
  try {
    return lstatSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : null;
  } catch {
    return null;
  }
}

function isBlob(bytes: Buffer, id: string): boolean {
  const hash = createHash(id.length === 40 ? "sha1" : "sha256");
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest("hex") === id;
}
