import { closeSync, constants, type Dirent, fstatSync, openSync, readdirSync, readSync } from "node:fs";
import { resolve } from "node:path";
import { InputError, messageOf, UnreadablePage } from "../core/errors.ts";
import type { FileSource } from "../core/files.ts";

const SKIPPED = new Set([".git", "node_modules"]);
/** Far above a page or a snapshot. It keeps a video with the wrong ending out of memory. */
const LARGEST_FILE = 256 * 1024 * 1024;
/** Files are kept in memory up to this many bytes, as a run reads most pages more than once. */
const KEPT_BYTES = 64 * 1024 * 1024;
const SLAB = { size: 1024 * 1024, leastRoom: 64 * 1024 };

// Asking for a file's size and allocating that much take longer than reading it, so small files share a slab.
let slab = Buffer.alloc(0);
let used = 0;

/**
 * The files under a directory, as they are on disk, without the files and folders in `leftOut`. A subfolder that may
 * not be entered is listed among the links.
 */
export function readFolder(directory: string, leftOut?: ReadonlySet<string>): FileSource {
  const root = resolve(directory);
  const paths: string[] = [];
  const links: string[] = [];

  function walk(prefix: string, entries: readonly Dirent[]): void {
    for (const entry of entries) {
      const path = prefix + entry.name;
      if (SKIPPED.has(entry.name) || leftOut?.has(path)) continue;
      if (entry.isFile()) paths.push(path);
      else if (entry.isSymbolicLink()) links.push(path);
      else if (entry.isDirectory()) {
        const children = entriesOf(`${root}/${path}`);
        if (children && !isSubmodule(children)) walk(`${path}/`, children);
        else links.push(path);
      }
    }
  }

  const top = entriesOf(root);
  if (!top) throw new InputError(`${directory} is not a folder that can be read. Check the path and its permissions.`);
  walk("", top);
  const contents = new Map<string, Buffer | null>(paths.map((path) => [path, null]));
  let keptBytes = 0;
  return {
    paths: paths.sort(),
    links: links.sort(),
    read(path: string): Buffer {
      const kept = contents.get(path);
      if (kept) return kept;
      if (kept === undefined) throw new UnreadablePage(path, "there is no such file, or it is behind a symbolic link");
      try {
        const bytes = readWithoutFollowing(`${root}/${path}`);
        keptBytes += bytes.length;
        if (keptBytes <= KEPT_BYTES) contents.set(path, bytes);
        return bytes;
      } catch (error) {
        throw new UnreadablePage(path, messageOf(error));
      }
    },
  };
}

function entriesOf(directory: string): Dirent[] | null {
  try {
    return readdirSync(directory, { withFileTypes: true });
  } catch {
    return null;
  }
}

function isSubmodule(entries: readonly Dirent[]): boolean {
  return entries.some((entry) => entry.name === ".git" && entry.isFile());
}

/** A file may have become a link since it was listed. */
function readWithoutFollowing(file: string): Buffer {
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW);
  try {
    if (slab.length - used < SLAB.leastRoom) [slab, used] = [Buffer.allocUnsafeSlow(SLAB.size), 0];
    const end = used + readSync(descriptor, slab, used, slab.length - used, 0);
    if (end < slab.length) {
      const bytes = slab.subarray(used, end);
      used = end;
      return bytes;
    }
    const { size } = fstatSync(descriptor);
    if (size > LARGEST_FILE) throw new Error("it is far too large to be text");
    const bytes = Buffer.allocUnsafe(size);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, size, 0));
  } finally {
    closeSync(descriptor);
  }
}
