// Shows the health of a scratch copy of a site, then runs a whole campaign on it, with no key and no GitHub.
// Usage: npm run demo [-- FOLDER [INTENT]]
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const SHOWN = { issues: 3, snapshotLines: 40 };

const [folder, chosenIntent] = process.argv.slice(2);
const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const source = folder ? resolve(process.env.INIT_CWD ?? ".", folder) : inProject("examples/site");
const intent = chosenIntent ?? (folder ? "Fix broken links" : 'Replace "Harbour Console" with "Tidewater Studio"');
if (!existsSync(source)) {
  console.error(`There is no folder at ${source}. Name one that holds Markdown pages, or none for the example.`);
  process.exit(2);
}

const copy = mkdtempSync(join(tmpdir(), "contenthawk-demo-"));

function run(program, args, { capture = false } = {}) {
  const stdio = ["ignore", capture ? "pipe" : "inherit", "inherit"];
  const { status, stdout, error } = spawnSync(program, args, {
    cwd: copy,
    stdio,
    encoding: "utf8",
    maxBuffer: 1 << 30,
  });
  if (error) console.error(`${program} could not be started: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
  return stdout;
}

const git = (...args) => run("git", ["--no-pager", ...args]);
const contenthawk = (...args) => run(process.execPath, [inProject("dist/cli.js"), ...args]);
const ask = (...args) =>
  JSON.parse(run(process.execPath, [inProject("dist/cli.js"), ...args, "--json"], { capture: true }));
const heading = (text) => console.log(`\n━━ ${text}\n`);

const isCopied = (path) => !/(^|[\\/])(\.git|node_modules|ContentHawk[\\/](TODO|DONE))$/.test(path);
cpSync(source, copy, { recursive: true, verbatimSymlinks: true, filter: isCopied });
git("init", "--quiet", "--initial-branch=main");
for (const setting of [
  ["user.name", "ContentHawk demo"],
  ["user.email", "demo@example.com"],
  ["commit.gpgSign", "false"],
])
  git("config", ...setting);
git("add", "--all");
git("commit", "--quiet", "--no-verify", "--allow-empty", "--message", "Copy the site");
git("tag", "--no-sign", "before");

heading("contenthawk health");
contenthawk("health");

heading(`contenthawk run --intent '${intent}' --merge`);
contenthawk("run", "--intent", intent, "--merge");

heading("The issues");
contenthawk("issues", "--all");
for (const { number } of ask("issues", "--all")
  .items.filter(({ kind }) => kind === "issue")
  .slice(0, SHOWN.issues)) {
  heading(`contenthawk show ${number}`);
  contenthawk("show", String(number));
}

heading("The diffs");
git("diff", "--unified=1", "before", "HEAD", "--", ".", ":!.github/ContentHawk");

// Until a campaign retires, its latest rows are on its progress branch.
const [{ path, label, done }] = ask("status").campaigns;
heading(`The snapshot, ${path}`);
const snapshot = run("git", ["show", `${done ? "HEAD" : `ContentHawk/judge/${label}`}:${path}`], { capture: true });
const [tables] = snapshot.split("\n## Compiled Plan");
console.log(tables.split("\n").slice(0, SHOWN.snapshotLines).join("\n"));
console.log(`The copy is in ${copy}, and ${source} is untouched.`);
