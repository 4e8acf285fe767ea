import { openContext, type WorkspaceOptions } from "../../../api/workspace.ts";
import { next, type Step } from "../../../campaign/next.ts";
import { type Observer, observe, unknownCampaign } from "../../../campaign/observe.ts";
import type { Campaign } from "../../../campaign/state.ts";
import { tally } from "../../../campaign/tally.ts";
import { describeProgress, describeStanding, describeStep } from "../../../campaign/text/summary.ts";
import type { Output, Shell } from "../command.ts";

const NONE = `No campaign is running. Start one with: contenthawk run --intent '…'`;
const LOCAL_HINT = 'Read one with "contenthawk show N", then "merge N" or "close N", and "contenthawk run" to go on.';

export async function statusCommand(flags: WorkspaceOptions & { label?: string }, shell: Shell): Promise<Output> {
  return statusOf(await openContext(flags, shell), () => true, flags.label, describeStanding);
}

/** It leaves out each campaign's cost unless asked, as a run reports its own. */
export async function statusOf(
  observer: Observer,
  isShown: (campaign: Campaign) => boolean,
  only?: string,
  describe = describeProgress,
): Promise<Output & { json: object }> {
  const state = await observe(observer, { only, finished: true });
  const steps = next(state).filter(({ label }) => !only || label === only);
  if (only && state.campaigns.length + state.broken.length + steps.length === 0) throw unknownCampaign(only, state);

  const shown = state.campaigns.filter(isShown).toSorted((a, b) => Number(b.done) - Number(a.done));
  const stepOf = ({ label, done }: Campaign): Step =>
    (!done && steps.find((step) => step.label === label)) || { label, due: [], waits: [] };
  const proposed = steps.filter(
    ({ label }) => !state.campaigns.some((campaign) => campaign.label === label && !campaign.done),
  );
  const paragraphs = [
    ...shown.map((campaign) =>
      paragraph(headingOf(campaign), [...describe(campaign), ...describeStep(stepOf(campaign))]),
    ),
    ...proposed.map((step) => paragraph(`${step.label} (proposed)`, describeStep(step))),
  ];
  const waitsHere =
    observer.forge.kind === "local" && steps.some(({ waits }) => waits.some(({ numbers }) => numbers.length > 0));

  return {
    json: { campaigns: shown.map((campaign) => jsonOf(campaign, stepOf(campaign))), proposed, broken: state.broken },
    text: [...paragraphs, ...(waitsHere ? [LOCAL_HINT] : [])].join("\n\n") || (state.broken.length > 0 ? "" : NONE),
    failures: state.broken.map(({ problem }) => problem),
  };
}

function headingOf({ label, done, ledger, fields }: Campaign): string {
  return `${label}${done ? " (done)" : ledger.paused ? " (paused)" : ""}: ${fields.intent}`;
}

function paragraph(heading: string, lines: readonly string[]): string {
  return [heading, ...lines.map((line) => `  ${line}`)].join("\n");
}

function jsonOf(campaign: Campaign, { due, waits }: Step): object {
  const { label, path, done, fields, ledger } = campaign;
  return {
    label,
    path,
    done,
    intent: fields.intent,
    paused: ledger.paused,
    ...tally(campaign),
    usage: ledger.usage,
    due,
    waits,
  };
}
