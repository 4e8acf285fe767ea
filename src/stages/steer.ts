import { InputError } from "../base/errors.ts";
import { dayOf, someOf } from "../base/text.ts";
import { type Instruction, readInstruction } from "../campaign/instruction.ts";
import { amendLedger } from "../campaign/ledger.ts";
import { readMarker } from "../campaign/marker.ts";
import { observe } from "../campaign/observe.ts";
import { withdraw } from "../campaign/propose.ts";
import { type RowChange, saveProgress } from "../campaign/save-progress.ts";
import { isPending, skipped } from "../campaign/snapshot/row.ts";
import { type Campaign, isOpen, type State } from "../campaign/state.ts";
import type { Comment, Item } from "../forge/forge.ts";
import type { Context } from "./context.ts";
import type { Report } from "./report.ts";
import { eachCampaign, type Turn } from "./support/run.ts";
import { closeWithComment } from "./support/tidy.ts";

/** Pauses, resumes or cancels one campaign. Without a label there must be only one running. */
export async function steerCampaign(
  context: Context,
  verb: "pause" | "resume" | "cancel",
  label?: string,
): Promise<Report> {
  const chosen = label ?? onlyCampaign(await observe(context));
  return eachCampaign(context, "steer", { label: chosen }, (turn) =>
    verb === "cancel" ? cancel(turn) : setPaused(turn, verb === "pause"),
  );
}

/** Retries or skips an issue, by leaving the comment that a person would have: the comment is the record. */
export function steerIssue(context: Context, verb: "retry" | "skip", number: number, reason = ""): Promise<Report> {
  return onItem(context, number, async (turn, item) => {
    await context.forge.tracker.comment(number, `/contenthawk ${verb} ${reason}`.trim());
    await act(turn, verb, item);
  });
}

/** Carries out the instruction in a new comment. Null if it holds none, or its author may not give one. */
export async function obeyComment(
  context: Context,
  number: number,
  { author, body }: Pick<Comment, "author" | "body">,
): Promise<Report | null> {
  const { tracker } = context.forge;
  const instruction = readInstruction(body);
  if (!instruction || author.isBot || !(await tracker.canWrite(author.login))) return null;
  const { verb } = instruction;
  if (verb === "retry" || verb === "skip") return onItem(context, number, (turn, item) => act(turn, verb, item));
  return steerCampaign(context, verb, labelMeant(instruction, await tracker.item(number)));
}

/** On a campaign's own issue or PR the rest of the line is a remark. Anywhere else it starts with a label. */
function labelMeant({ rest }: Instruction, item: Item | null): string | undefined {
  return readMarker(item?.body ?? "")?.label ?? /[\w.-]*\w/.exec(rest)?.[0];
}

function onlyCampaign({ campaigns }: State): string {
  const [only, ...others] = campaigns;
  if (!only) throw new InputError("No campaign is running.");
  if (others.length > 0)
    throw new InputError(
      `Name the campaign by its label: ${someOf(
        campaigns.map(({ label }) => label),
        10,
      )}.`,
    );
  return only.label;
}

async function onItem(
  context: Context,
  number: number,
  work: (turn: Turn, item: Item) => Promise<void>,
): Promise<Report> {
  const itemOf = ({ audits, pulls }: Campaign): Item | undefined =>
    [...audits.flatMap(({ issue }) => issue ?? []), ...pulls].find((item) => item.number === number);
  const owner = (await observe(context)).campaigns.find(itemOf);
  if (!owner) throw new InputError(`#${number} is not an issue or a PR of a running campaign.`);
  return eachCampaign(context, "steer", { label: owner.label }, async (turn) => {
    const item = itemOf(turn.campaign);
    if (item) await work(turn, item);
  });
}

/** Skipping a fix PR skips its issues. */
async function act({ context, campaign, tell }: Turn, verb: "retry" | "skip", item: Item): Promise<void> {
  if (verb === "retry") return tell("updated", "it will be tried again", item);
  const meant = campaign.audits.filter(
    (audit) => isOpen(audit) && (audit.number === item.number || audit.pull === item.number),
  );
  if (meant.length === 0) tell("idle", "has no open issue to skip", item);
  for (const { issue, path } of meant) {
    if (!issue) continue;
    await context.forge.tracker.update(issue.number, { close: "not_planned" });
    tell("closed", `${path}: skipped`, issue);
  }
}

async function setPaused({ context, campaign: { label, ledger }, tell }: Turn, paused: boolean): Promise<void> {
  if (ledger.paused === paused) return tell("idle", paused ? "it is paused already" : "it is not paused");
  await amendLedger(context.forge.code, label, ledger, () => ({ paused }));
  tell("recorded", paused ? "it is paused" : "it is resumed");
}

/** Brings every row to an end, so that the campaign retires as any other does and keeps its record. */
async function cancel(turn: Turn): Promise<void> {
  const { context, campaign, tell } = turn;
  const { code, tracker } = context.forge;
  const change: RowChange = { checked: dayOf(context.now()), result: skipped("cancelled") };
  await saveProgress(context, campaign, {
    rows: new Map(campaign.rows.filter(isPending).map(({ path }) => [path, change])),
  });
  tell("recorded", "it is cancelled, and its pending pages are skipped");

  for (const { pull } of campaign.openFixes) {
    if (!(await code.isOurs(pull.head))) continue;
    await withdraw(tracker, pull, "the campaign was cancelled.");
    tell("closed", "the campaign was cancelled", pull);
  }
  for (const { issue } of campaign.audits.filter(isOpen)) {
    if (!issue) continue;
    await closeWithComment(tracker, issue, "not_planned", "The campaign was cancelled.");
    tell("closed", "the campaign was cancelled", issue);
  }
  if (campaign.ledger.paused) await setPaused(turn, false);
}
