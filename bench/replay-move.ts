// Repeats a move that a site's maintainers made by hand, and compares our files with theirs.
// Usage: tsx bench/replay-move.ts CLONE COMMIT [INTENT]. The clone is reset to the commit's parent.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const [clone = ".", commit = "HEAD", given] = process.argv.slice(2);
const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const options = { cwd: clone, encoding: "utf8", maxBuffer: 2 ** 30 } as const;
const git = (...args: string[]): string => execFileSync("git", args, options);
const changed = (...args: string[]): string[][] =>
  git("-c", "core.quotePath=false", "diff", "--name-status", "-M", ...args)
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split("\t"));

git("checkout", "--quiet", "--force", "--detach", `${commit}^`);
const theirs = changed("HEAD", commit);
const moves = theirs.filter((change) => change.length === 3).map(([, from, to]) => `"${from}" to "${to}"`);
const intent = given ?? `Move ${moves.join(" and ")}`;

const started = performance.now();
const { patch } = JSON.parse(execFileSync(process.execPath, [CLI, "preview", "--json", "--intent", intent], options));
const seconds = ((performance.now() - started) / 1000).toFixed(1);
execFileSync("git", ["apply", "--index", "--whitespace=nowarn"], { ...options, input: patch });

const differing = new Set(changed("--cached", "--no-renames", commit).map(([, path]) => path));
const [theirFiles, ourFiles] = [theirs, changed("--cached")].map((all) => all.map((change) => change.at(-1)));
const missed = theirFiles.filter((path) => differing.has(path));
const extra = ourFiles.filter((path) => !theirFiles.includes(path));
console.log(`${theirFiles.length - missed.length} of their ${theirFiles.length} files match, in ${seconds} s`);
for (const path of missed) console.log(`  differs    ${path}`);
for (const path of extra) console.log(`  only ours  ${path}`);
