import { isPending, skipped } from "../../campaign/snapshot/row.ts";
import type { Catalog } from "../../campaign/text/catalog.ts";
import { clip, dayOf, oneLine } from "../../core/text.ts";
import type { Site } from "../../site/site.ts";
import { type Catalogue, pendingRows } from "../audit/catalogue.ts";
import type { StageContext } from "../context.ts";

/** Gives each page its row. With a model, clearly unrelated pages are skipped and the rest are priced. */
export async function screen(context: StageContext, site: Site, { plan, pages, leftOut }: Catalogue): Promise<Catalog> {
  if (plan.task.kind !== "model") return { plan, leftOut, rows: pendingRows(pages, site), estimate: null };

  const { findUnrelated } = await import("../../checks/model/relevance.ts");
  const { estimateCost } = await import("../../checks/model/estimate.ts");
  const [{ intent }, today] = [plan.inputs, dayOf(context.now())];
  const unrelated = await findUnrelated(pages, { ...context, intent, today, concurrency: site.config.concurrency });
  const rows = pendingRows(pages, site).map((row) => {
    const reason = unrelated.get(row.path);
    return reason === undefined
      ? row
      : { ...row, checked: today, result: skipped(clip(oneLine(reason), 120) || "unrelated") };
  });
  return {
    plan,
    leftOut,
    rows,
    estimate: estimateCost(
      site,
      rows.filter(isPending).map(({ path }) => path),
      intent,
    ),
  };
}
