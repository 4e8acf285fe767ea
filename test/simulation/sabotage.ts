import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin } from "esbuild";

/** Breaks one guard in the bundled product. It throws if the guard's code is no longer there to break. */
export function sabotage(file: string, guard: string, broken: string): Plugin {
  const path = fileURLToPath(new URL(`../../src/${file}`, import.meta.url));
  const source = readFileSync(path, "utf8");
  if (!source.includes(guard)) throw new Error(`src/${file} no longer holds: ${guard}`);
  const contents = source.replace(guard, () => broken);
  return {
    name: "sabotage",
    setup: (build) =>
      build.onLoad({ filter: /\.ts$/ }, (loaded) => (loaded.path === path ? { contents, loader: "ts" } : null)),
  };
}
