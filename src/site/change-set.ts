import { diffWordsWithSpace } from "diff";
import type { FileSource } from "../core/files.ts";
import { distinctEdits, type NewFile, pathsOf } from "./changes.ts";
import { applyEdits } from "./edits.ts";
import type { Edit } from "./page.ts";

/** Finding the shortest diff takes time by the square of its length. */
const MAX_DIFF_LENGTH = 2_000;

/** Several fixes that were each made against the same files, as one change. */
export interface ChangeSet {
  /** Adds the whole fix, or none of it if it conflicts with one that was added before. */
  add(fix: readonly NewFile[]): boolean;
  files(): NewFile[];
}

/** A file that several fixes edit is kept as their edits. */
interface Entry {
  readonly file: NewFile;
  readonly edits?: readonly Edit[];
}

export function changeSet(base: FileSource): ChangeSet {
  const entries = new Map<string, Entry>();
  const textOf = (path: string): string => base.read(path).toString();

  function merged(file: NewFile): Entry | null {
    const other = pathsOf([file])
      .map((path) => entries.get(path))
      .find(Boolean);
    if (!other) return { file };
    if (!isEdit(file) || !isEdit(other.file)) return isSame(file, other.file) ? other : null;
    const text = textOf(file.path);
    const edits = distinctEdits([
      ...(other.edits ?? editsBetween(text, other.file.content)),
      ...editsBetween(text, file.content),
    ]).sort((a, b) => a.start - b.start);
    return edits.some(({ start }, index) => start <= (edits[index - 1]?.end ?? -1)) ? null : { file, edits };
  }

  return {
    add(fix) {
      const added = fix.map(merged);
      if (!added.every((entry) => entry !== null)) return false;
      for (const entry of added) for (const path of pathsOf([entry.file])) entries.set(path, entry);
      return true;
    },
    files: () =>
      [...new Set(entries.values())].map(({ file, edits }) =>
        edits ? { ...file, content: applyEdits(textOf(file.path), edits) } : file,
      ),
  };
}

function isEdit(file: NewFile): file is NewFile & { content: string } {
  return file.from === file.path && typeof file.content === "string";
}

function isSame(a: NewFile, b: NewFile): boolean {
  return a.from === b.from && a.path === b.path && String(a.content) === String(b.content);
}

/** Word by word, so that two fixes of one line can both be kept. */
function editsBetween(before: string, after: string): Edit[] {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MAX_DIFF_LENGTH });
  if (!parts) return [{ start: 0, end: before.length, text: after }];
  const edits: Edit[] = [];
  let position = 0;
  for (const { value, added, removed } of parts) {
    const end = added ? position : position + value.length;
    if (added || removed) {
      const open = edits.at(-1)?.end === position ? edits.pop() : undefined;
      edits.push({ start: open?.start ?? position, end, text: (open?.text ?? "") + (added ? value : "") });
    }
    position = end;
  }
  return edits;
}
