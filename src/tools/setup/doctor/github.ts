// It only reads. What a token may write is known only as far as GitHub says so.

import { posix } from "node:path";
import { STAGES } from "../../../campaign/names.ts";
import { someOf } from "../../../core/text.ts";
import type { Api } from "../../../forge/github/api.ts";
import { nullOn, REMEDIES } from "../../../forge/github/refusal.ts";
import type { Reads } from "../../../forge/github/routes.ts";
import { readModelSettings } from "../../../model/settings.ts";
import { neededSettings, type SetupOptions, usesCopilot } from "../options.ts";
import { workflowPathOf } from "../workflows.ts";
import { examine, failed, faultsOr, ok, type Result, skipped, type Verdict, warning } from "./result.ts";

type Repository = Reads[""];
type Options = Partial<SetupOptions>;

const ALLOW_PULLS = '"Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General';
const SECRETS_PAGE = "Settings > Secrets and variables > Actions";

export async function checkGitHub(open: () => Api, options: Options): Promise<Result[]> {
  const rest: Result[] = [];
  const token = await examine("token", async () => {
    const api = open();
    const { body: repository, headers } = await api.readWithHeaders("");
    const groups = await Promise.all([
      examine("permissions", () => checkPermissions(api, repository, headers.get("x-oauth-scopes"))),
      examine("settings", () => checkFeatures(repository, options)),
      examine("Actions", () => checkActions(api, repository, options)),
      examine("workflows on GitHub", () => checkWorkflows(api, repository)),
      examine("secrets", () => checkSecrets(api, repository, options)),
    ]);
    rest.push(...groups.flat());
    return ok(`It reaches ${api.repository}.`);
  });
  return [...token, ...rest];
}

/** Only a classic token has scopes. For any other, `permissions` is its owner's role, or all false. */
async function checkPermissions(api: Api, repository: Repository, scopes: string | undefined): Promise<Verdict[]> {
  await Promise.all([api.read("issues", { per_page: 1 }), api.read("pulls", { per_page: 1 })]);
  if (scopes === undefined)
    return [ok("It can read issues and PRs. GitHub does not say whether such a token may write them, and contents.")];
  const enough = repository.private ? ["repo"] : ["repo", "public_repo"];
  return faultsOr(ok("It may write contents, issues and PRs."), [
    !scopes.split(/,\s*/).some((scope) => enough.includes(scope)) &&
      failed('The token needs the scope "repo". Add it.'),
    repository.permissions?.push === false && failed(REMEDIES.reader),
  ]);
}

function checkFeatures(repository: Repository, { defaultBranch }: Options): Verdict[] {
  const branch = repository.default_branch;
  return faultsOr(ok("Issues and pull requests are on."), [
    repository.archived === true && failed(REMEDIES.archived),
    repository.has_issues === false && failed(REMEDIES.issuesOff),
    repository.has_pull_requests === false && failed(REMEDIES.pullsOff),
    (defaultBranch ?? branch) !== branch &&
      failed(
        `The workflows watch ${defaultBranch}, not the default branch. Run "contenthawk init --branch ${branch}".`,
      ),
  ]);
}

/** Null where the token may not know. */
async function asAdmin<Path extends keyof Reads>(
  api: Api,
  { permissions }: Repository,
  path: Path,
): Promise<Reads[Path] | null> {
  return permissions?.admin ? api.read(path).catch(nullOn([403, 404])) : null;
}

async function checkActions(api: Api, repository: Repository, { appToken }: Options): Promise<Verdict[]> {
  const [actions, jobs] = await Promise.all([
    asAdmin(api, repository, "actions/permissions"),
    asAdmin(api, repository, "actions/permissions/workflow"),
  ]);
  if (!actions || !jobs) return [skipped(`Only an admin's token can read these settings. Check ${ALLOW_PULLS}.`)];
  return faultsOr(ok("They are on, and can open PRs."), [
    !actions.enabled && failed("Actions are off. Turn them on under Settings > Actions > General."),
    actions.allowed_actions === "local_only" &&
      failed("actions/checkout is barred. Allow actions created by GitHub, under Settings > Actions > General."),
    !jobs.can_approve_pull_request_reviews && !appToken && failed(`No job can open a PR. Turn on ${ALLOW_PULLS}.`),
  ]);
}

async function checkWorkflows(api: Api, { default_branch }: Repository): Promise<Verdict[]> {
  const found = await Promise.all(
    STAGES.map(async (stage) => {
      const name = `${posix.basename(workflowPathOf(stage), ".yml")}.yml` as const;
      const workflow = await api.read(`actions/workflows/${name}`).catch(nullOn(404));
      return { name, state: workflow?.state ?? "deleted" };
    }),
  );
  const missing = found.filter(({ state }) => state === "deleted").map(({ name }) => name);
  const disabled = found.filter(({ state }) => state.startsWith("disabled")).map(({ name }) => name);
  return faultsOr(ok("All five are active."), [
    missing.length > 0 && failed(`GitHub lacks ${someOf(missing)}. Get what init wrote onto ${default_branch}.`),
    disabled.length > 0 && failed(`Disabled: ${someOf(disabled)}. Enable each on the repository's Actions tab.`),
  ]);
}

/** Warnings only: an organisation may hold what the repository does not. */
async function checkSecrets(api: Api, repository: Repository, options: Options): Promise<Verdict[]> {
  if (!(await asAdmin(api, repository, "actions/secrets")) || !(await asAdmin(api, repository, "actions/variables")))
    return [skipped(`This token cannot list them. Check ${SECRETS_PAGE}.`)];
  const variable = await asAdmin(api, repository, "actions/variables/CONTENTHAWK_MODEL");
  const model = variable?.value || options.model;
  readModelSettings({}, { model });
  const needed = neededSettings({ ...options, model });
  const held = await Promise.all(needed.map(({ kind, name }) => asAdmin(api, repository, `actions/${kind}s/${name}`)));
  const lacking = needed.filter((_, position) => !held[position]).map(({ kind, name }) => `the ${kind} ${name}`);
  return faultsOr(ok(model ? `The workflows use ${model}.` : "No model is set, so only built-in checks will run."), [
    lacking.length > 0 && warning(`Unless the organisation shares them, add ${someOf(lacking)} under ${SECRETS_PAGE}.`),
    usesCopilot({ model }) &&
      !usesCopilot(options) &&
      failed('The model is Copilot, which the workflows do not install. Run "contenthawk init --model copilot".'),
  ]);
}
