import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";
import type { simulate } from "./simulate.ts";

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** Pure functions that would take most of the time, reading the same text again in every run. */
const READERS = new Map([
  [pathOf("../../src/campaign/marker.ts"), "readMarker"],
  [pathOf("../../src/campaign/snapshot/read.ts"), "readSnapshot"],
  [pathOf("../../src/config/parse-config.ts"), "parseConfig"],
  [pathOf("../../src/checks/registry.ts"), "recogniseCheck"],
  [pathOf("../../src/plan/stored.ts"), "parsePlan"],
]);

const rememberReaders: Plugin = {
  name: "remember-readers",
  setup: (build) =>
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const reader = READERS.get(path);
      if (!reader) return null;
      const helper = `import { remembered } from ${JSON.stringify(pathOf("remember.ts"))};`;
      return { loader: "ts", contents: `${helper}${readFileSync(path, "utf8")}${reader} = remembered(${reader});` };
    }),
};

/**
 * A lazy import reads the disk, which takes a different time in every run and would reorder the requests that follow.
 * In one bundle it is a plain promise, so that a seed replays exactly.
 */
export async function loadSimulation(sabotages: Plugin[] = []): Promise<typeof simulate> {
  const folder = mkdtempSync(join(tmpdir(), "contenthawk-simulation-"));
  const outfile = join(folder, "simulate.cjs");
  try {
    const [entryPoints, plugins] = [[pathOf("simulate.ts")], [...sabotages, rememberReaders]];
    await build({ entryPoints, outfile, plugins, bundle: true, platform: "node", logLevel: "error" });
    return createRequire(import.meta.url)(outfile).simulate;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
