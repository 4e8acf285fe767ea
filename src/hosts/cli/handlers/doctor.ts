import { type ModelChoice, modelChoice } from "../../../api/environment.ts";
import { parseRepository, requireToken } from "../../../api/github-access.ts";
import { openWorkingSite } from "../../../api/working-site.ts";
import { count } from "../../../core/text.ts";
import { type Api, openApi } from "../../../forge/github/api.ts";
import { createClient } from "../../../forge/github/client.ts";
import { createPacer } from "../../../forge/github/pacer.ts";
import { findGit, requireGit } from "../../../git/git.ts";
import { readHistory } from "../../../git/read-history.ts";
import { memoryAnswers } from "../../../model/answer-store.ts";
import { type Models, openModels } from "../../../model/models.ts";
import { describeSurvey } from "../../../tools/setup/advice.ts";
import { openCheckout } from "../../../tools/setup/checkout.ts";
import { checkGitHub } from "../../../tools/setup/doctor/github.ts";
import { checkModels, checkSearch } from "../../../tools/setup/doctor/models.ts";
import {
  examine,
  failed,
  faultsOr,
  ok,
  type Result,
  skipped,
  type Verdict,
  warning,
} from "../../../tools/setup/doctor/result.ts";
import { checkWorkflows } from "../../../tools/setup/doctor/workflows.ts";
import { readRecord } from "../../../tools/setup/record.ts";
import { surveySite } from "../../../tools/setup/survey.ts";
import { columns } from "../columns.ts";
import type { Output, Shell } from "../command.ts";

/** One check that fails stops no other. */
export async function runDoctor(flags: ModelChoice & { repo?: string }, shell: Shell): Promise<Output> {
  const { directory, env } = shell;
  const repository = flags.repo === undefined ? null : parseRepository(flags.repo);
  const models = (): Models => openModels({ ...shell, ...modelChoice(flags), store: memoryAnswers() });
  const git = orNull(() => findGit(directory));
  const checkout = openCheckout(git?.root ?? directory);
  const options = orNull(() => readRecord(checkout))?.options ?? {};

  const groups = await Promise.all([
    examine("git", () => checkGit(directory)),
    examine("site", () => checkSite(shell)),
    examine("workflows", () => checkWorkflows(checkout, git)),
    repository
      ? checkGitHub(() => connect(repository, shell), options)
      : examine("GitHub", () => skipped("To check the token, permissions and settings, add --repo owner/name.")),
    examine("model", () => checkModels(models())),
    examine("search", () => checkSearch(openModels({ ...shell, env: withoutModel(env), store: memoryAnswers() }))),
  ]);
  const checks = groups.flat();
  return { json: { checks }, text: table(checks), failed: checks.some(({ status }) => status === "failed") };
}

function connect(repository: { owner: string; repo: string }, { env, log, signal }: Shell): Api {
  const octokit = createClient({ token: requireToken(env), apiUrl: env.GITHUB_API_URL });
  return openApi({ ...repository, octokit, pacer: createPacer({ intervalMs: 0 }), log, signal });
}

/** Whatever goes wrong here is reported by the check that it belongs to. */
function orNull<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch {
    return null;
  }
}

/** So that a misnamed model is not reported again as a fault of search. */
function withoutModel(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return { ...env, CONTENTHAWK_MODEL: "" };
}

function checkGit(directory: string): Verdict[] {
  const git = requireGit(directory);
  const version = /\d+\.\d+/.exec(git.run(["version"]))?.[0] ?? "0.0";
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return faultsOr(ok(`Version ${version}, in ${git.root}.`), [
    major * 1000 + minor < 2038 && failed(`Git ${version} cannot merge local PRs. Install 2.38 or later.`),
    git.attempt(["rev-parse", "--verify", "HEAD"]).status !== 0 &&
      failed("Nothing is committed yet. Commit the pages."),
    readHistory(git).shallow && warning('This clone has no history to date pages by. Run "git fetch --unshallow".'),
  ]);
}

async function checkSite(shell: Shell): Promise<Verdict> {
  const survey = await surveySite(await openWorkingSite(shell, null));
  if (survey.pages > 0) return ok(describeSurvey(survey));
  return failed("No Markdown page was found. Name the site's folder with -C, and check `exclude` in the settings.");
}

function table(checks: readonly Result[]): string {
  const rows = columns(checks.map(({ check, status, detail }) => [status.padEnd(7), check, detail]));
  const failures = checks.filter(({ status }) => status === "failed").length;
  return `${rows.join("\n")}\n\n${failures > 0 ? `${count(failures, "thing")} to mend.` : "Nothing failed."}`;
}
