import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { build } from "esbuild";
import { scratch } from "../../support/repository.ts";

/** Bundles the command line, and gives a shell that has it on PATH, with no model and no GitHub. */
export async function shellWithContentHawk() {
  const home = scratch();
  await build({
    entryPoints: { cli: "src/hosts/cli/main.ts" },
    outdir: home,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    external: ["probot"],
    banner: { js: 'import { createRequire as from } from "node:module"; const require = from(import.meta.url);' },
  });
  writeFileSync(join(home, "contenthawk"), `#!/bin/sh\nexec "${process.execPath}" "${home}/cli.mjs" "$@"\n`, {
    mode: 0o755,
  });
  const env = { PATH: home + delimiter + process.env.PATH, HOME: home };
  return (line: string, cwd: string) =>
    new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
      execFile("sh", ["-c", line], { cwd, env }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      );
    });
}
