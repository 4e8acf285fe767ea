import { attemptsOf, isPending, type Row } from "../../campaign/snapshot/row.ts";
import type { Campaign } from "../../campaign/state.ts";
import { uniqueBy } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { selectPages } from "../../plan/select.ts";
import type { Site } from "../../site/site.ts";
import type { StageContext } from "../context.ts";
import { planOf } from "./replan.ts";

/** A row for each page that this run has yet to try, in the order that they are to be judged. */
export function queueOf(context: StageContext, campaign: Campaign, site: Site): Row[] {
  const rows = inPlannedOrder(context, campaign, site);
  // Pages that keep failing would otherwise use up every run's budget.
  return context.models.hasBudget() ? rows.sort((a, b) => attemptsOf(a) - attemptsOf(b)) : rows;
}

function inPlannedOrder({ log, triesAt }: StageContext, campaign: Campaign, site: Site): Row[] {
  const { unanswered } = triesAt(campaign.label);
  const untried = campaign.rows.filter((row) => isPending(row) && !unanswered.has(row.path));
  const rows = uniqueBy(untried, (row) => row.path);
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
