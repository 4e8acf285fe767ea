// The one source of the workflows: this repository's own, the copied form and the `--from` form.

import {
  BRANCH_PREFIX,
  NEEDS_HUMAN_LABEL,
  STAGES,
  type Stage,
  TODO_FOLDER,
  WORKFLOW_OF,
} from "../../campaign/names.ts";
import { addressOf, expression, indent, lines, PINNED, stageJob, type WorkflowOptions } from "./workflow-parts.ts";

export const WORKFLOWS_FOLDER = ".github/workflows";
export const PR_CHECK_PATH = `${WORKFLOWS_FOLDER}/content-check.yml`;

export function workflowPathOf(stage: Stage): string {
  return `${WORKFLOWS_FOLDER}/${stage === "detective" ? "content-campaign.yml" : WORKFLOW_OF[stage]}`;
}

/** For this project's own copies. */
export const OWN_OPTIONS: WorkflowOptions = {
  defaultBranch: "main",
  actionsFolder: "actions",
  header: "Written by `npm run workflows` from src/tools/setup/workflows.ts. Edit that, not this.",
};

const LABEL = { label_name: "Only this campaign. By default, all." };
const ANSWERS = `${expression("runner.temp")}/answers`;

export function workflows(options: WorkflowOptions): { path: string; content: string }[] {
  const texts = { detective: campaign, judge, "pr-creator": progress, fixer, "snapshot-done": snapshotDone };
  const files = STAGES.map((stage) => ({ path: workflowPathOf(stage), text: texts[stage](options) }));
  if (options.prCheck) files.push({ path: PR_CHECK_PATH, text: pullRequestCheck(options) });
  return files.map(({ path, text }) => ({ path, content: `# ${options.header}\n${text}\n` }));
}

function campaign(options: WorkflowOptions): string {
  const inputs = {
    intent: "What to look for, and what to do about it. With no intent or check, due standing campaigns start.",
    search_scope: "Which pages. By default, all.",
    processing_priority: "In which order. By default, oldest first.",
    issue_preferences: 'How to file issues, as in "10 per run".',
    pr_preferences: 'How to bundle fixes, as in "3 per PR, by folder".',
    label_name: "A kebab-case label. By default it is derived from the intent.",
    check: "A check's id, in place of an intent.",
    options: "That check's options, as a JSON object.",
    code_since: "With a model, only pages that name code which has changed since this tag.",
    every: 'How often it comes back, as in "1 month". By default, it runs once.',
  };
  return `name: ContentHawk campaign

on:
${weekly("37 4")}
${dispatchWith(inputs)}

permissions: {}

# Never one group for all campaigns: a third request would evict the second.
${concurrency(`contenthawk-campaign-${expression("inputs.label_name || github.run_id")}`)}

jobs:
  detective:
${stageJob({ action: "detective", inputs: passed(inputs), readsPages: true }, options)}`;
}

function judge(options: WorkflowOptions): string {
  const job = { action: "judge", inputs: passed(LABEL), readsPages: true, dispatches: true };
  const { shards = 1 } = options;
  return `name: ContentHawk judge

on:
${weekly("17 5")}
${dispatchWith(LABEL)}

permissions: {}

${concurrency("contenthawk-judge")}

jobs:
${shards > 1 ? shardedJudge(shards, options) : `  judge:\n${stageJob(job, options)}`}`;
}

function shardedJudge(shards: number, options: WorkflowOptions): string {
  const upload = `- if: ${expression("!cancelled()")}
  uses: ${PINNED.upload}
  with:
    name: contenthawk-answers-${expression("matrix.shard")}
    path: ${ANSWERS}
    if-no-files-found: ignore
    overwrite: true
    retention-days: 1`;
  const download = `- uses: ${PINNED.download}
  continue-on-error: true
  with:
    pattern: contenthawk-answers-*
    merge-multiple: true
    path: ${ANSWERS}`;
  const inputs = [...passed(LABEL), `answers: ${ANSWERS}`];
  const job = { action: "judge", inputs, readsPages: true };
  const share = `shard: ${expression("matrix.shard")}/${shards}`;
  return `  # Each shard asks the model about its share of the pages, and writes nothing to the repository.
  shard:
    continue-on-error: true # A lost shard costs time, and does not fail the run.
    strategy:
      fail-fast: false
      matrix:
        shard: [${Array.from({ length: shards }, (_, position) => position + 1).join(", ")}]
${stageJob({ ...job, inputs: [...inputs, share], readOnly: true, after: upload }, options)}

  # It files the issues in order, and asks the model whatever a lost shard did not.
  judge:
    needs: shard
    if: ${expression("!cancelled()")}
${stageJob({ ...job, dispatches: true, before: download }, options)}`;
}

function progress(options: WorkflowOptions): string {
  const inputs = {
    snapshot_path: "Only the campaign with this snapshot.",
    ...LABEL,
    judge_run_id: "Has no effect, as rows are repaired from the issues of every run.",
  };
  return `name: ContentHawk progress PR

on:
${dispatchWith(inputs)}

permissions: {}

${concurrency(`contenthawk-judge-pr-${expression("inputs.label_name")}`)}

jobs:
  pr-creator:
${stageJob({ action: "pr-creator", inputs: passed(inputs), dispatches: true }, options)}`;
}

function fixer(options: WorkflowOptions): string {
  return `name: ContentHawk fixer

on:
${weekly("47 6")}
${dispatchWith(LABEL)}

permissions: {}

${concurrency("contenthawk-fixer")}

jobs:
  fixer:
${stageJob({ action: "fixer", inputs: passed(LABEL), readsPages: true, dispatches: true }, options)}`;
}

function snapshotDone(options: WorkflowOptions): string {
  const branchFilter = JSON.stringify(options.defaultBranch.replace(/[+!\]]/g, "\\$&"));
  return `# It hears what people do, retires the campaigns that are complete, and starts the stages that are due.
name: ContentHawk snapshot done

on:
  push:
    branches: [${branchFilter}]
    paths: ["${TODO_FOLDER}/**"]
  issues:
    types: [closed, reopened, deleted, transferred, unlabeled]
  pull_request:
    types: [closed]
  issue_comment:
    types: [created]
${weekly("23 8")}
${dispatchWith(LABEL)}

permissions: {}

# The conditions only spare a runner for what cannot matter. The actions check who has write access.
jobs:
  snapshot-done:
    if: >-
      (!github.event.issue && !github.event.pull_request)
      || (github.event_name == 'pull_request'
      && github.event.pull_request.head.repo.full_name == github.repository
      && startsWith(github.event.pull_request.head.ref, '${BRANCH_PREFIX}'))
      || (github.event_name == 'issues'
      && (github.event.action != 'unlabeled' || github.event.label.name == '${NEEDS_HUMAN_LABEL}')
      && contains(github.event.issue.body, 'gh-aw-workflow-id: content-judge')
      && (github.event.issue.user.type == 'Bot' || github.event.repository.private
      || ${isKnown("issue")}))
    # On the job, so that a run which is skipped evicts none that waits.
${indent(concurrency("contenthawk-snapshot-done"), 4)}
${stageJob({ action: "snapshot-done", inputs: passed(LABEL), dispatches: true }, options)}

  # In no concurrency group: a later run would evict this one, and the instruction with it.
  steer:
    if: >-
      github.event_name == 'issue_comment'
      && contains(github.event.comment.body, '/contenthawk')
      && github.event.comment.user.type != 'Bot'
      && (github.event.repository.private
      || ${isKnown("comment")})
${stageJob({ action: "steer", dispatches: true }, options)}`;
}

function pullRequestCheck(options: WorkflowOptions): string {
  return `# It marks what a pull request newly breaks. It gets no secret and cannot write, so it is safe for forks.
name: ContentHawk check

on:
  pull_request:

permissions: {}

concurrency:
  group: contenthawk-check-${expression("github.ref")}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: ${PINNED.checkout}
        with:
          persist-credentials: false
          fetch-depth: 0 # To compare with the base, and to see what the pull request removed.
      - uses: ${addressOf("pr-check", options)}`;
}

/** One whose membership of the organisation is private may be shown as a mere contributor. */
function isKnown(subject: "issue" | "comment"): string {
  const known = JSON.stringify(["OWNER", "MEMBER", "COLLABORATOR", "CONTRIBUTOR"]);
  return `contains(fromJSON('${known}'), github.event.${subject}.author_association)`;
}

/** On Mondays, and never on the hour, when GitHub drops most runs. */
function weekly(minuteAndHour: string): string {
  return `  schedule:\n    - cron: "${minuteAndHour} * * 1"`;
}

function dispatchWith(inputs: Readonly<Record<string, string>>): string {
  const declared = Object.entries(inputs).map(([name, description]) => `${name}:\n  description: ${description}`);
  return `  workflow_dispatch:\n    inputs:\n${indent(lines(...declared), 6)}`;
}

function passed(inputs: Readonly<Record<string, string>>): string[] {
  return Object.keys(inputs).map((name) => `${name}: ${expression(`inputs.${name}`)}`);
}

function concurrency(group: string): string {
  return `concurrency:\n  group: ${group}\n  cancel-in-progress: false`;
}
