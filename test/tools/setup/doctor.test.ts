import { expect, onTestFinished, test } from "vitest";
import { STAGES } from "../../../src/campaign/names.ts";
import { runDoctor } from "../../../src/hosts/cli/handlers/doctor.ts";
import { workflowPathOf } from "../../../src/tools/setup/workflows.ts";
import { serveGitHub } from "../../support/github/github.ts";
import { Repository } from "../../support/github/repository.ts";
import { serveJson } from "../../support/json-server.ts";
import { cli } from "../../support/product.ts";
import { scratch } from "../../support/repository.ts";
import { serveModel } from "../../support/scripted-model.ts";
import { COPIES, JUDGE, RECORD, shellAt, userSite } from "./support.ts";

/** A healthy set-up, seen with an admin's token. `replies` serves the settings that the stand-in lacks. */
async function patient(flags = {}) {
  const site = userSite();
  await site.init(flags);
  const repo = new Repository(Object.fromEntries(STAGES.map(workflowPathOf).map((path) => [path, site.read(path)])));
  repo.settings.permissions = { admin: true, push: true };
  const tavily = { status: 200, body: { results: [] } };
  const [github, model, search] = await Promise.all([serveGitHub(repo), serveModel(), serveJson(() => tavily)]);
  onTestFinished(() => {
    for (const server of [github, model, search]) server.close();
    expect([github.writes, github.unserved]).toEqual([[], []]);
  });
  const replies = {
    "actions/permissions": { enabled: true, allowed_actions: "all" },
    "actions/permissions/workflow": { can_approve_pull_request_reviews: true },
    "actions/secrets": { secrets: [] },
    "actions/variables": { variables: [] },
  };
  const headers = {};
  github.intercept = ({ path }, apply) => {
    const body = replies[path.replace("/repos/acme/docs/", "")];
    if (body) return { status: body.status ?? 200, body };
    return /actions\/(secrets|variables)\//.test(path) ? { status: 404, body: {} } : { ...apply(), headers };
  };
  const env = {
    ...model.env,
    GITHUB_API_URL: github.url,
    GITHUB_TOKEN: "actions-token",
    TAVILY_API_URL: search.url,
    TAVILY_API_KEY: "search-key",
  };
  const examine = () => runDoctor({ repo: "acme/docs" }, shellAt(site.directory, { env }));
  return { site, repo, model, tavily, replies, headers, env, examine };
}

const notWell = ({ json }) => json.checks.filter(({ status }) => status !== "ok");

test.each([{}, { from: "acme/hawk@v1", shards: 3 }])("a healthy set-up with %o passes every check", async (flags) => {
  const { examine, model } = await patient(flags);
  const output = await examine();
  expect([notWell(output), output.json.checks.length, output.failed, model.calls.length]).toEqual([[], 11, false, 1]);
});

const set = Object.assign;
const edit = (from: string | RegExp, to: string) => (p) => p.site.edit(JUDGE, (text) => text.replace(from, to));
const reply = (path: string, body: object) => (p) => set(p.replies, { [path]: body });
const modelVariable = (value: string) => reply("actions/variables/CONTENTHAWK_MODEL", { value });

test.each([
  ["site", "failed", "maxOpenIssues", (p) => p.site.write({ ".github/ContentHawk/config.yml": "maxOpenIssues: x" })],
  ["site", "failed", "No Markdown page", (p) => p.site.write({ ".github/ContentHawk/config.yml": "exclude: [docs]" })],
  ["workflows", "failed", `Missing: ${JUDGE}`, (p) => p.site.write({ [JUDGE]: null })],
  ["workflows", "failed", "not valid YAML", edit("jobs:", "jobs: [")],
  ["workflows", "failed", "workflow_dispatch", edit("workflow_dispatch", "workflow_call")],
  ["workflows", "failed", "write permission for issues", edit("issues: write", "issues: read")],
  ["workflows", "failed", "which is not there", (p) => p.site.write({ [`${COPIES}/judge/action.yml`]: null })],
  ["workflows", "failed", "git rm", (p) => p.site.write({ ".github/workflows/content-judge.lock.yml": "" })],
  ["workflows", "failed", "git add --force", (p) => p.site.write({ ".gitignore": "*.yml\n" })],
  ["workflows", "failed", "is damaged", (p) => p.site.write({ [RECORD]: "{" })],
  ["workflows", "warning", "incomplete", (p) => p.site.write({ [`${COPIES}/dist/main.mjs`]: null })],
  ["workflows", "warning", "then delete it", (p) => p.site.write({ [`${JUDGE}.new`]: "" })],
  ["workflows", "warning", "version 9.", (p) => p.site.edit(RECORD, (text) => text.replace(/"version": "/, "$&9."))],
  ["token", "failed", "Set GITHUB_TOKEN", (p) => set(p.env, { GITHUB_TOKEN: "" })],
  ["token", "failed", "token", (p) => set(p.env, { GITHUB_TOKEN: "expired" })],
  ["permissions", "failed", 'scope "repo"', (p) => set(p.headers, { "x-oauth-scopes": "gist, read:org" })],
  [
    "permissions",
    "failed",
    "issues",
    reply("issues", { status: 403, message: "Resource not accessible by integration" }),
  ],
  ["settings", "failed", "Unarchive", (p) => set(p.repo.settings, { archived: true })],
  ["settings", "failed", "Issues are disabled", (p) => set(p.repo.settings, { has_issues: false })],
  ["settings", "failed", "Pull requests are disabled", (p) => set(p.repo.settings, { has_pull_requests: false })],
  ["settings", "failed", "init --branch live", (p) => set(p.repo.settings, { default_branch: "live" })],
  ["Actions", "failed", "Actions are off", reply("actions/permissions", { enabled: false })],
  ["Actions", "failed", "barred", reply("actions/permissions", { enabled: true, allowed_actions: "local_only" })],
  ["Actions", "failed", "No job can open a PR", reply("actions/permissions/workflow", {})],
  ["workflows on GitHub", "failed", "lacks content-judge.yml", (p) => p.repo.push({ [JUDGE]: null })],
  ["workflows on GitHub", "failed", "Enable", reply("actions/workflows/content-fixer.yml", { state: "disabled_x" })],
  ["secrets", "warning", "the secret CONTENTHAWK_MODEL_KEY", modelVariable("openai:a")],
  ["secrets", "warning", "the variable CONTENTHAWK_MODEL_URL", modelVariable("openai-compatible:a")],
  ["secrets", "failed", "init --model copilot", modelVariable("copilot")],
  ["secrets", "failed", "provider:model-id", modelVariable("gpt")],
  ["model", "failed", "provider:model-id", (p) => set(p.env, { CONTENTHAWK_MODEL: "gpt" })],
  ["model", "failed", "MODEL_KEY", (p) => set(p.model, { script: () => ({ http: { status: 401, body: {} } }) })],
  ["search", "failed", "TAVILY_API_KEY", (p) => set(p.tavily, { status: 401 })],
])("%s alone has %s: %s", async (check, status, words, harm) => {
  const p = await patient();
  harm(p);
  const output = await p.examine();
  expect(notWell(output)).toEqual([{ check, status, detail: expect.stringContaining(words) }]);
  expect(output.failed).toBe(status === "failed");
});

test("with an App's token it asks for the App's secrets, and not that jobs may open PRs", async () => {
  const p = await patient({ appToken: true });
  set(p.replies, { "actions/permissions/workflow": {}, "actions/variables/CONTENTHAWK_APP_CLIENT_ID": { value: "1" } });
  expect(notWell(await p.examine()).map(({ detail }) => detail)).toEqual([
    expect.stringContaining("add the secret CONTENTHAWK_APP_PRIVATE_KEY under"),
  ]);
});

test("what only an admin can see is skipped, and not called well", async () => {
  const p = await patient();
  p.repo.settings.permissions = { push: true };
  expect(notWell(await p.examine())).toMatchObject([
    { check: "Actions", status: "skipped" },
    { check: "secrets", status: "skipped" },
  ]);
});

test("in an empty folder it lists every fault, and exits with 1", async () => {
  const { code, stdout } = await cli(scratch(), ["doctor"]);
  expect([code, stdout.match(/(?<=^failed +)\w+/gm)]).toEqual([1, ["git", "site", "workflows"]]);
});
