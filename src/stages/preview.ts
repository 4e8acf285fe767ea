import type { Estimate } from "../campaign/text/catalog.ts";
import type { CheckEnvironment } from "../checks/define.ts";
import type { Inputs } from "../plan/plan.ts";
import { type Catalogue, type CatalogueOptions, catalogue } from "./audit/catalogue.ts";
import type { Trial } from "./audit/trial.ts";

/** Enough to see what a model makes of an intent, for next to nothing. */
const PAGES_WITH_A_MODEL = 3;
const NO_TRIAL: Trial = {
  judged: 0,
  failed: 0,
  findings: [],
  cautions: [],
  notChecked: new Map(),
  patch: "",
  notes: [],
};

export interface Preview extends Catalogue, Trial {
  readonly estimate: Estimate | null;
}

export type PreviewContext = CatalogueOptions & Omit<CheckEnvironment, "pages">;

/** What a campaign would list, find and change. It needs no forge and no git, and writes nothing. */
export async function preview(inputs: Inputs, context: PreviewContext, limit?: number): Promise<Preview> {
  const listed = await catalogue(inputs, context);
  const { task, reportOnly } = listed.plan;
  const paths = listed.pages.map(({ path }) => path);
  const byModel = task.kind === "model";
  const estimate = byModel
    ? (await import("../checks/model/estimate.ts")).estimateCost(context.site, paths, inputs.intent)
    : null;
  const pages = paths.slice(0, limit ?? (byModel ? PAGES_WITH_A_MODEL : paths.length));
  if (pages.length === 0) return { ...listed, estimate, ...NO_TRIAL };

  const [{ auditorFor }, { tryOn }] = await Promise.all([import("./audit/auditor.ts"), import("./audit/trial.ts")]);
  const auditor = await auditorFor(task, {
    ...context,
    ...listed.plan.inputs,
    pages,
    imported: context.imported ?? [],
    maxModelFixes: limit ?? PAGES_WITH_A_MODEL,
  });
  const wantsFixes = !reportOnly && !(task.kind === "check" && task.check.reportOnly);
  return { ...listed, estimate, ...(await tryOn(auditor, { ...context, pages }, wantsFixes)) };
}
