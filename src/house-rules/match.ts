import { oneLine } from "../core/text.ts";
import { scopeMatcher } from "./globs.ts";
import type { Rule, Waiver } from "./rule.ts";
import { containment, keywords, quotedTerms } from "./words.ts";

/** A model words one complaint differently each time, so this share of its keywords is enough. */
const SAME_PROBLEM = 1 / 3;

const matchers = new WeakMap<Rule, (path: string) => boolean>();

export function covers(rule: Rule, path: string): boolean {
  const matches = matchers.get(rule) ?? scopeMatcher(rule.scope_globs);
  matchers.set(rule, matches);
  return matches(path);
}

export function rulesFor(rules: readonly Rule[], path: string): Rule[] {
  return rules.filter((rule) => covers(rule, path));
}

/** Whether a maintainer has declined this finding: the same complaint about the same words of the same page. */
export function isWaived(rules: readonly Rule[], finding: Required<Waiver>): boolean {
  return rules.some((rule) => rule.waives?.some((waiver) => stops(waiver, finding)) && covers(rule, finding.path));
}

function stops(waiver: Waiver, finding: Required<Waiver>): boolean {
  if (waiver.path !== undefined && waiver.path !== finding.path) return false;
  const [declined, found] = [plain(waiver.quote), plain(finding.quote)];
  if (!declined) return !found && isSameStatement(waiver.problem, finding.problem);
  if (!found || !(declined.includes(found) || found.includes(declined))) return false;
  return !waiver.problem || isSameProblem(waiver.problem, finding.problem, found);
}

/** A long quote is stored cut short, with an ellipsis. */
function plain(text: string): string {
  return oneLine(text).normalize().replace(/^…|…$/g, "").trim();
}

/** With no quote, only the problem tells findings apart. Its figures, such as an age, move on. */
function isSameStatement(declined: string, found: string): boolean {
  const [before = "", now = ""] = [declined, found].map((text) =>
    plain(text)
      .toLowerCase()
      .replace(/\d[\d,]*/g, "0"),
  );
  return declined.endsWith("…") ? now.startsWith(before) : now === before;
}

/** Where both problems single out words of the quote, the new one may single out no others. */
function isSameProblem(declined: string, found: string, quote: string): boolean {
  if (plain(declined) === plain(found)) return true;
  const [before = [], now = []] = [declined, found].map((text) =>
    quotedTerms(text).filter((term) => quote.includes(term)),
  );
  if (before.length > 0 && now.some((term) => !before.includes(term))) return false;
  return containment(keywords(declined), keywords(found)) >= SAME_PROBLEM;
}
