import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { silentLog } from "../../../src/core/log.ts";
import { runCoverage } from "../../../src/hosts/cli/handlers/coverage.ts";
import { runCommand } from "../../../src/hosts/cli/handlers/run.ts";
import { serveGitHub } from "../../support/github/github.ts";
import { Repository } from "../../support/github/repository.ts";
import { commitAll, git, scratch, writeFiles } from "../../support/repository.ts";
import { shellWithContentHawk } from "./shell.ts";

let sh: ReturnType<typeof shellWithContentHawk>;
beforeAll(() => {
  sh = shellWithContentHawk();
});

async function jsonOf(line, directory) {
  const { code, stdout, stderr } = await sh(`${line} --json`, directory);
  expect(code, `${line}\n${stderr}`).toBe(0);
  return JSON.parse(stdout);
}

const pagesIn = (...folders) =>
  Object.fromEntries(folders.flatMap((folder) => ["a", "b"].map((name) => [`${folder}/${name}.md`, "Old name.\n"])));

const snapshot = (rows) => `| Field | Value |\n|---|---|\n| Intent | Find placeholder text |\n
| Path | CategoryList | Created | LastUpdated | CheckedDate | CheckResult |\n|---|---|---|---|---|---|
${rows.map(([path, day, result]) => `| ${path} | - | - | - | ${day} | ${result} |`).join("\n")}\n`;

test("without git, each printed command previews just its folder, whatever that is called", async () => {
  const folders = [`it's "$HOME" & \`id\``, "[id] (old), not new", "-x", "not", "Übersicht *"];
  const parent = scratch();
  writeFiles(join(parent, "my site"), pagesIn(...folders));
  const { stdout } = await sh("contenthawk coverage -C 'my site'", parent);
  const previews = await Promise.all(
    stdout.match(/(?<=^ {3})contenthawk preview .*/gm).map((line) => jsonOf(line, parent)),
  );
  expect(previews.map(({ pages }) => pages.map(({ path }) => path)).sort()).toEqual(
    folders.map((folder) => Object.keys(pagesIn(folder))).sort(),
  );
});

test("in a repository, the printed commands start campaigns that close the gaps", async () => {
  const directory = commitAll(writeFiles(scratch(), pagesIn("docs/user's guide", "docs/C# & C++", "docs/api")));
  const before = await jsonOf("contenthawk coverage", directory);
  expect([before.total.audited, before.recommendations.length]).toEqual([0, 3]);
  for (const { command } of before.recommendations) await jsonOf(`${command} --merge`, directory);

  const after = await jsonOf("contenthawk coverage", directory);
  expect(after.total).toMatchObject({ audited: 6, changed: 0, status: "full" });
  expect(after.stages.filter(({ idle }) => !idle).map(({ stage }) => stage)).toEqual([
    "detective",
    "judge",
    "snapshot-done",
  ]);
  expect(after.recommendations.map(({ intent }) => intent)).not.toContain(before.recommendations[0].intent);
});

test("a printed command still succeeds beside a campaign that waits for a model", async () => {
  const waiting = snapshot([["docs/a.md", "-", "pending"]]).replace("Find placeholder text", "Modernise the advice");
  const files = { ...pagesIn("docs"), ".github/ContentHawk/TODO/2020-01-01_Snapshot_first.md": waiting };
  const directory = commitAll(writeFiles(scratch(), files));
  const [{ command, label }] = (await jsonOf("contenthawk coverage", directory)).recommendations;
  await jsonOf(command, directory);
  expect(git(directory, ["branch", "--list", "ContentHawk/*"]).trim()).toBe(`ContentHawk/TODO/${label}`);
});

test("verdicts that are not merged yet count, and nothing is changed", async () => {
  const path = ".github/ContentHawk/TODO/2020-01-01_Snapshot_first.md";
  const files = { ...pagesIn("docs"), [path]: snapshot([["docs/a.md", "-", "pending"]]) };
  const directory = commitAll(writeFiles(scratch(), files));
  await jsonOf("contenthawk judge", directory);
  const state = () => [git(directory, ["status", "--porcelain"]), git(directory, ["for-each-ref"])];
  const before = state();
  expect(await jsonOf("contenthawk coverage", directory)).toMatchObject({ never: ["docs/b.md"], stale: [] });
  expect([state(), readFileSync(join(directory, path), "utf8")]).toEqual([before, files[path]]);
});

test("without git it reads the snapshots on disk, and names one that is broken", async () => {
  const directory = writeFiles(scratch(), {
    ...pagesIn("docs"),
    ".github/ContentHawk/DONE/2020-01-01_Snapshot_first.md": snapshot([["docs/a.md", "-", "Issue #4"]]),
    ".github/ContentHawk/TODO/2020-01-02_Snapshot_torn.md": "# Nothing\n",
  });
  const { stdout, stderr } = await sh("contenthawk coverage --json", directory);
  expect(JSON.parse(stdout)).toMatchObject({ history: "none", never: ["docs/b.md"], stale: ["docs/a.md"] });
  expect(JSON.parse(stdout).stages).toContainEqual({ stage: "fixer", uses: null, lastUsed: null, idle: false });
  expect(stderr).toMatch(/Left out: \S+_torn\.md has no table/);
});

test("--output replaces an earlier report, which is no page, and never a page", async () => {
  const directory = writeFiles(scratch(), pagesIn("docs"));
  for (const _ of [1, 2])
    expect((await jsonOf("contenthawk coverage --output out/c.md", directory)).total.pages).toBe(2);
  expect(await sh("contenthawk coverage --output docs/a.md", directory)).toMatchObject({ code: 2, stdout: "" });
  expect(readFileSync(join(directory, "docs/a.md"), "utf8")).toBe("Old name.\n");
});

test("--transcripts shows what was read, prints none of their text, and says when there are none", async () => {
  const directory = writeFiles(join(scratch(), "handbook"), {
    "docs/api/tokens.md": "# Tokens\n",
    ...pagesIn("docs/x"),
  });
  const samples = join(process.cwd(), "test/tools/coverage/fixtures");
  const [text, json, none, missing] = await Promise.all(
    [`'${samples}' --output ../c.md`, `'${samples}' --json`, "docs", "nowhere --output ../d.md"].map((flags) =>
      sh(`contenthawk coverage --transcripts ${flags}`, directory),
    ),
  );
  const report = readFileSync(join(directory, "../c.md"), "utf8");
  expect(report).toContain("| `docs/api/tokens.md` | 4 | 2 | ✗ never |");
  expect(JSON.parse(json.stdout).recommendations[0].scope).toBe("docs/api/tokens.md");
  expect(JSON.stringify([text, json, report])).not.toMatch(/PRIVATE|\/srv\//);
  expect([none.code, none.stdout.includes("No transcripts were found")]).toEqual([0, true]);
  expect([missing.code, existsSync(join(directory, "../d.md"))]).toEqual([2, false]);
});

test("a campaign that waits for its catalog PR is not recommended again", async () => {
  const directory = commitAll(writeFiles(scratch(), pagesIn("api", "blog", "cli", "docs")));
  await jsonOf((await jsonOf("contenthawk coverage", directory)).recommendations[0].command, directory);
  const { recommendations } = await jsonOf("contenthawk coverage", directory);
  expect(recommendations.map(({ scope }) => scope)).toEqual(["blog", "cli", "docs"]);
});

test("nor is one on GitHub, whose branch the checkout lacks", async (context) => {
  const repository = new Repository(pagesIn("api", "blog", "cli", "docs"));
  const github = await serveGitHub(repository);
  context.onTestFinished(() => github.close());
  const env = { GITHUB_API_URL: github.url, GITHUB_TOKEN: "actions-token", CONTENTHAWK_WRITE_INTERVAL_MS: "0" };
  const shell = { directory: repository.checkout(), env, log: silentLog, signal: new AbortController().signal };
  await runCommand({ intent: "Find placeholder text", scope: "blog", repo: "acme/docs" }, shell);
  const { json } = await runCoverage({ repo: "acme/docs" }, shell);
  expect(json.recommendations.map(({ scope }) => scope)).toEqual(["api", "cli", "docs"]);
});
