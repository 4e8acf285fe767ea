import { parseDocument } from "yaml";
import manifest from "../../../../package.json" with { type: "json" };
import { STAGES, type Stage } from "../../../campaign/names.ts";
import { isRecord } from "../../../core/json.ts";
import { oneLine, someOf } from "../../../core/text.ts";
import type { Git } from "../../../git/git.ts";
import { adviceOnProposal } from "../advice.ts";
import { PROPOSAL_ENDING, planChanges } from "../changes.ts";
import { type Checkout, guessDefaultBranch, refusedByAdd } from "../checkout.ts";
import { ACTIONS_FOLDER, isBundled, setupFiles } from "../files.ts";
import { adviceOnTheOriginal, filesOfTheOriginal } from "../original.ts";
import { readRecord, type SetupRecord } from "../record.ts";
import { PR_CHECK_PATH, workflowPathOf } from "../workflows.ts";
import { failed, faultsOr, ok, type Verdict, warning } from "./result.ts";

const RUN_INIT = 'Run "contenthawk init".';
const OFFER_PR_CHECK = '"contenthawk init --pr-check" would add a check on pull requests.';

/** The workflows and the copied actions, as they are on disk. */
export function checkWorkflows(checkout: Checkout, git: Git | null): Verdict[] {
  const paths = STAGES.map(workflowPathOf);
  const missing = paths.filter((path) => checkout.read(path) === null);
  const original = filesOfTheOriginal(checkout);
  const record = readRecord(checkout);
  const ignored = git ? refusedByAdd(git, [...paths, ACTIONS_FOLDER]) : [];
  const proposals = Object.keys(record?.originals ?? {}).map((path) => `${path}${PROPOSAL_ENDING}`);
  return faultsOr(ok(`All five are there.${checkout.read(PR_CHECK_PATH) === null ? ` ${OFFER_PR_CHECK}` : ""}`), [
    missing.length === paths.length
      ? failed(`There are none, so campaigns run only from the command line. ${RUN_INIT}`)
      : missing.length > 0 && failed(`Missing: ${someOf(missing)}. ${RUN_INIT}`),
    ...STAGES.flatMap((stage) => faultsIn(stage, checkout)),
    original.length > 0 &&
      failed(`The original ContentHawk would file each issue again. ${adviceOnTheOriginal(original)}`),
    ignored.length > 0 && failed(`Git ignores ${someOf(ignored, 3)}. Add them with "git add --force .github".`),
    ...proposals.map((path) => checkout.read(path) !== null && warning(adviceOnProposal(path))),
    !missing.includes(workflowPathOf("detective")) &&
      !/^\s+schedule:/m.test(checkout.read(workflowPathOf("detective")) ?? "") &&
      warning(
        `Running "contenthawk init" again would add standing campaigns, and starting a campaign by a check's id.`,
      ),
    record !== null && versionFault(checkout, record, git),
  ]);
}

function versionFault(checkout: Checkout, record: SetupRecord, git: Git | null): Verdict | false {
  if (record.version !== manifest.version)
    return warning(
      `They are from version ${record.version}, and this is ${manifest.version}. Run "contenthawk init" with the newer.`,
    );
  const files = setupFiles({
    ...record.options,
    defaultBranch: record.options.defaultBranch ?? guessDefaultBranch(git),
  });
  const differs = planChanges(checkout, files, record).some(({ path }) => isBundled(path));
  return differs && warning(`The bundle in ${ACTIONS_FOLDER} is incomplete, or not this build's. ${RUN_INIT}`);
}

function faultsIn(stage: Stage, checkout: Checkout): (Verdict | false)[] {
  const path = workflowPathOf(stage);
  const text = checkout.read(path);
  if (text === null) return [];
  const fault = (what: string): Verdict => failed(`${path} ${what} Mend it, or delete it and run "contenthawk init".`);
  const document = parseDocument(text);
  const [error] = document.errors;
  if (error) return [fault(`is not valid YAML. ${oneLine(error.message.split(":\n")[0] ?? "")}.`)];

  const workflow = recordOf(document.toJS());
  const triggers = isRecord(workflow.on) ? Object.keys(workflow.on) : [workflow.on].flat();
  const job = recordOf(recordOf(workflow.jobs)[stage]);
  const steps = [job.steps].flat().map(recordOf);
  const lost = steps
    .map(({ uses }) => String(uses))
    .filter((uses) => uses.startsWith(`./${ACTIONS_FOLDER}/`) && checkout.read(`${uses}/action.yml`) === null);
  const hasOwnToken = steps.some((step) => "github_token" in recordOf(step.with));
  const lacking = steps.length === 0 || hasOwnToken ? [] : lackingPermissions(stage, job, workflow);
  return [
    !triggers.includes("workflow_dispatch") && fault("does not run on workflow_dispatch, so nothing can start it."),
    lost.length > 0 && failed(`${path} uses ${someOf(lost)}, which is not there. ${RUN_INIT}`),
    lacking.length > 0 && fault(`does not grant write permission for ${lacking.join(", ")}.`),
  ];
}

/** Where a workflow states none, the repository's default decides, which cannot be seen from here. */
function lackingPermissions(stage: Stage, job: Record<string, unknown>, workflow: Record<string, unknown>): string[] {
  const granted = job.permissions ?? workflow.permissions ?? "write-all";
  const needed = ["contents", "issues", "pull-requests", ...(stage === "detective" ? [] : ["actions"])];
  return granted === "write-all" ? [] : needed.filter((scope) => recordOf(granted)[scope] !== "write");
}

function recordOf(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}
