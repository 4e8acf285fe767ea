import { campaignLabel } from "../campaign/label.ts";
import { readLedger } from "../campaign/ledger.ts";
import { assertValidLabel, branchOf, findingsPathOf, snapshotPathOf } from "../campaign/names.ts";
import { observeRepository } from "../campaign/observe.ts";
import { proposeChange } from "../campaign/propose.ts";
import { inputsOf } from "../campaign/snapshot/snapshot.ts";
import { newSnapshot } from "../campaign/snapshot/write.ts";
import { catalogText, catalogTitle } from "../campaign/text/catalog.ts";
import type { Finding } from "../checks/finding.ts";
import { InputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { dayOf, formatNumber } from "../core/text.ts";
import type { Inputs } from "../plan/plan.ts";
import type { Site } from "../site/site.ts";
import { siteAt } from "./audit/audit-context.ts";
import { catalogue, storedPlan } from "./audit/catalogue.ts";
import type { StageContext } from "./context.ts";
import { claimLabel } from "./detective/claim-label.ts";
import { screen } from "./detective/screen.ts";
import type { StageReport } from "./report.ts";
import { actionOf, recordProposal, reportBuilder } from "./run/campaign-run.ts";
import { conclude } from "./run/each-campaign.ts";
import { usageWriter } from "./usage/usage-writer.ts";

export interface DetectiveInput extends Partial<Inputs> {
  readonly intent: string;
  /** Derived from the intent if there is none. */
  readonly label?: string;
  /** Reads another tool's findings, to start the campaign from. */
  readonly findings?: (site: Site) => readonly Finding[];
}

/** Lists the pages that the sentences mean, and proposes them as a snapshot. Bad input is refused before any write. */
export async function detective(context: StageContext, input: DetectiveInput): Promise<StageReport> {
  const { forge } = context;
  const builder = reportBuilder(context, "detective");
  const inputs = inputsFrom(input);
  const today = dayOf(context.now());
  if (input.label) assertValidLabel(input.label);

  const repository = await observeRepository(context);
  await Promise.all([forge.tracker.assertCanCreate("pulls"), forge.tracker.assertCanCreate("issues")]);
  const label = await claimLabel(forge, repository, inputs.intent, input.label);
  const usage = usageWriter(
    context,
    label,
    await readLedger(forge.code, repository.branches.get(branchOf("ledger", label)) ?? null),
  );
  const site = await siteAt(context, repository);
  const imported = input.findings?.(site);
  const listed = await catalogue(inputs, { ...context, site, today, imported });
  if (listed.pages.length === 0)
    throw new InputError("None of the findings is about a page in the scope. Widen the scope.");

  if (listed.pages.length > LIMITS.snapshotRows) {
    throw new InputError(
      `The scope has more than ${formatNumber(LIMITS.snapshotRows)} pages. Split it into several campaigns.`,
    );
  }

  await forge.tracker.createLabel(campaignLabel(label));
  if (listed.plan.task.kind === "model") await forge.code.assertCanCommit().then(forge.tracker.assertCanPropose);
  const catalog = await screen(context, site, listed);
  await usage.saveUsage(() => true);

  const path = snapshotPathOf(today, label);
  const fields = {
    ...catalog.plan.inputs,
    label,
    created: today,
    tracker: forge.kind === "local" ? "local" : "GitHub",
    commit: repository.base.commit,
  };
  const snapshot = { path, content: newSnapshot({ fields, rows: catalog.rows, plan: storedPlan(catalog.plan) }) };
  const proposal = await proposeChange(forge, repository, {
    branch: branchOf("TODO", label),
    message: `Start the campaign ${label}`,
    changes:
      catalog.plan.task.kind === "imported"
        ? [snapshot, { path: findingsPathOf(path), content: `${JSON.stringify(imported, null, 1)}\n` }]
        : [snapshot],
    marker: { kind: "catalog", label },
    title: catalogTitle(inputs.intent),
    text: catalogText(catalog, path),
    labels: [label],
  });
  recordProposal((...action) => builder.deeds.push(actionOf(label, ...action)), proposal);
  return builder.report(await conclude(context, null));
}

function inputsFrom(input: DetectiveInput): Inputs {
  if (!input.intent.trim())
    throw new InputError('A campaign needs an intent, such as: Replace "Azure AD" with "Entra ID".');
  return inputsOf(input);
}
