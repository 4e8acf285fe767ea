import { InputError, UnreadablePage } from "../core/errors.ts";
import type { Log } from "../core/log.ts";
import { count, someOf } from "../core/text.ts";
import { quoted } from "../grammar/reading.ts";
import { indexEntries } from "../site/categories.ts";
import type { PageFacts } from "../site/page.ts";
import type { Site } from "../site/site.ts";
import { conjuncts, isPlace, not, testsIn } from "./conditions.ts";
import { cheapestFirst, dayFor, matcherFor } from "./matcher.ts";
import { sayCondition, sayKey, sayScope } from "./phrasing.ts";
import type { Condition, Plan } from "./plan.ts";
import { sortPages } from "./sort.ts";

export interface Selection {
  /** In order. */
  readonly pages: PageFacts[];
  /** Of the pages in the places that the scope names. A reason is a few words, such as "archived". */
  readonly leftOut: { reason: string; paths: string[] }[];
}

const EXEMPT = "exempt, by contenthawk: false";

/** Null for a page that is simply somewhere else. */
function reasonAgainst(condition: Condition, site: Site): (path: string) => string | null {
  if (isPlace(condition)) return () => null;
  const reason = sayCondition(not(condition));
  if (condition.kind !== "date") return () => reason;
  const { field } = condition;
  const undated = field === "latest" ? "without a date" : sayCondition(not({ kind: "dated", field }));
  return (path) => (dayFor(field, site.facts(path)) === null ? undated : reason);
}

/** Paths are tested first, so that only the pages that they let through are read. */
function sift(scope: Condition, site: Site, log: Log): Selection {
  const required = cheapestFirst(conjuncts(scope).toSorted((a, b) => Number(isPlace(b)) - Number(isPlace(a))));
  const tests = required.map((part) => ({ matches: matcherFor(part, site), reason: reasonAgainst(part, site) }));
  const pages: PageFacts[] = [];
  const leftOut = new Map<string, string[]>();
  for (const path of site.pages) {
    let reason: string | null = null;
    try {
      const failed = tests.find(({ matches }) => !matches(path));
      const facts = failed ? null : site.facts(path);
      if (facts && !facts.exempt) pages.push(facts);
      else reason = failed ? failed.reason(path) : EXEMPT;
    } catch (error) {
      if (!(error instanceof UnreadablePage)) throw error;
      log.warn(error.message);
      reason = `unreadable: ${error.reason}`;
    }
    if (reason !== null && !leftOut.get(reason)?.push(path)) leftOut.set(reason, [path]);
  }
  return { pages, leftOut: Array.from(leftOut, ([reason, paths]) => ({ reason, paths })) };
}

function warnOfEmptyPlaces(scope: Condition, site: Site, log: Log): void {
  const alternatives = conjuncts(scope).flatMap((part) => (part.kind === "any" ? part.of : []));
  const globs = testsIn(scope).filter(({ kind }) => kind === "glob");
  for (const place of new Set([...alternatives.filter(({ kind }) => kind === "path"), ...globs])) {
    if (!site.pages.some(matcherFor(place, site)))
      log.warn(`The scope names pages ${sayCondition(place)}, and there are none.`);
  }
}

function warnOfDanglingEntries(scope: Condition, site: Site, log: Log): void {
  for (const test of testsIn(scope)) {
    if (test.kind !== "category" || !test.index || !site.has(test.index)) continue;
    const dangling = indexEntries(site.facts(test.index), site)?.dangling ?? [];
    if (dangling.length > 0)
      log.warn(`${test.index} lists ${count(dangling.length, "page")} that cannot be found: ${someOf(dangling)}.`);
  }
}

function explainEmpty(plan: Plan, site: Site, { leftOut }: Selection): string {
  const scope = plan.inputs.scope.trim() ? `The scope ${quoted(plan.inputs.scope)}` : "The campaign";
  const start = `${scope} has no pages. It was read as ${sayScope(plan.scope)}.`;
  const reasons = leftOut.map(({ reason, paths }) => `${count(paths.length, "page")} ${reason}`);
  if (reasons.length > 0) return `${start} Left out: ${someOf(reasons)}. Widen it.`;
  const remedy = site.pages.length === 0 ? "Run it in a folder that has some." : "Name a place that has some.";
  return `${start} Pages are .md, .mdx and .markdown files outside dot-folders, dependencies and "exclude". ${remedy}`;
}

/** The pages of a campaign, in order. Throws `InputError` if there are none. */
export function selectPages(plan: Plan, site: Site, log: Log, { asGate = false } = {}): Selection {
  const selection = sift(plan.scope, site, log);
  warnOfDanglingEntries(plan.scope, site, log);
  // A pull request that touches no page must pass its check.
  const mayBeEmpty = asGate && testsIn(plan.scope).some(({ kind }) => kind === "changed");
  if (selection.pages.length === 0 && !mayBeEmpty) throw new InputError(explainEmpty(plan, site, selection));
  warnOfEmptyPlaces(plan.scope, site, log);
  const { pages, unused } = sortPages(selection.pages, plan.order, { site, intent: plan.inputs.intent });
  for (const key of plan.inputs.priority.trim() ? unused.filter(({ by }) => by !== "age") : []) {
    log.warn(`The order "${sayKey(key)}" has no effect on the pages in scope, as none has what it goes by.`);
  }
  return { pages, leftOut: selection.leftOut };
}
