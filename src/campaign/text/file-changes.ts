import { escapeCode } from "../../core/escape.ts";
import type { FileSource } from "../../core/files.ts";
import { formatNumber } from "../../core/text.ts";
import type { NewFile } from "../../site/changes.ts";
import { linePatch } from "../../site/patch.ts";

/** What a fix does to one file, as its PR tells it. */
export interface FileChange {
  readonly path: string;
  /** Null if the file is new. */
  readonly from: string | null;
  readonly isDeleted: boolean;
  readonly added: number;
  readonly removed: number;
}

export function fileChanges(base: FileSource, files: readonly NewFile[]): FileChange[] {
  return files.map(({ path, from, content }) => {
    const [before, after] = [from === null ? "" : String(base.read(from)), String(content ?? "")];
    const lines = before === after ? [] : linePatch(before, after).hunks.flatMap((hunk) => hunk.lines);
    const signed = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length;
    return { path, from, isDeleted: content === null, added: signed("+"), removed: signed("-") };
  });
}

/** As in "`a.md` (+2 −1)". */
export function describeFileChange({ path, from, isDeleted, added, removed }: FileChange): string {
  const notes = [
    from === null && "new",
    isDeleted && "deleted",
    from !== null && from !== path && `moved to ${escapeCode(path)}`,
    added + removed > 0 && `+${formatNumber(added)} −${formatNumber(removed)}`,
  ];
  return `${escapeCode(from ?? path)} (${notes.filter(Boolean).join(", ") || "changed"})`;
}
