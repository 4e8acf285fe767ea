// Builds a small site with its real generator, and asks lychee which of its links are broken.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { SmallSite } from "./sites/site.ts";
import { PATH, TOOLS } from "./tools.ts";

const env = { ...process.env, PATH };
const PROBE = /<a\s[^>]*>\s*(probe-\d+-\d+)|<img\s[^>]*alt="(probe-\d+-\d+)"[^>]*>/g;

/** Calls `inspect` with the folder that a server would have as its root. */
export function withBuilt<Result>(
  site: Omit<SmallSite, "links">,
  files: Record<string, string | Buffer>,
  inspect: (root: string) => Result,
): Result {
  // Below the tools, VitePress finds Vue.
  const folder = mkdtempSync(join(TOOLS, `${site.name}-`));
  try {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, "source", path)), { recursive: true });
      writeFileSync(join(folder, "source", path), content);
    }
    const [program, ...args] = site.command;
    execFileSync(program, args, { cwd: join(folder, "source"), env, stdio: "pipe" });
    cpSync(join(folder, "source", site.output), join(folder, "served", site.base), { recursive: true });
    return inspect(join(folder, "served"));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The labels of the links that lychee fails. Each gets a file of its own, beside its page, so that no two are confused. */
export function brokenLabels(root: string, labels: readonly string[]): Set<string> {
  const probes = new Map<string, string>();
  for (const page of pagesUnder(root).map((path) => join(root, path))) {
    for (const [tag, linkLabel, imageLabel] of readFileSync(page, "utf8").matchAll(PROBE)) {
      const label = linkLabel ?? imageLabel;
      probes.set(label, join(dirname(page), `${label}.html`));
      writeFileSync(probes.get(label), tag.replace('href="#', `href="${page.slice(dirname(page).length + 1)}#`));
    }
  }
  const lost = labels.filter((label) => !existsSync(probes.get(label) ?? ""));
  if (lost.length > 0) throw new Error(`These links are not in the built site: ${lost.join(", ")}`);
  return new Set(Object.keys(failedLinks(root, [...probes.values()])).map((path) => /probe-\d+-\d+/.exec(path)[0]));
}

/** From the root. mdBook's page for printing repeats all the others. */
export function pagesUnder(root: string): string[] {
  return readdirSync(root, { recursive: true, encoding: "utf8" }).filter((path) => /(?<!print)\.html$/.test(path));
}

/** The links that lychee fails, by file. */
export function failedLinks(root: string, files: readonly string[]): Record<string, { url: string }[]> {
  const flags = "--offline --include-fragments --index-files index.html --format json --no-progress".split(" ");
  const { stdout, stderr } = spawnSync("lychee", [...flags, "--root-dir", root, ...files], { env, encoding: "utf8" });
  if (!stdout.includes("error_map")) throw new Error(`lychee failed: ${stderr}`);
  return JSON.parse(stdout).error_map;
}
