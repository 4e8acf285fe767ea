import { markedBody } from "../../campaign/marker.ts";
import { BRANCH_PREFIX } from "../../campaign/names.ts";
import { observeRepository } from "../../campaign/observe.ts";
import { proposeChange } from "../../campaign/propose.ts";
import { ours } from "../../campaign/trust.ts";
import { CONFIG_PATH } from "../../config/config.ts";
import { decodeText } from "../../core/files.ts";
import type { Item, Tracker } from "../../forge/forge.ts";
import type { Api } from "../../forge/github/api.ts";
import { isRefusal, nullOn } from "../../forge/github/refusal.ts";
import type { StageContext } from "../../stages/context.ts";
import { MCP_PATH, serverEntry } from "../../tools/setup/changes.ts";
import { AGENT_COMMAND_PATH, setupFiles } from "../../tools/setup/files.ts";
import { workflowPathOf } from "../../tools/setup/workflows.ts";
import { SET_UP_ISSUE, SET_UP_PULL } from "./set-up-text.ts";
import type { Work } from "./work.ts";

const BRANCH = `${BRANCH_PREFIX}setup`;
const LABEL = "contenthawk-setup";

/** Offers the workflows once: not if they are there, if an offer is open, or if one was closed. It starts nothing. */
export async function offerSetUp(context: StageContext, api: Api, by: NonNullable<Work["setUp"]>): Promise<void> {
  const { tracker } = context.forge;
  if (await api.read(`contents/${workflowPathOf("judge")}`).catch(nullOn(404))) return;
  if ((await tracker.pulls({ branch: BRANCH })).length > 0) return;
  const issues = await offersIn(tracker);
  if (issues.some(({ state }) => state !== "open" || by === "issue")) return;

  const pull = by === "pull" ? await propose(context).catch(unlessPermitted) : null;
  if (pull) context.log.info(`Proposed the workflows in PR #${pull.number}.`);
  else if (issues.length === 0) await explain(context);
  for (const { number } of pull ? issues : []) await tracker.update(number, { close: "completed" });
}

/** Two replicas can each file the issue. Whichever sees both closes the later. */
async function offersIn(tracker: Tracker): Promise<Item[]> {
  const offers = (await ours(tracker, await tracker.items(LABEL))).filter(({ reason }) => reason !== "duplicate");
  const [, ...copies] = offers.filter(({ state }) => state === "open");
  for (const { number } of copies) await tracker.update(number, { close: "duplicate" });
  return offers.filter((offer) => !copies.includes(offer));
}

async function propose(context: StageContext): Promise<Item> {
  const { forge } = context;
  await forge.tracker.assertCanCreate("pulls");
  const repository = await observeRepository(context);
  const present = await forge.code.listFiles(repository.base.commit, "");
  const theirs = [CONFIG_PATH, AGENT_COMMAND_PATH].filter((path) => present.includes(path));
  const servers = await forge.code.readFile(repository.base.commit, MCP_PATH);
  const files = [
    ...setupFiles({ defaultBranch: repository.base.name }).filter(({ path }) => !theirs.includes(path)),
    ...serverEntry(servers && decodeText(servers, MCP_PATH)),
  ];
  const { pull } = await proposeChange(forge, repository, {
    ...SET_UP_PULL,
    branch: BRANCH,
    message: "Set up ContentHawk",
    changes: files,
    marker: { kind: "setup" },
    labels: [],
  });
  return pull;
}

/** The permission may have been taken away since the webhook named it. */
function unlessPermitted(error: unknown): null {
  if (isRefusal(error, [403, 404]) && /workflows: write/.test((error as Error).message)) return null;
  throw error;
}

async function explain({ forge, log }: StageContext): Promise<void> {
  const body = markedBody({ kind: "setup" }, SET_UP_ISSUE.text);
  const { number } = await forge.tracker.createIssue({ title: SET_UP_ISSUE.title, body, labels: [LABEL] });
  log.info(`The App may not write workflows, so issue #${number} says how to add them.`);
  await offersIn(forge.tracker);
}
