import { campaignLabel } from "../campaign/label.ts";
import { readLedger } from "../campaign/ledger.ts";
import { assertValidLabel, branchOf } from "../campaign/names.ts";
import { observeRepository } from "../campaign/observe.ts";
import { inputsOf } from "../campaign/snapshot/snapshot.ts";
import { carriedRows } from "../campaign/standing/carried-rows.ts";
import type { DueCampaign } from "../campaign/standing/due.ts";
import type { Finding } from "../checks/finding.ts";
import { InputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { dayOf, formatNumber } from "../core/text.ts";
import type { FileChange } from "../forge/forge.ts";
import { readBuiltIn } from "../plan/english/intent.ts";
import type { Inputs } from "../plan/plan.ts";
import type { Site } from "../site/site.ts";
import { siteAt } from "./audit/audit-context.ts";
import { type Catalogue, catalogue, pendingRows } from "./audit/catalogue.ts";
import { forecast } from "./audit/forecast.ts";
import type { StageContext } from "./context.ts";
import { claimLabel } from "./detective/claim-label.ts";
import { proposeCatalog } from "./detective/propose-catalog.ts";
import { screen } from "./detective/screen.ts";
import { fetchHistoryFor } from "./history.ts";
import type { StageReport } from "./report.ts";
import { actionOf, type CampaignRun, recordProposal, reportBuilder } from "./run/campaign-run.ts";
import { conclude } from "./run/each-campaign.ts";
import { usageWriter } from "./usage/usage-writer.ts";

export interface DetectiveInput extends Partial<Inputs> {
  readonly intent: string;
  /** Derived from the intent if there is none. */
  readonly label?: string;
  /** Reads another tool's findings, to start the campaign from. */
  readonly findings?: (site: Site) => readonly Finding[];
  /** The standing campaign that this is a run of. It is proposed only if it has work to do. */
  readonly due?: DueCampaign;
  /** The file that makes this the first run of a standing campaign, to be added in the same PR. */
  readonly definition?: FileChange;
}

/** Lists the pages that the inputs mean, and proposes them as a snapshot. Bad input is refused before any write. */
export async function detective(context: StageContext, input: DetectiveInput): Promise<StageReport> {
  const { forge } = context;
  const { due, definition } = input;
  const builder = reportBuilder(context, "detective");
  const inputs = inputsOf(input);
  if (!inputs.intent.trim())
    throw new InputError('A campaign needs an intent, such as: Replace "Azure AD" with "Entra ID".');
  if (input.label) assertValidLabel(input.label);

  const repository = await observeRepository(context);
  await Promise.all([forge.tracker.assertCanCreate("pulls"), forge.tracker.assertCanCreate("issues")]);
  const label = await claimLabel(forge, repository, inputs.intent, input.label);
  const record: CampaignRun["record"] = (...action) => builder.deeds.push(actionOf(label, ...action));
  const ledger = await readLedger(forge.code, repository.branches.get(branchOf("ledger", label)) ?? null);
  const usage = usageWriter(context, label, ledger);

  const check = inputs.check ?? readBuiltIn(inputs.intent)?.check.kind;
  fetchHistoryFor(context, repository.base.commit, { ...inputs, check });
  const [site, today, { commit }] = [await siteAt(context, repository), dayOf(context.now()), repository.base];
  const imported = input.findings?.(site);
  const listed = await catalogue(inputs, { ...context, site, commit, today, imported });
  assertFitsSnapshot(listed);
  const byModel = listed.plan.task.kind === "model";
  const carried =
    due && byModel
      ? await carriedRows(forge.code, due, pendingRows(listed.pages, site), { inputs, commit, today })
      : [];
  const judged = new Set(carried.map(({ path }) => path));
  const pages = listed.pages.filter(({ path }) => !judged.has(path));
  const environment = { ...context, site, commit, today, pages: pages.map(({ path }) => path) };
  const found = await forecast(environment, listed.plan, { label, needed: due !== undefined });
  if (due && (pages.length === 0 || found?.findings.length === 0)) {
    record("idle", byModel ? "it is due, and no page has changed" : "it is due, and nothing is wrong");
    return builder.report([]);
  }

  await forge.tracker.createLabel(campaignLabel(label));
  if (byModel) await forge.code.assertCanCommit().then(forge.tracker.assertCanPropose);
  const catalog = await screen(context, site, { ...listed, pages }, usage.callsUsed());
  await usage.saveUsage(() => true);

  const campaign = { label, today, catalog, carried, found, imported, standing: definition ?? due };
  recordProposal(record, await proposeCatalog(forge, repository, campaign));
  return builder.report(await conclude(context, null));
}

function assertFitsSnapshot({ pages, plan: { inputs } }: Catalogue): void {
  if (pages.length === 0 && inputs.codeSince)
    throw new InputError(
      `No page in the scope names code that changed since ${inputs.codeSince}. There is nothing to judge.`,
    );
  if (pages.length === 0) throw new InputError("None of the findings is about a page in the scope. Widen the scope.");
  if (pages.length <= LIMITS.snapshotRows) return;
  throw new InputError(
    `The scope has ${formatNumber(pages.length)} pages, and a snapshot holds ${formatNumber(LIMITS.snapshotRows)}. ` +
      "Start one campaign for each part of the site, each with its own --include and --label. They run side by side.",
  );
}
