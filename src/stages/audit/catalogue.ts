import { PENDING, type Row } from "../../campaign/snapshot/row.ts";
import type { Finding } from "../../checks/finding.ts";
import { isBareList } from "../../checks/imported/list.ts";
import type { Log } from "../../core/log.ts";
import type { Day } from "../../core/text.ts";
import type { Models } from "../../model/models.ts";
import { compilePlan } from "../../plan/compile.ts";
import { readBuiltIn } from "../../plan/english/intent.ts";
import type { Inputs, Plan } from "../../plan/plan.ts";
import { type Selection, selectPages } from "../../plan/select.ts";
import { categoriesOf } from "../../site/categories.ts";
import type { PageFacts } from "../../site/page.ts";
import type { Site } from "../../site/site.ts";

export interface CatalogueOptions {
  readonly site: Site;
  readonly directory: string;
  /** The commit that the site was read from. */
  readonly commit?: string;
  readonly models: Models;
  readonly today: Day;
  readonly log: Log;
  /** Another tool's findings: only their pages are listed. */
  readonly imported?: readonly Finding[];
  readonly previous?: Plan;
  /** It checks a pull request, so a scope of changed pages may have none. */
  readonly asGate?: boolean;
}

export interface Catalogue extends Selection {
  readonly plan: Plan;
}

/** Reads the sentences, and lists the pages that they mean. */
export async function catalogue(
  inputs: Inputs,
  { site, models, today, log, imported, previous, asGate }: CatalogueOptions,
): Promise<Catalogue> {
  // To a built-in check, a list of paths is only a scope.
  const fromFile = imported && !(isBareList(imported) && (inputs.check || readBuiltIn(inputs.intent)));
  const plan = await compilePlan(inputs, { site, model: models.judge, today, log, previous, imported: fromFile });
  const selection = selectPages(plan, site, log, { asGate });
  return { plan, ...(imported ? onlyNamed(selection, imported) : selection) };
}

function onlyNamed({ pages, leftOut }: Selection, findings: readonly Finding[]): Selection {
  const named = new Set(findings.map(({ path }) => path));
  const paths = pages.map(({ path }) => path).filter((path) => !named.has(path));
  return {
    pages: pages.filter(({ path }) => named.has(path)),
    leftOut: paths.length > 0 ? [...leftOut, { reason: "not named in the findings file", paths }] : leftOut,
  };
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
