import { InputError } from "../../base/errors.ts";
import type { Log } from "../../base/log.ts";
import { count, dayOf } from "../../base/text.ts";
import { type RowChange, saveProgress } from "../../campaign/save-progress.ts";
import { isPending, type Row, skipped } from "../../campaign/snapshot/row.ts";
import { inputsOf } from "../../campaign/snapshot/snapshot.ts";
import type { Campaign } from "../../campaign/state.ts";
import type { Site } from "../../content/site.ts";
import type { Plan } from "../../plan/plan.ts";
import { selectPages } from "../../plan/select.ts";
import { parsePlan } from "../../plan/stored.ts";
import { catalogue, pendingRows, storedPlan } from "../support/catalogue.ts";
import { siteAt } from "../support/desk.ts";
import type { Turn } from "../support/run.ts";

const REORDERED = "Rows are judged in the order of the plan, not of the table.";

/** Makes a person's edit of the configuration table take effect. No row is removed, and none is moved. */
export async function replan({ context, campaign, tell }: Turn): Promise<Campaign> {
  const site = await siteAt(context, campaign.repository);
  const [today, previous] = [dayOf(context.now()), planOf(campaign)];
  const inputs = inputsOf(campaign.fields);
  const { plan, pages } = await catalogue(inputs, { ...context, site, today, previous });
  const rescoped = JSON.stringify(plan.scope) !== JSON.stringify(previous?.scope);

  const [inScope, listed] = [new Set(pages.map(({ path }) => path)), new Set(campaign.rows.map(({ path }) => path))];
  const dropped = campaign.rows.filter(
    (row) => rescoped && isPending(row) && site.has(row.path) && !inScope.has(row.path),
  );
  const rows = new Map(
    dropped.map(({ path }): [string, RowChange] => [
      path,
      { checked: today, result: skipped("outside the edited scope") },
    ]),
  );
  const added =
    rescoped && previous?.task.kind !== "imported"
      ? pendingRows(
          pages.filter(({ path }) => !listed.has(path)),
          site,
        )
      : [];
  const fields = inputs.priority === previous?.inputs.priority ? {} : { order: REORDERED };

  const task = previous?.task.kind === "imported" ? previous.task : plan.task;
  const saved = await saveProgress(context, campaign, { rows, added, fields, plan: storedPlan({ ...plan, task }) });
  tell(
    "recorded",
    `the edited table was read again: ${count(added.length, "page")} added, ${dropped.length} now outside the scope`,
  );
  return { ...saved, replan: false, working: { ...plan, task } };
}

/** A row for each page, in the order that they are to be judged. */
export function queueOf(campaign: Campaign, site: Site, log: Log): Row[] {
  const rows = [...new Map(campaign.rows.filter(isPending).map((row) => [row.path, row])).values()];
  const plan = campaign.fields.order ? planOf(campaign) : undefined;
  if (!plan) return rows;
  try {
    const rank = new Map(selectPages(plan, site, log).pages.map(({ path }, position) => [path, position]));
    return rows.sort((a, b) => (rank.get(a.path) ?? rank.size) - (rank.get(b.path) ?? rank.size));
  } catch (error) {
    // The scope has lost its last page, and its rows must still reach an end.
    if (error instanceof InputError) return rows;
    throw error;
  }
}

function planOf({ plan }: Campaign): Plan | undefined {
  return (plan !== null && parsePlan(plan)) || undefined;
}
