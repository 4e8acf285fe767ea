// A fix is a set of file changes. They are checked here, whoever made them, before a forge or a patch sees them.
import { groupBy, uniqueBy } from "../core/collections.ts";
import { ContentHawkError } from "../core/errors.ts";
import { type FileSource, isSafePath } from "../core/files.ts";
import { applyEdits } from "./edits.ts";
import type { Edit } from "./page.ts";
import type { Site } from "./site.ts";

/** Paths and offsets are those of the site before the fix, so a file can be both edited and renamed. */
export type Change =
  | { readonly kind: "edit"; readonly path: string; readonly edits: readonly Edit[] }
  | { readonly kind: "add"; readonly path: string; readonly content: string | Uint8Array }
  | { readonly kind: "rename"; readonly path: string; readonly to: string }
  | { readonly kind: "delete"; readonly path: string };

/** What becomes of one file. */
export interface NewFile {
  readonly path: string;
  /** Its path before the fix, or null if it is added. */
  readonly from: string | null;
  /** Null deletes it. */
  readonly content: string | Buffer | null;
}

/** The message says why, to the person who is asked to make the fix instead. */
export class UnsafeChange extends ContentHawkError {}

/** Workflows and checks are code that runs with a token, and the rest of our own folder is the bookkeeping. */
const PROTECTED = /^\.github[. ]*\/(workflows|contenthawk)[. ]*(\/|$)/i;

/** Throws `UnsafeChange`. Files that would stay as they are are left out. */
export function resolveChanges(site: Site, changes: readonly Change[]): NewFile[] {
  const files = [...groupBy(changes, ({ path }) => path)].flatMap(([path, own]) => resolveFile(site, path, own));
  const vacated = new Set(
    files.flatMap(({ from, path, content }) => (from !== path || content === null ? [from] : [])),
  );
  const taken = new Set<string>();
  for (const { path, from } of files) {
    for (const each of [path, from ?? path]) assertReachable(site, each);
    if (taken.has(path) || (from !== path && site.has(path) && !vacated.has(path)))
      throw new UnsafeChange(`${path} already exists.`);
    taken.add(path);
  }
  return files;
}

function assertReachable(site: Site, path: string): void {
  if (!isSafePath(path) || path.includes("\\")) throw new UnsafeChange(`${path} is outside the site.`);
  if (PROTECTED.test(path)) throw new UnsafeChange(`No fix may change ${path}.`);
  const parents = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
  const obstacle = [...parents, path].find((each) => site.files.links.includes(each)) ?? parents.find(site.has);
  if (obstacle) throw new UnsafeChange(`${path} cannot be written, as ${obstacle} is a file, a link or a submodule.`);
}

function resolveFile(site: Site, path: string, changes: readonly Change[]): NewFile[] {
  const added = changes.find((change) => change.kind === "add");
  if (added) {
    const { content } = added;
    return [{ path, from: null, content: typeof content === "string" ? content : Buffer.from(content) }];
  }
  if (!site.has(path)) throw new UnsafeChange(`${path} does not exist.`);
  if (changes.some(({ kind }) => kind === "delete")) return [{ path, from: path, content: null }];

  const bytes = site.files.read(path);
  const to = changes.find((change) => change.kind === "rename")?.to ?? path;
  const edits = changes.flatMap((change) => (change.kind === "edit" ? change.edits : []));
  const content = edits.length === 0 ? bytes : editedText(path, bytes, edits);
  return to === path && bytes.equals(Buffer.from(content)) ? [] : [{ path: to, from: path, content }];
}

function editedText(path: string, bytes: Buffer, edits: readonly Edit[]): string {
  const text = bytes.toString();
  if (!bytes.equals(Buffer.from(text))) throw new UnsafeChange(`${path} is not UTF-8 text, so it cannot be edited.`);
  try {
    return applyEdits(text, distinctEdits(edits));
  } catch (error) {
    if (error instanceof RangeError) throw new UnsafeChange(`In ${path}: ${error.message}`);
    throw error;
  }
}

/** Two findings may ask for the very same edit. */
export function distinctEdits(edits: readonly Edit[]): Edit[] {
  return uniqueBy(edits, (edit) => `${edit.start}-${edit.end}:${edit.text}`);
}

/** Every path that the changes write or remove. */
export function pathsOf(files: readonly NewFile[]): string[] {
  return [...new Set(files.flatMap(({ from, path }) => [from ?? path, path]))];
}

/** The files as a commit takes them: a rename is a deletion and an addition. */
export function asWrites(files: readonly NewFile[]): NewFile[] {
  const written = new Map(files.map((file) => [file.path, file]));
  return pathsOf(files).map((path) => written.get(path) ?? { path, from: path, content: null });
}

/** The site's files as they would be after the changes. */
export function filesAfter(before: FileSource, files: readonly NewFile[]): FileSource {
  const written = new Map(asWrites(files).map(({ path, content }) => [path, content]));
  const isSamePaths = files.every(({ from, path, content }) => from === path && content !== null);
  return {
    links: before.links,
    paths: isSamePaths
      ? before.paths
      : [...new Set([...before.paths, ...written.keys()])].filter((path) => written.get(path) !== null).sort(),
    read(path) {
      const content = written.get(path) ?? null;
      return content === null ? before.read(path) : Buffer.from(content);
    },
  };
}

/** Two rounds of edits as one. The offsets of the later ones are those of the files after the earlier ones. */
export function inSequence(
  earlier: readonly Change[],
  later: readonly Change[],
  textOf: (path: string) => string,
): Change[] {
  const twice = new Set(later.map(({ path }) => path));
  const rewrites = [...twice].map((path): Change => {
    const editsIn = (changes: readonly Change[]): Edit[] =>
      distinctEdits(changes.flatMap((change) => (change.kind === "edit" && change.path === path ? change.edits : [])));
    const before = textOf(path);
    const text = applyEdits(applyEdits(before, editsIn(earlier)), editsIn(later));
    return { kind: "edit", path, edits: [{ start: 0, end: before.length, text }] };
  });
  return [...earlier.filter(({ path }) => !twice.has(path)), ...rewrites];
}
