// Starts the built product as its users do. `npm test` builds it first.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { scratch } from "./repository.ts";

export const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Nothing of this machine's, and an API address on which nothing listens. */
export const bareEnv = () => ({
  PATH: process.env.PATH ?? "",
  HOME: scratch(),
  CONTENTHAWK_WRITE_INTERVAL_MS: "0",
  GITHUB_API_URL: "http://127.0.0.1:9",
});

/** The promise also carries the `child`. */
export function node(args: string[], { cwd = scratch(), env = {} } = {}) {
  const child = spawn(process.execPath, args, {
    cwd,
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...bareEnv(), ...env },
  });
  const text = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (chunk) => {
      text[stream] += chunk;
    });
  }
  const ended = new Promise<{ code: number | null; stdout: string; stderr: string; output: string }>((resolve) =>
    child.on("close", (code) => resolve({ code, ...text, output: text.stdout + text.stderr })),
  );
  return Object.assign(ended, { child });
}

export const cli = (cwd: string, args: string[], env = {}) => node([inProject("dist/cli.js"), ...args], { cwd, env });

export function succeeded<Result extends { code: number | null; output: string }>(result: Result): Result {
  assert.equal(result.code, 0, result.output);
  return result;
}

export const cliJson = async (cwd: string, args: string[], env = {}) =>
  JSON.parse(succeeded(await cli(cwd, [...args, "--json"], env)).stdout);

let actions: string | undefined;

/** One job on the stand-in: a depth-1 checkout, and a copy of actions/ with no node_modules near it. */
export function jobFor(github, repo, name: string, inputs: Record<string, string> = {}) {
  if (!actions) {
    actions = scratch();
    cpSync(inProject("actions"), actions, { recursive: true });
  }
  const manifest = parse(readFileSync(join(actions, name, "action.yml"), "utf8"));
  for (const input of Object.keys(inputs)) assert.ok(input in manifest.inputs, `${name} has no input ${input}.`);
  const given = { github_token: "actions-token", ...inputs };
  const variables = Object.keys(manifest.inputs).map((input) => [
    `INPUT_${input.toUpperCase()}`,
    given[input] ?? manifest.inputs[input].default ?? "",
  ]);

  const [cwd, output, summary] = [repo.checkout(), join(scratch(), "output"), join(scratch(), "summary")];
  for (const file of [output, summary]) writeFileSync(file, "");
  const runner = {
    GITHUB_ACTIONS: "true",
    GITHUB_WORKSPACE: cwd,
    GITHUB_API_URL: github.url,
    GITHUB_SERVER_URL: github.url,
    GITHUB_REPOSITORY: "acme/docs",
    GITHUB_RUN_ID: "9001",
    GITHUB_OUTPUT: output,
    GITHUB_STEP_SUMMARY: summary,
  };
  return { main: join(actions, name, manifest.runs.main), cwd, env: { ...Object.fromEntries(variables), ...runner } };
}

export function action(github, repo, name: string, inputs: Record<string, string> = {}, env = {}) {
  const job = jobFor(github, repo, name, inputs);
  const { GITHUB_OUTPUT: output, GITHUB_STEP_SUMMARY: summary } = job.env;
  const run = node([job.main], { cwd: job.cwd, env: { ...job.env, ...env } });
  const ended = run.then((result) => ({
    ...result,
    summary: readFileSync(summary, "utf8"),
    outputs: Object.fromEntries(
      [...readFileSync(output, "utf8").matchAll(/^(\w+)<<(.+)\n(.*)\n\2$/gm)].map(([, key, , value]) => [key, value]),
    ),
  }));
  return Object.assign(ended, { child: run.child });
}
