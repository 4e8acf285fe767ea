import type { Log } from "../../base/log.ts";
import type { Day } from "../../base/text.ts";
import { PENDING, type Row } from "../../campaign/snapshot/row.ts";
import { categoriesOf } from "../../content/categories.ts";
import type { PageFacts } from "../../content/page.ts";
import type { Site } from "../../content/site.ts";
import type { Finding } from "../../findings/finding.ts";
import type { Assistants } from "../../findings/model/assistants.ts";
import { compilePlan } from "../../plan/compile.ts";
import type { Inputs, Plan } from "../../plan/plan.ts";
import { type Selection, selectPages } from "../../plan/select.ts";

export interface Survey {
  readonly site: Site;
  readonly assistants: Assistants;
  readonly today: Day;
  readonly log: Log;
  /** Another tool's findings: only their pages are listed. */
  readonly imported?: readonly Finding[];
  readonly previous?: Plan;
}

export interface Catalogue extends Selection {
  readonly plan: Plan;
}

/** Reads the sentences, and lists the pages that they mean. */
export async function catalogue(
  inputs: Inputs,
  { site, assistants, today, log, imported, previous }: Survey,
): Promise<Catalogue> {
  const plan = await compilePlan(inputs, { site, model: assistants.judge, today, log, previous, imported: !!imported });
  const { pages, leftOut } = selectPages(plan, site, log);
  const named = imported && new Set(imported.map(({ path }) => path));
  return { plan, leftOut, pages: named ? pages.filter(({ path }) => named.has(path)) : pages };
}

export function pendingRows(pages: readonly PageFacts[], site: Site): Row[] {
  const categories = categoriesOf(site);
  return pages.map(({ path, created, lastUpdated }) => ({
    path,
    categories: categories(path).join(", ") || "uncategorized",
    created: created ?? "-",
    lastUpdated: lastUpdated ?? "-",
    checked: "-",
    result: PENDING,
  }));
}

export function storedPlan(plan: Plan): string {
  const entries = Object.entries(plan).map(([key, value]) => `  ${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  return `{\n${entries.join(",\n")}\n}`;
}
