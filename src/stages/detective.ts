import { campaignLabel } from "../campaign/label.ts";
import { readLedger } from "../campaign/ledger.ts";
import { assertValidLabel, branchOf, findingsPathOf, snapshotPathOf } from "../campaign/names.ts";
import { observeRepository } from "../campaign/observe.ts";
import { proposeChange } from "../campaign/propose.ts";
import { inputsOf } from "../campaign/snapshot/snapshot.ts";
import { newSnapshot } from "../campaign/snapshot/write.ts";
import { carriedRows } from "../campaign/standing/carried-rows.ts";
import type { DueCampaign } from "../campaign/standing/due.ts";
import { catalogText, catalogTitle } from "../campaign/text/catalog.ts";
import { blocks } from "../campaign/text/markdown.ts";
import type { Finding } from "../checks/finding.ts";
import { InputError } from "../core/errors.ts";
import { escapeCode } from "../core/escape.ts";
import { LIMITS } from "../core/limits.ts";
import { dayOf, formatNumber } from "../core/text.ts";
import type { FileChange } from "../forge/forge.ts";
import type { Inputs } from "../plan/plan.ts";
import type { Site } from "../site/site.ts";
import { siteAt } from "./audit/audit-context.ts";
import { type Catalogue, catalogue, pendingRows, storedPlan } from "./audit/catalogue.ts";
import { forecast, forecastText } from "./audit/forecast.ts";
import type { StageContext } from "./context.ts";
import { claimLabel } from "./detective/claim-label.ts";
import { screen } from "./detective/screen.ts";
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
  const usage = usageWriter(
    context,
    label,
    await readLedger(forge.code, repository.branches.get(branchOf("ledger", label)) ?? null),
  );

  const [site, today, { commit }] = [await siteAt(context, repository), dayOf(context.now()), repository.base];
  const imported = input.findings?.(site);
  const listed = await catalogue(inputs, { ...context, site, commit, today, imported });
  assertFitsSnapshot(listed);
  const byModel = listed.plan.task.kind === "model";
  const carried = due && byModel ? await carriedRows(forge.code, due, { inputs, commit, today }) : new Map();
  const pages = listed.pages.filter(({ path }) => !carried.has(path));
  const environment = { ...context, site, commit, today, pages: pages.map(({ path }) => path) };
  const found = await forecast(environment, listed.plan, { label, needed: due !== undefined });
  if (due && (pages.length === 0 || found?.findings.length === 0)) {
    record("idle", byModel ? "it is due, and no page has changed" : "it is due, and nothing is wrong");
    return builder.report([]);
  }

  await forge.tracker.createLabel(campaignLabel(label));
  if (byModel) await forge.code.assertCanCommit().then(forge.tracker.assertCanPropose);
  const unchanged = pendingRows(
    listed.pages.filter(({ path }) => carried.has(path)),
    site,
  ).map((row) => ({ ...row, ...carried.get(row.path) }));
  const leftOut =
    unchanged.length > 0
      ? [{ reason: "unchanged since they were judged", paths: unchanged.map(({ path }) => path) }]
      : [];
  const catalog = await screen(
    context,
    site,
    { ...listed, pages, leftOut: [...listed.leftOut, ...leftOut] },
    usage.callsUsed(),
  );
  await usage.saveUsage(() => true);

  const path = snapshotPathOf(today, label);
  const fields = {
    ...catalog.plan.inputs,
    words: catalog.required?.words,
    label,
    created: today,
    tracker: forge.kind === "local" ? "local" : "GitHub",
    commit,
  };
  const changes: FileChange[] = [
    { path, content: newSnapshot({ fields, rows: [...catalog.rows, ...unchanged], plan: storedPlan(catalog.plan) }) },
  ];
  if (catalog.plan.task.kind === "imported")
    changes.push({ path: findingsPathOf(path), content: `${JSON.stringify(imported, null, 1)}\n` });
  if (definition) changes.push(definition);
  const standing = (definition ?? due)?.path;
  const proposal = await proposeChange(forge, repository, {
    branch: branchOf("TODO", label),
    message: `Start the campaign ${label}`,
    changes,
    marker: { kind: "catalog", label },
    title: catalogTitle(inputs.intent),
    text: blocks(
      catalogText(catalog, path),
      found && forecastText(found),
      standing &&
        `This is a run of the standing campaign ${escapeCode(standing)}${definition ? ", which this PR adds" : ""}. Delete that file to end it.`,
    ),
    labels: [label],
  });
  recordProposal(record, proposal);
  return builder.report(await conclude(context, null));
}

function assertFitsSnapshot({ pages }: Catalogue): void {
  if (pages.length === 0) throw new InputError("None of the findings is about a page in the scope. Widen the scope.");
  if (pages.length <= LIMITS.snapshotRows) return;
  throw new InputError(
    `The scope has ${formatNumber(pages.length)} pages, and a snapshot holds ${formatNumber(LIMITS.snapshotRows)}. ` +
      "Start one campaign for each part of the site, each with its own --include and --label. They run side by side.",
  );
}
