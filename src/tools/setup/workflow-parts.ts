// What the five workflows share. They are text, not objects, since people read them and their comments.
import { type SetupOptions, usesCopilot } from "./options.ts";

export interface WorkflowOptions extends SetupOptions {
  /** Where the actions are, when they are not taken `from` another repository. */
  readonly actionsFolder: string;
  /** The comment that opens each file. */
  readonly header: string;
}

interface StageJob {
  readonly action: string;
  /** Lines for the action's `with:`. */
  readonly inputs?: readonly string[];
  /** It reads pages, and so may ask a model and need git's history. */
  readonly readsPages?: boolean;
  readonly readOnly?: boolean;
  readonly dispatches?: boolean;
  readonly before?: string;
  readonly after?: string;
}

export const PINNED = {
  checkout: "actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2",
  appToken: "actions/create-github-app-token@bcd2ba49218906704ab6c1aa796996da409d3eb1 # v3.2.0",
  upload: "actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1",
  download: "actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1",
} as const;

export function expression(code: string): string {
  return `\${{ ${code} }}`;
}

export function lines(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n");
}

export function indent(text: string, spaces: number): string {
  return text.replace(/^(?=.)/gm, " ".repeat(spaces));
}

/** The part of a job from `runs-on` down, indented to follow the job's id. */
export function stageJob(job: StageJob, options: WorkflowOptions): string {
  const copilot = job.readsPages && usesCopilot(options);
  const asApp = options.appToken && !job.readOnly;
  const steps = lines(
    checkout(job),
    copilot && "- run: npm install --global @github/copilot",
    job.before,
    asApp && appToken(job),
    actionStep(job, options),
    job.after,
  );
  const body = lines(
    "runs-on: ubuntu-latest",
    "timeout-minutes: 70 # The action stops by itself after 50, with its progress saved.",
    "permissions:",
    indent(lines(...(asApp ? ["contents: read"] : permissionsOf(job)), copilot && "copilot-requests: write"), 2),
    "steps:",
    indent(steps, 2),
  );
  return indent(body, 4);
}

/** Not an environment's secret: every run of a stage would then be listed as a deployment. */
function secret(name: string): string {
  return `${expression(`secrets.${name}`)} # zizmor: ignore[secrets-outside-env]`;
}

function permissionsOf({ readOnly, dispatches }: StageJob): string[] {
  if (readOnly) return ["contents: read", "issues: read", "pull-requests: read"];
  return [
    ...(dispatches ? ["actions: write # To start the stages that are due next."] : []),
    "contents: write # Only branches under ContentHawk/.",
    "issues: write",
    "pull-requests: write",
  ];
}

function checkout({ readsPages }: StageJob): string {
  return lines(
    `- uses: ${PINNED.checkout}`,
    "  with:",
    `    ref: ${expression("github.event.repository.default_branch")}`,
    "    persist-credentials: false",
    readsPages && "    # History dates the pages that have no date of their own, and says where a linked page went.",
    readsPages && `    fetch-depth: ${expression("vars.CONTENTHAWK_FETCH_DEPTH || '0'")}`,
  );
}

function appToken(job: StageJob): string {
  return lines(
    "- id: app",
    `  uses: ${PINNED.appToken}`,
    "  with:",
    `    client-id: ${expression("vars.CONTENTHAWK_APP_CLIENT_ID")}`,
    `    private-key: ${secret("CONTENTHAWK_APP_PRIVATE_KEY")}`,
    ...permissionsOf(job).map((permission) => `    permission-${permission}`),
  );
}

function actionStep(job: StageJob, options: WorkflowOptions): string {
  const inputs = lines(
    ...(job.inputs ?? []),
    job.readsPages && `max_model_calls: ${expression("vars.CONTENTHAWK_MAX_MODEL_CALLS")}`,
    job.dispatches && "dispatch_next: true",
    options.appToken && !job.readOnly && `github_token: ${expression("steps.app.outputs.token")}`,
  );
  return lines(
    `- uses: ${addressOf(job.action, options)}`,
    "  with:",
    indent(inputs, 4),
    job.readsPages && `  env:\n${indent(modelEnvironment(job, options), 4)}`,
  );
}

export function addressOf(action: string, { from, actionsFolder }: WorkflowOptions): string {
  if (!from) return `./${actionsFolder}/${action}`;
  const address = from.replace("@", `/actions/${action}@`);
  return /@[0-9a-f]{40}$/.test(from) ? address : `${address} # zizmor: ignore[unpinned-uses] As init --from was told.`;
}

function modelEnvironment({ action }: StageJob, options: WorkflowOptions): string {
  const variable = (name: string, fallback?: string): string =>
    `${name}: ${expression(`vars.${name}${fallback ? ` || '${fallback}'` : ""}`)}`;
  const key = (name: string): string => `${name}: ${secret(name)}`;
  const model = (name: string, fallback?: string): string =>
    lines(variable(name, fallback), variable(`${name}_URL`), key(`${name}_KEY`));
  return lines(
    model("CONTENTHAWK_MODEL", options.model),
    action === "fixer" && model("CONTENTHAWK_FIXER_MODEL"),
    key("TAVILY_API_KEY"),
    usesCopilot(options) && options.appToken && `COPILOT_GITHUB_TOKEN: ${expression("github.token")}`,
  );
}
