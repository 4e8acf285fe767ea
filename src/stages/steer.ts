import { type Instruction, readInstruction } from "../campaign/instruction.ts";
import { amendLedger, type Notes } from "../campaign/ledger.ts";
import { markedBody, readMarker, visibleText } from "../campaign/marker.ts";
import { observe } from "../campaign/observe.ts";
import { withdraw } from "../campaign/propose.ts";
import { type RowChange, saveProgress } from "../campaign/save-progress.ts";
import { CANCELLED, isPending } from "../campaign/snapshot/row.ts";
import { type Campaign, isOpen, type State } from "../campaign/state.ts";
import { InputError } from "../core/errors.ts";
import { dayOf, someOf } from "../core/text.ts";
import type { Comment, Item } from "../forge/forge.ts";
import type { StageContext } from "./context.ts";
import type { StageReport } from "./report.ts";
import type { CampaignRun } from "./run/campaign-run.ts";
import { eachCampaign } from "./run/each-campaign.ts";
import { closeWithComment } from "./run/tidy.ts";

/** Pauses, resumes or cancels one campaign. Without a label there must be only one running. */
export async function steerCampaign(
  context: StageContext,
  verb: "pause" | "resume" | "cancel",
  label?: string,
  commentId?: number,
): Promise<StageReport> {
  const chosen = label ?? onlyCampaign(await observe(context));
  return eachCampaign(context, "steer", { label: chosen }, (run) =>
    verb === "cancel" ? cancel(run) : setPaused(run, verb === "pause", commentId),
  );
}

/** Retries or skips an issue, by leaving the comment that a person would have: the comment is the record. */
export function steerIssue(
  context: StageContext,
  verb: "retry" | "skip",
  number: number,
  reason = "",
): Promise<StageReport> {
  return onItem(context, number, async (run, item) => {
    await context.forge.tracker.comment(number, `/contenthawk ${verb} ${reason}`.trim());
    await act(run, verb, item);
  });
}

/** Carries out the instruction in a new comment. Null if it holds none, or its author may not give one. */
export async function obeyComment(
  context: StageContext,
  number: number,
  { id, author, body }: Pick<Comment, "author" | "body"> & { readonly id?: number },
): Promise<StageReport | null> {
  const { tracker } = context.forge;
  const instruction = readInstruction(body);
  if (!instruction || author.isBot || !(await tracker.canWrite(author.login))) return null;
  const { verb } = instruction;
  if (verb === "retry" || verb === "skip") return onItem(context, number, (run, item) => act(run, verb, item));
  return steerCampaign(context, verb, labelMeant(instruction, await tracker.item(number)), id);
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
  context: StageContext,
  number: number,
  work: (run: CampaignRun, item: Item) => Promise<void>,
): Promise<StageReport> {
  const itemOf = ({ audits, pulls }: Campaign): Item | undefined =>
    [...audits.flatMap(({ issue }) => issue ?? []), ...pulls].find((item) => item.number === number);
  const owner = (await observe(context)).campaigns.find(itemOf);
  if (!owner) throw new InputError(`#${number} is not an issue or a PR of a running campaign.`);
  return eachCampaign(context, "steer", { label: owner.label }, async (run) => {
    const item = itemOf(run.campaign);
    if (item) await work(run, item);
  });
}

/** Skipping a fix PR skips its issues. */
async function act({ context, campaign, record }: CampaignRun, verb: "retry" | "skip", item: Item): Promise<void> {
  if (verb === "retry") return record("updated", "it will be tried again", item);
  const meant = campaign.audits.filter(
    (audit) => isOpen(audit) && (audit.number === item.number || audit.pull === item.number),
  );
  if (meant.length === 0) record("idle", "has no open issue to skip", item);
  for (const { issue, path } of meant) {
    if (!issue) continue;
    await context.forge.tracker.update(issue.number, { close: "not_planned" });
    record("closed", `${path}: skipped`, issue);
  }
}

/** Comments can arrive in any order, and on different issues. Their ids say which was written last. */
async function setPaused(
  { context, campaign, record }: CampaignRun,
  paused: boolean,
  commentId?: number,
): Promise<void> {
  const { label, ledger } = campaign;
  const isOvertaken = ({ steeredBy = 0 }: Notes): boolean => commentId !== undefined && steeredBy > commentId;
  const isNews = !isOvertaken(ledger) && (ledger.paused !== paused || commentId !== undefined);
  const amend = (notes: Notes): Partial<Notes> =>
    isOvertaken(notes) ? {} : { paused, steeredBy: commentId ?? notes.steeredBy };
  const after = isNews ? await amendLedger(context.forge.code, label, ledger, amend) : ledger;

  if (isOvertaken(after)) record("idle", `a later command has ${after.paused ? "paused" : "resumed"} it, which stands`);
  else if (ledger.paused === paused) record("idle", paused ? "it is paused already" : "it is not paused");
  else record("recorded", paused ? "it is paused" : "it is resumed");
}

/** Brings every row to an end, so that the campaign retires as any other does and keeps its record. */
async function cancel(run: CampaignRun): Promise<void> {
  const { context, campaign, record } = run;
  const { code, tracker } = context.forge;
  const change: RowChange = { checked: dayOf(context.now()), result: CANCELLED };
  await saveProgress(context, campaign, {
    rows: new Map(campaign.rows.filter(isPending).map(({ path }) => [path, change])),
  });
  record("recorded", "it is cancelled, and its pending pages are skipped");

  for (const { pull } of campaign.openFixes) {
    if (!(await code.isOurs(pull.head))) continue;
    if (await withdraw(tracker, pull, "the campaign was cancelled."))
      record("closed", "the campaign was cancelled", pull);
  }
  for (const { issue } of campaign.audits.filter(isOpen)) {
    if (!issue) continue;
    const body = markedBody({ ...issue.marker, cancelled: true }, visibleText(issue.body));
    await closeWithComment(tracker, issue, "not_planned", "The campaign was cancelled.", { body });
    record("closed", "the campaign was cancelled", issue);
  }
  if (campaign.ledger.paused) await setPaused(run, false);
}
