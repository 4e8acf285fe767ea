import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { spawnGit } from "../../git/spawn.ts";

/** The user's edits and the upgrade's together, or null if they changed the same lines. */
export function mergeEdits(texts: { edited: string; original: string; upgraded: string }): string | null {
  const folder = mkdtempSync(join(tmpdir(), "contenthawk-merge-"));
  try {
    for (const [name, text] of Object.entries(texts)) writeFileSync(join(folder, name), text);
    const { status, stdout } = spawnGit(folder, ["merge-file", "--stdout", "edited", "original", "upgraded"]);
    return status === 0 ? stdout.toString() : null;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
