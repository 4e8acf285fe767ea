import { PENDING, type Row } from "../../campaign/snapshot/row.ts";
import type { Finding } from "../../checks/finding.ts";
import { isBareList } from "../../checks/imported/list.ts";
import { InputError } from "../../core/errors.ts";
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
  readonly signal: AbortSignal;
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
export async function catalogue(inputs: Inputs, options: CatalogueOptions): Promise<Catalogue> {
  const { site, models, today, log, imported, previous, asGate } = options;
  // To a built-in check, a list of paths is only a scope.
  const fromFile = imported && !(isBareList(imported) && (inputs.check || readBuiltIn(inputs.intent)));
  const plan = await compilePlan(inputs, { site, model: models.judge, today, log, previous, imported: fromFile });
  const listed = { plan, ...selectPages(plan, site, log, { asGate }) };
  const named = new Set(imported?.map(({ path }) => path));
  const found = imported ? narrowed(listed, (path) => named.has(path), "not named in the findings file") : listed;
  return inputs.codeSince ? namingChangedCode(found, inputs.codeSince, options) : found;
}

async function namingChangedCode(listed: Catalogue, ref: string, options: CatalogueOptions): Promise<Catalogue> {
  const { plan } = listed;
  if (plan.task.kind !== "model") {
    throw new InputError(
      "--code-since is for an intent that a model judges. To find what was removed, with no model, use: " +
        `--check code-references --option since=${ref}`,
    );
  }
  const { since, concerning } = await (await import("../../checks/code-since.ts")).codeChanges(ref, options);
  const pinned = { ...listed, plan: { ...plan, inputs: { ...plan.inputs, codeSince: since } } };
  return narrowed(pinned, (path) => concerning(path).length > 0, `naming no code that changed since ${ref}`);
}

function narrowed({ plan, pages, leftOut }: Catalogue, keeps: (path: string) => boolean, reason: string): Catalogue {
  const others = new Set(pages.map(({ path }) => path).filter((path) => !keeps(path)));
  return {
    plan,
    pages: pages.filter(({ path }) => !others.has(path)),
    leftOut: others.size > 0 ? [...leftOut, { reason, paths: [...others] }] : leftOut,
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
