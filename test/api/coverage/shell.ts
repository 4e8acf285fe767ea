import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { inProject } from "../../support/product.ts";
import { scratch } from "../../support/repository.ts";

/** A shell that has the built command line on PATH, with no model and no GitHub. */
export function shellWithContentHawk() {
  const home = scratch();
  writeFileSync(
    join(home, "contenthawk"),
    `#!/bin/sh\nexec "${process.execPath}" "${inProject("dist/cli.js")}" "$@"\n`,
    {
      mode: 0o755,
    },
  );
  const env = { PATH: home + delimiter + process.env.PATH, HOME: home };
  return (line: string, cwd: string) =>
    new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
      execFile("sh", ["-c", line], { cwd, env }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      );
    });
}
