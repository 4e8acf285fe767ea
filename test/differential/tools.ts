// Installs the generators and lychee, once, in a folder of their own.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

export const TOOLS = process.env.DIFFERENTIAL_TOOLS ?? join(homedir(), ".cache", "contenthawk-differential");
const PROGRAMS = join(TOOLS, "conda");
const FROM_CONDA_FORGE = ["hugo=0.162", "mdbook=0.5", "mkdocs=1.6", "lychee=0.23"];
const FROM_NPM = ["vitepress@1.6.4"];

export const PATH = [join(PROGRAMS, "bin"), join(TOOLS, "node_modules", ".bin"), process.env.PATH].join(delimiter);

function run(program: string, args: string[]): void {
  try {
    execFileSync(program, args, { stdio: "inherit" });
  } catch (error) {
    if (error.code === "ENOENT")
      throw new Error(`The differential test installs its tools with ${program}. Put it on your PATH.`);
    throw error;
  }
}

export function installTools(): void {
  mkdirSync(TOOLS, { recursive: true });
  if (!existsSync(join(PROGRAMS, "bin", "lychee"))) {
    run("micromamba", [
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      PROGRAMS,
      "--override-channels",
      "--channel",
      "conda-forge",
      ...FROM_CONDA_FORGE,
    ]);
  }
  if (!existsSync(join(TOOLS, "node_modules", ".bin", "vitepress")))
    run("npm", ["install", "--prefix", TOOLS, "--no-audit", "--no-fund", ...FROM_NPM]);
}
