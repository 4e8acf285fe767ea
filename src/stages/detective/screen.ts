import { isPending, skipped } from "../../campaign/snapshot/row.ts";
import type { Catalog } from "../../campaign/text/catalog.ts";
import { clip, dayOf, oneLine } from "../../core/text.ts";
import type { Site } from "../../site/site.ts";
import { type Catalogue, pendingRows } from "../audit/catalogue.ts";
import type { StageContext } from "../context.ts";
import { holdToBudget } from "../usage/campaign-budget.ts";

/** Gives each page its row. With a model, pages that clearly cannot be affected are spared, and the rest are priced. */
export async function screen(
  context: StageContext,
  site: Site,
  { plan, pages, leftOut }: Catalogue,
  callsUsed = 0,
): Promise<Catalog> {
  if (plan.task.kind !== "model") return { plan, leftOut, rows: pendingRows(pages, site), estimate: null };

  const { findUnrelated } = await import("../../checks/model/relevance.ts");
  const { askForWords, wordFilter } = await import("../../checks/model/required-words.ts");
  const { estimateCost } = await import("../../checks/model/estimate.ts");
  const { models, log } = context;
  const [{ intent, codeSince }, today] = [plan.inputs, dayOf(context.now())];
  const release = holdToBudget(models, site.config, callsUsed);
  try {
    // With `codeSince`, the pages were chosen for the code that they name.
    const words = models.judge && !codeSince ? await askForWords(models.judge, intent, log) : "";
    // A page that holds a required word may be affected, whatever its summary says.
    const doubtful = words || codeSince ? [] : pages;
    const { concurrency } = site.config;
    const unrelated = await findUnrelated(doubtful, { ...context, site, intent, today, concurrency });
    const rows = pendingRows(pages, site).map((row) => {
      const reason = unrelated.get(row.path);
      return reason === undefined ? row : { ...row, checked: today, result: skipped(clip(oneLine(reason), 120)) };
    });
    const toRead = rows
      .filter(isPending)
      .map(({ path }) => path)
      .filter(wordFilter(site, intent, words));
    const required = words ? { words, paths: toRead } : undefined;
    return { plan, leftOut, rows, required, estimate: estimateCost(site, toRead, intent) };
  } finally {
    release();
  }
}
