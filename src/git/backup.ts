import { cpSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf, SystemicError } from "../core/errors.ts";
import type { Git } from "./git.ts";

const EXACT_COPY = { verbatimSymlinks: true, preserveTimestamps: true };

/**
 * Runs work that rewrites these files, and puts them back if it fails. Git leaves a file cut short when the disk is
 * full, which would then pass for the user's own edit. Renaming a copy back needs no free space.
 */
export function withBackup<T>(git: Git, files: readonly string[], work: () => T): T {
  const folder = backUp(git, files);
  let result: T;
  try {
    result = work();
  } catch (error) {
    for (const [index, file] of files.entries()) restore(join(folder, String(index)), file);
    rmSync(folder, { recursive: true, force: true });
    throw new SystemicError(
      `${messageOf(error)} Your files were put back. If the disk is full, make room and merge again.`,
    );
  }
  rmSync(folder, { recursive: true, force: true });
  return result;
}

export function kindOf(path: string): "file" | "folder" | null {
  try {
    return lstatSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return null;
  }
}

function backUp(git: Git, files: readonly string[]): string {
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(git.stateDirectory, "contenthawk-backup-"));
    for (const [index, file] of files.entries()) {
      if (kindOf(file) === "file") cpSync(file, join(folder, String(index)), EXACT_COPY);
    }
    return folder;
  } catch (error) {
    if (folder) rmSync(folder, { recursive: true, force: true });
    throw new SystemicError(`Nothing was merged: ${messageOf(error)}. Check the free space, and merge again.`);
  }
}

/** With no copy, the file was not there before. */
function restore(copy: string, file: string): void {
  if (kindOf(file) === "file") rmSync(file);
  if (kindOf(copy) === null) return;
  mkdirSync(dirname(file), { recursive: true });
  try {
    renameSync(copy, file);
  } catch {
    // A worktree may be on another disk than its repository.
    cpSync(copy, file, EXACT_COPY);
  }
}
