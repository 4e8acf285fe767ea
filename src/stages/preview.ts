import { Interrupted, PageError, PassingError } from "../base/errors.ts";
import type { Estimate } from "../campaign/text/catalog.ts";
import type { Page } from "../content/page.ts";
import type { Auditor, Finding } from "../findings/finding.ts";
import { reportOf } from "../findings/report-of.ts";
import type { Inputs } from "../plan/plan.ts";
import { type Catalogue, catalogue, type Survey } from "./support/catalogue.ts";
import { inOrder } from "./support/in-order.ts";

/** Enough to see what a model makes of an intent, for next to nothing. */
const PAGES_WITH_A_MODEL = 3;

export interface Preview extends Catalogue, Trial {
  readonly estimate: Estimate | null;
}

interface Trial {
  /** How many pages got a verdict, and how many that were tried did not. */
  readonly judged: number;
  readonly failed: number;
  readonly findings: readonly Finding[];
  readonly patch: string;
}

/** What a campaign would list, find and change. It needs no forge and no git, and writes nothing. */
export async function preview(inputs: Inputs, survey: Survey, limit?: number): Promise<Preview> {
  const listed = await catalogue(inputs, survey);
  const paths = listed.pages.map(({ path }) => path);
  const byModel = listed.plan.task.kind === "model";
  const estimate = byModel
    ? (await import("../findings/model/estimate.ts")).estimateCost(survey.site, paths, inputs.intent)
    : null;
  const sample = paths.slice(0, limit ?? (byModel ? PAGES_WITH_A_MODEL : paths.length));
  if (sample.length === 0) return { ...listed, estimate, judged: 0, failed: 0, findings: [], patch: "" };

  const { auditorFor } = await import("./support/auditor.ts");
  const auditor = await auditorFor(listed.plan.task, { ...survey, ...inputs, imported: survey.imported ?? [] });
  return { ...listed, estimate, ...(await tryOn(sample, auditor, survey, listed.plan.reportOnly)) };
}

async function tryOn(
  paths: readonly string[],
  auditor: Auditor,
  { site, log }: Survey,
  reportOnly: boolean,
): Promise<Trial> {
  const totals = { judged: 0, failed: 0 };
  let stop: Interrupted | undefined;

  const work = async (path: string): Promise<[readonly Finding[], string]> => {
    let findings: readonly Finding[] = [];
    try {
      const page = site.page(path);
      const verdict = await auditor.judge(page);
      findings = verdict.findings;
      log.progress("Judging", ++totals.judged, paths.length);
      if (verdict.kind === "unsure") log.warn(`${path}: unsure: ${verdict.summary}`);
      return [findings, findings.length > 0 && !reportOnly ? await diffOf(auditor, page, findings) : ""];
    } catch (error) {
      if (error instanceof Interrupted) stop = error;
      else if (error instanceof PageError || error instanceof PassingError) {
        totals.failed++;
        log.warn(`${path}: ${error.message}`);
      } else throw error;
      return [findings, ""];
    }
  };

  const results: [readonly Finding[], string][] = [];
  for await (const result of inOrder(paths, auditor.usesModel ? site.config.concurrency : 1, work, () => !stop))
    results.push(result);
  if (stop) log.warn(stop.message);
  return {
    ...totals,
    findings: results.flatMap(([findings]) => findings),
    patch: results.map(([, diff]) => diff).join(""),
  };
}

async function diffOf(auditor: Auditor, page: Page, findings: readonly Finding[]): Promise<string> {
  const fix = await auditor.fix({ page, report: reportOf(findings), comments: [] });
  return fix.kind === "edited" ? (await import("../content/patch.ts")).unifiedDiff(page.path, page.text, fix.text) : "";
}
