import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";
import type { simulate } from "./simulate.ts";

/**
 * A lazy import reads the disk, which takes a different time in every run and would reorder the requests that follow.
 * In one bundle it is a plain promise, so that a seed replays exactly.
 */
export async function loadSimulation(plugins: Plugin[] = []): Promise<typeof simulate> {
  const folder = mkdtempSync(join(tmpdir(), "contenthawk-simulation-"));
  const outfile = join(folder, "simulate.cjs");
  try {
    const entryPoints = [fileURLToPath(new URL("simulate.ts", import.meta.url))];
    await build({ entryPoints, outfile, plugins, bundle: true, platform: "node", logLevel: "error" });
    return createRequire(import.meta.url)(outfile).simulate;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
