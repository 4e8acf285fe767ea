import type { Log } from "../../base/log.ts";
import type { Day } from "../../base/text.ts";
import { PENDING, type Row } from "../../campaign/snapshot/row.ts";
import { categoriesOf } from "../../content/categories.ts";
import type { PageFacts } from "../../content/page.ts";
import type { Site } from "../../content/site.ts";
import type { Finding } from "../../findings/finding.ts";
import { isBareList } from "../../findings/imported/list.ts";
import type { Assistants } from "../../findings/model/assistants.ts";
import { compilePlan } from "../../plan/compile.ts";
import { readBuiltIn } from "../../plan/intent.ts";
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
  /** It checks a pull request, so a scope of changed pages may have none. */
  readonly asGate?: boolean;
}

export interface Catalogue extends Selection {
  readonly plan: Plan;
}

/** Reads the sentences, and lists the pages that they mean. */
export async function catalogue(
  inputs: Inputs,
  { site, assistants, today, log, imported, previous, asGate }: Survey,
): Promise<Catalogue> {
  // To a built-in check, a list of paths is only a scope.
  const fromFile = imported && !(isBareList(imported) && readBuiltIn(inputs.intent));
  const plan = await compilePlan(inputs, { site, model: assistants.judge, today, log, previous, imported: fromFile });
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
