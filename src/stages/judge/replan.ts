import { observe } from "../../campaign/observe.ts";
import { type RowChange, saveProgress } from "../../campaign/save-progress.ts";
import { isPending, skipped } from "../../campaign/snapshot/row.ts";
import { inputsOf } from "../../campaign/snapshot/snapshot.ts";
import type { Campaign } from "../../campaign/state.ts";
import { UnreadablePage } from "../../core/errors.ts";
import { count, dayOf } from "../../core/text.ts";
import { compilePlan } from "../../plan/compile.ts";
import type { Plan } from "../../plan/plan.ts";
import { selectPages } from "../../plan/select.ts";
import { parsePlan } from "../../plan/stored.ts";
import type { PageFacts } from "../../site/page.ts";
import type { Site } from "../../site/site.ts";
import { siteAt } from "../audit/audit-context.ts";
import { pendingRows, storedPlan } from "../audit/catalogue.ts";
import { locatorFor } from "../audit/locate.ts";
import type { StageContext } from "../context.ts";
import type { CampaignRun } from "../run/campaign-run.ts";
import { tidy } from "../run/tidy.ts";

const REORDERED = "Rows are judged in the order of the plan, not of the table.";

/** Makes a person's edit of the configuration table take effect. No row is removed, and each keeps its place. */
export async function replan(run: CampaignRun): Promise<Campaign> {
  const { context, campaign } = run;
  const saved = await relist(run);
  if (context.dryRun) return saved;
  // An added row may have an issue already, from before the progress branch was lost.
  const [observed = saved] = (await observe(context, { only: campaign.path })).campaigns;
  await tidy({ ...run, campaign: observed });
  return observed;
}

async function relist({ context, campaign, record }: CampaignRun): Promise<Campaign> {
  const { models, log } = context;
  const site = await siteAt(context, campaign.repository);
  const [today, previous] = [dayOf(context.now()), planOf(campaign)];
  const inputs = inputsOf(campaign.fields);
  const plan = await compilePlan(inputs, { site, model: models.judge, today, log, previous });
  const rescoped = JSON.stringify(plan.scope) !== JSON.stringify(previous?.scope);
  const { rows, unlisted } = rescoped
    ? await rescope(context, campaign, site, selectPages(plan, site, log).pages)
    : { rows: new Map<string, RowChange>(), unlisted: [] };
  const added = previous?.task.kind === "imported" ? [] : pendingRows(unlisted, site);
  const dropped = [...rows.values()].filter(({ result }) => result);
  const { check, options } = plan.inputs;
  const fields = {
    ...(check && { check, options }),
    ...(inputs.priority !== previous?.inputs.priority && { order: REORDERED }),
    // They were named for the old intent, and could hide pages from the new one.
    ...(campaign.fields.words && inputs.intent !== previous?.inputs.intent && { words: "" }),
  };

  const task = previous?.task.kind === "imported" ? previous.task : plan.task;
  const saved = await saveProgress(context, campaign, { rows, added, fields, plan: storedPlan({ ...plan, task }) });
  record(
    "recorded",
    `the edited table was read again: ${count(added.length, "page")} added, ${dropped.length} now outside the scope`,
  );
  return { ...saved, replan: false, working: { ...plan, task } };
}

/** Rows follow their pages first, or a page that has moved would be listed twice and get a second issue. */
async function rescope(
  { forge, now }: StageContext,
  campaign: Campaign,
  site: Site,
  pages: readonly PageFacts[],
): Promise<{ rows: Map<string, RowChange>; unlisted: PageFacts[] }> {
  const { locate } = locatorFor(forge.code, campaign, site);
  const sightings = new Map(campaign.audits.map(({ path, issue }) => [path, issue?.marker]));
  const inScope = new Set(pages.map(({ path }) => path));
  const outside = { checked: dayOf(now()), result: skipped("outside the edited scope") };
  const [rows, listed] = [new Map<string, RowChange>(), new Set<string>()];

  for (const row of campaign.rows) {
    const path = await locate(row.path, sightings.get(row.path)).catch(nullIfUnreadable);
    if (!path) continue;
    listed.add(path);
    if (isPending(row) && !inScope.has(path)) rows.set(row.path, { path, ...outside });
    else if (path !== row.path) rows.set(row.path, { path });
  }
  return { rows, unlisted: pages.filter(({ path }) => !listed.has(path)) };
}

function nullIfUnreadable(error: unknown): null {
  if (error instanceof UnreadablePage) return null;
  throw error;
}

export function planOf({ plan }: Campaign): Plan | undefined {
  return (plan !== null && parsePlan(plan)) || undefined;
}
