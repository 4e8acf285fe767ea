import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { setupFiles } from "../../src/tools/setup/files.ts";
import { OWN_OPTIONS, workflows } from "../../src/tools/setup/workflows.ts";
import { inProject, node } from "../support/product.ts";
import { git, scratch, writeFiles } from "../support/repository.ts";

const read = (path: string) => readFileSync(inProject(path), "utf8");
const manifestOf = (action: string) => parse(read(`actions/${action}/action.yml`));
const isInstalled = (tool: string) => spawnSync(tool, ["--version"]).status === 0;

const VARIANTS = [
  {},
  { from: "acme/hawk@v1" },
  { from: `acme/hawk@${"a".repeat(40)}`, model: "openai:a", appToken: true, defaultBranch: "release/1.x" },
  { shards: 4, model: "openai-compatible:qwen3:8b" },
  { shards: 2, model: "copilot", appToken: true },
].map((options) => ({ defaultBranch: "main", ...options }));

test("this repository's workflows are what `npm run workflows` writes", () => {
  for (const { path, content } of workflows(OWN_OPTIONS)) expect(read(path), path).toBe(content);
});

describe.each([
  // actionlint 1.7 does not know this permission yet.
  ["actionlint", ["-ignore", 'unknown permission scope "copilot-requests"']],
  ["zizmor", ["--offline", "--strict-collection", ".github/workflows"]],
])("%s", (tool, args) => {
  const lint = (cwd: string) => {
    const { status, stdout, stderr } = spawnSync(tool, args, { cwd, encoding: "utf8" });
    expect(status, stdout + stderr).toBe(0);
  };
  const inRepository = (files: Record<string, string>) => {
    const directory = writeFiles(scratch(), files);
    git(directory, ["init", "-q"]);
    return directory;
  };

  test.runIf(isInstalled(tool))("passes this repository's workflows", () => {
    const names = (folder: string) => readdirSync(inProject(folder), { recursive: true }).map((n) => `${folder}/${n}`);
    const paths = [...names(".github"), ...names("actions")].filter((path) => /\.(yml|mjs)$/.test(path));
    lint(inRepository(Object.fromEntries(paths.map((path) => [path, read(path)]))));
  });

  test.runIf(isInstalled(tool)).each(VARIANTS)("passes what init writes for %o", (options) => {
    lint(inRepository(Object.fromEntries(setupFiles(options).map(({ path, content }) => [path, content]))));
  });
});

test.each(VARIANTS)("with %o, jobs pass only declared inputs and hold no more than they need", (options) => {
  const jobs = workflows({ ...OWN_OPTIONS, ...options }).flatMap(({ content }) => Object.entries(parse(content).jobs));
  for (const [id, { steps, permissions }] of jobs) {
    const action = id === "shard" ? "judge" : id;
    const step = steps.find(({ uses }) => uses?.includes(`actions/${action}`));
    expect(Object.keys(manifestOf(action).inputs)).toEqual(expect.arrayContaining(Object.keys(step.with)));
    expect(step.with.dispatch_next === true, id).toBe(id !== "shard" && id !== "detective");
    expect(steps[0].with).toMatchObject({
      ref: expect.stringContaining("default_branch"),
      "persist-credentials": false,
    });
    expect(permissions.contents, id).toBe(id === "shard" || options.appToken ? "read" : "write");
    expect("env" in step, id).toBe(["detective", "judge", "fixer"].includes(action));
  }
});

test("a lost shard neither stops the judge nor fails the run", () => {
  const { shard, judge } = parse(workflows({ ...OWN_OPTIONS, shards: 3 })[1].content).jobs;
  expect(shard).toMatchObject({ "continue-on-error": true, strategy: { "fail-fast": false } });
  expect([shard.strategy.matrix.shard, judge.if]).toEqual([[1, 2, 3], expect.stringContaining("!cancelled()")]);
});

test("the root action has every action's inputs and outputs, and the manual lists them", async () => {
  const [root, manual] = [parse(read("action.yml")), read("docs/actions.md")];
  const actions = readdirSync(inProject("actions")).filter((name) => name !== "dist" && !name.includes("."));
  const namesOf = (part: string) => new Set(actions.flatMap((name) => Object.keys(manifestOf(name)[part])));
  expect(new Set(Object.keys(root.inputs))).toEqual(namesOf("inputs").add("stage"));
  expect(new Set(Object.keys(root.outputs))).toEqual(namesOf("outputs"));
  for (const name of Object.keys({ ...root.inputs, ...root.outputs })) expect(manual).toContain(`\`${name}\``);

  const { code, output } = await node([inProject(root.runs.main)], { env: { INPUT_STAGE: "jduge" } });
  expect(code).toBe(1);
  for (const name of actions) expect(output).toContain(name);
});
