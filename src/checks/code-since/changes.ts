// Cuts the difference between two versions of the code into excerpts, each filed under the names that it concerns.
import { type Codebase, ignoredAmong } from "../../code/codebase.ts";
import { isProductFile } from "../../code/file-kinds.ts";
import { withoutComments } from "../../code/languages.ts";
import { keyOf } from "../../code/mentions.ts";
import { type FileDiff, type Hunk, PATCH_FORMAT, streamDiffs } from "../../code/patch.ts";
import { looksSecret } from "../../code/secrets.ts";
import { groupBy, inBatches } from "../../core/collections.ts";
import { clip } from "../../core/text.ts";
import { readBlobs } from "../../git/objects.ts";
import { type Owners, ownerFinder } from "./owners.ts";

export interface CodeChange {
  /** By `keyOf`: the names that changed, and those that merely hold the change, such as its class or its file. */
  readonly names: readonly string[];
  readonly holders: readonly string[];
  /** Its place, and its lines as a diff. */
  readonly excerpt: string;
}

const CONTEXT_LINES = 3;
const EXCERPT_CHARACTERS = 3000;
const FILES_AT_ONCE = 200;

/** Ignored files, and any that may hold a secret, are left out here, so that nothing later can send them. */
export async function readChanges(codebase: Codebase, signal: AbortSignal): Promise<CodeChange[]> {
  const { git, base, tip, onDisk } = codebase;
  const args = ["diff", ...PATCH_FORMAT, `--unified=${CONTEXT_LINES}`, base ?? tip, ...(onDisk ? [] : [tip]), "--"];
  const diffs: FileDiff[] = [];
  for await (const diff of streamDiffs(git, args, signal)) if (pathsOf(diff).some(isProductFile)) diffs.push(diff);
  const ignored = ignoredAmong(git, diffs.flatMap(pathsOf));

  return inBatches(diffs, FILES_AT_ONCE).flatMap((batch) => {
    const blobs = readBlobs(
      git,
      batch.map(({ oldBlob }) => oldBlob),
    );
    const texts = new Map(
      [...codebase.read(batch.flatMap(({ newPath }) => newPath || []))].map(({ path, text }) => [path, text]),
    );
    return batch.flatMap((diff) => {
      const [before, after] = [blobs.get(diff.oldBlob)?.toString() ?? "", texts.get(diff.newPath) ?? ""];
      const isWithheld = pathsOf(diff).some((path) => ignored.has(path) || looksSecret(path, before + after));
      return isWithheld ? [] : changesIn(diff, before, after);
    });
  });
}

function pathsOf({ oldPath, newPath }: FileDiff): string[] {
  return [oldPath, newPath].filter(Boolean);
}

function changesIn(diff: FileDiff, before: string, after: string): CodeChange[] {
  const { oldPath, newPath, hunks } = diff;
  const path = newPath || oldPath;
  const files = pathsOf(diff).map((text) => keyOf({ kind: "path", text }));
  const [oldOwners, newOwners] = [
    ownerFinder(path, withoutComments(path, before)),
    ownerFinder(path, withoutComments(path, after)),
  ];
  const edits = hunks.flatMap((hunk) => {
    let [oldIndex, newIndex] = [hunk.oldLine - 1, hunk.newLine - 1];
    const changed = hunk.lines.flatMap((line, offset) => {
      const owners = line[0] === "-" ? oldOwners(oldIndex) : line[0] === "+" ? newOwners(newIndex) : null;
      if (line[0] !== "+") oldIndex++;
      if (line[0] !== "-") newIndex++;
      return owners ? [{ offset, ...owners }] : [];
    });
    return [...groupBy(changed, ({ names }) => names.join()).values()].map((lines) => ({
      names: lines[0].names,
      holders: [...lines[0].holders, ...files],
      excerpt: excerptOf(path, hunk, lines),
    }));
  });
  if (!oldPath || oldPath === newPath) return edits;
  return [
    { names: files, holders: [], excerpt: `${oldPath} was ${newPath ? `renamed to ${newPath}` : "deleted"}.` },
    ...edits,
  ];
}

function excerptOf(path: string, hunk: Hunk, changed: readonly (Owners & { offset: number })[]): string {
  const first = Math.max(0, (changed[0]?.offset ?? 0) - CONTEXT_LINES);
  const lines = hunk.lines.slice(first, (changed.at(-1)?.offset ?? 0) + CONTEXT_LINES + 1);
  const line = hunk.newLine + hunk.lines.slice(0, first).filter((text) => text[0] !== "-").length;
  const place = [`${path}:${Math.max(1, line)}`, changed[0]?.header].filter(Boolean).join(", in ");
  return clip([place, ...lines.map((text) => text.trimEnd())].join("\n"), EXCERPT_CHARACTERS);
}
