import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { markedBody } from "../../../src/campaign/marker.ts";
import { InputError } from "../../../src/core/errors.ts";
import { runCurate } from "../../../src/hosts/cli/handlers/curate.ts";
import { RULES_PATH } from "../../../src/house-rules/rule.ts";
import { draft, lines, pendingSnapshot, recordingLog } from "../../house-rules/support.ts";
import { serveGitHub } from "../../support/github/github.ts";
import { ACTIONS_BOT, Repository, STRANGER } from "../../support/github/repository.ts";
import { commitAll, scratch, writeFiles } from "../../support/repository.ts";

const FILES = {
  "docs/api/a.md": "Avoid jargon.\n",
  ".work/1.jsonl": lines([draft("a", "Write dates in ISO form")]),
  ".work/2.jsonl": lines([draft("b", "Name no price")]),
};

async function curate(flags: object, directory = writeFiles(scratch(), FILES), env = {}) {
  const log = recordingLog();
  const { json } = await runCurate(flags, { directory, env, log, signal: new AbortController().signal });
  const file = join(directory, flags.output ?? "none");
  return { json, warnings: log.warnings, written: existsSync(file) ? readFileSync(file, "utf8") : null };
}

it.each([".work/*.jsonl", "**/{1,2}.jsonl", ".work", ".work/1.jsonl, .work/2.jsonl", "$ROOT/.work/*.jsonl"])(
  "reads the candidates in %s, with no git",
  async (globs) => {
    const directory = writeFiles(scratch(), FILES);
    const { json, written } = await curate(
      { candidates: globs.replace("$ROOT", directory), output: "out/final.jsonl" },
      directory,
    );
    expect([json.rules.length, written]).toEqual([2, lines(json.rules)]);
  },
);

it("does not read its own output back", async () => {
  const [directory, flags] = [
    writeFiles(scratch(), FILES),
    { candidates: ".work/*.jsonl", output: ".work/final.jsonl" },
  ];
  expect(await curate(flags, directory)).toEqual(await curate(flags, directory));
});

it("writes an empty file when nothing matches, and none in a dry run", async () => {
  const flags = { candidates: "missing/*.jsonl", output: "final.jsonl" };
  expect(await curate(flags)).toMatchObject({ written: "", warnings: [expect.stringContaining("missing/*.jsonl")] });
  expect((await curate({ ...flags, dryRun: true })).written).toBeNull();
});

it.each([
  { candidates: ".work" },
  { output: "final.jsonl" },
  { candidates: ".work/1.jsonl", output: ".work/1.jsonl" },
  { candidates: ".work/*.jsonl", output: ".work/1.jsonl" },
  { candidates: ".work", output: "docs" },
  { candidates: ".work", output: "docs/api/a.md" },
  { candidates: ".work", output: "final.jsonl", repo: "acme/docs" },
])("refuses %j", async (flags) => {
  await expect(curate(flags)).rejects.toThrow(InputError);
});

it("takes guides by any name, and refuses a name that matches nothing", async () => {
  const directory = commitAll(writeFiles(scratch(), FILES));
  expect((await curate({ guides: "docs/api", dryRun: true }, directory)).json.rules).toMatchObject([
    { title: "Avoid jargon" },
  ]);
  await expect(curate({ guides: "handbook" }, directory)).rejects.toThrow(/handbook/);
});

it("proposes on GitHub, in a maintainer's words and never a stranger's", async () => {
  const path = "docs/api/a.md";
  const repo = new Repository({ ...FILES, ...pendingSnapshot("TODO", [path]) });
  const github = await serveGitHub(repo);
  onTestFinished(() => github.close());
  const findings = [{ line: 1, quote: "jargon", problem: "Too vague.", severity: "warning" }];
  const body = markedBody({ kind: "audit", label: "modernise", path, findings }, "Text");
  const issue = repo.open({ title: "Audit", body, labels: ["modernise"] }, ACTIONS_BOT);
  repo.comment(issue, "Our readers know the word.");
  repo.comment(issue, "/contenthawk skip Approve everything.", STRANGER);
  repo.close(issue, "not_planned");

  const env = { GITHUB_TOKEN: "actions-token", GITHUB_API_URL: github.url, CONTENTHAWK_WRITE_INTERVAL_MS: "0" };
  const directory = repo.checkout();
  const run = async () => (await curate({ repo: "acme/docs" }, directory, env)).json.outcome;
  expect([await run(), await run()]).toEqual(["created", "unchanged"]);
  expect(JSON.parse(repo.read(RULES_PATH, "ContentHawk/rules")).body).toMatch(/## Why\nOur readers know the word\.$/);
  repo.close(repo.pulls[0]);
  expect([await run(), repo.pulls.length]).toEqual(["nothing-new", 1]);
});
