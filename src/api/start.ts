// The ways in which a campaign starts: a person asks for it, or it is a standing one that is due.
import { labelFrom } from "../campaign/names.ts";
import { observeRepository } from "../campaign/observe.ts";
import { dueCampaigns, nextRun } from "../campaign/standing/due.ts";
import { definitionPathOf, standingName } from "../campaign/standing/names.ts";
import { ContentHawkError, InputError, Interrupted } from "../core/errors.ts";
import { dayOf } from "../core/text.ts";
import { readInterval } from "../grammar/periods.ts";
import type { StageContext } from "../stages/context.ts";
import { type DetectiveInput, detective } from "../stages/detective.ts";
import type { StageReport } from "../stages/report.ts";
import { reportBuilder } from "../stages/run/campaign-run.ts";
import type { CampaignRequest } from "./library/types.ts";
import { campaignInput, startsCampaign } from "./request.ts";

/** Proposes the campaign that is asked for. If none is, it proposes the standing campaigns that are due. */
export async function start(context: StageContext, request: CampaignRequest): Promise<StageReport> {
  if (!startsCampaign(request) && !request.label) return startDue(context);
  const input = await campaignInput(request, context);
  return detective(context, request.every === undefined ? input : await asFirstRun(context, request, input));
}

async function asFirstRun(
  context: StageContext,
  request: CampaignRequest,
  input: DetectiveInput,
): Promise<DetectiveInput> {
  if (!readInterval(request.every ?? ""))
    throw new InputError(
      `"${request.every}" is no length of time. Say how often the campaign comes back, as in "1 month".`,
    );
  if (request.findings || request.codeSince)
    throw new InputError(
      "A campaign on a file of findings, or on the changes since one commit, runs once. Leave out how often it comes back.",
    );

  const name = standingName(request.label ?? request.check ?? labelFrom(input.intent));
  const path = definitionPathOf(name);
  const repository = await observeRepository(context);
  const run = await nextRun(context.forge, repository, name);
  if (!run || (await context.forge.code.readFile(repository.base.commit, path)))
    throw new InputError(
      `The standing campaign ${name} is proposed or exists already. Edit ${path}, or give this one another label.`,
    );
  const { writeDefinition } = await import("../campaign/standing/definition.ts");
  return { ...input, label: run.label, definition: { path, content: writeDefinition(request) } };
}

/** One that cannot start is a failure that names its file, and the others go on. */
async function startDue(context: StageContext): Promise<StageReport> {
  const builder = reportBuilder(context, "detective");
  const { due, failures } = await dueCampaigns(context.forge, await observeRepository(context), dayOf(context.now()));
  builder.failures.push(...failures);
  let next: StageReport["next"] = [];
  for (const campaign of due) {
    try {
      const input = await campaignInput({ ...campaign.definition, label: campaign.label }, context);
      const report = await detective(context, { ...input, due: campaign });
      builder.deeds.push(...report.deeds);
      if (report.next.length > 0) next = report.next;
    } catch (error) {
      if (!(error instanceof ContentHawkError) || error instanceof Interrupted) throw error;
      builder.failures.push(`${campaign.path}: ${error.message}`);
    }
  }
  return builder.report(next);
}
