import { memoize } from "../core/lazy.ts";
import type { Page } from "../site/page.ts";
import { CannotTell } from "./cannot-tell.ts";
import type { Check, CheckEnvironment, CheckSpec } from "./define.ts";
import type { Auditor, Finding, Verdict } from "./finding.ts";
import { isExempt, withoutOptOuts } from "./opt-outs.ts";
import { optionsOf } from "./options.ts";
import { findingOf, summarise, withoutFix } from "./problems.ts";
import { repair } from "./repair.ts";

const CLEAN: Verdict = { kind: "clean", summary: "", findings: [] };

/** Runs a check on pages. A finding for which `counts` is false is neither reported nor fixed. */
export async function checkAuditor(
  check: Check,
  spec: CheckSpec,
  environment: CheckEnvironment,
  counts: (finding: Finding) => boolean = () => true,
): Promise<Auditor> {
  const options = optionsOf(check, spec);
  const notChecked = new Map<string, number>();
  // A fix checks its page again, which must not count the same things twice.
  let fixesUnderWay = 0;
  const checkPage = await check.create({
    ...environment,
    options,
    history: environment.site.history,
    wantsFixes: !spec.reportOnly,
    notChecked(what, amount = 1) {
      if (fixesUnderWay === 0 && amount > 0) notChecked.set(what, (notChecked.get(what) ?? 0) + amount);
    },
  });

  // A page that is judged is often fixed next.
  const find = memoize(async (page: Page): Promise<Finding[]> => {
    const findings = (await checkPage(page)).map((problem) => findingOf(page, problem)).filter(counts);
    return withoutOptOuts(page, spec.reportOnly ? findings.map(withoutFix) : findings);
  }, new WeakMap());

  return {
    traits: check.traits ?? {},
    notChecked,
    async judge(page) {
      try {
        const findings = await find(page);
        if (findings.length === 0) return CLEAN;
        return { kind: "needs_action", summary: (check.summarise ?? summarise)(findings, options), findings };
      } catch (error) {
        if (!(error instanceof CannotTell)) throw error;
        return isExempt(page) ? CLEAN : { kind: "unsure", summary: error.message, findings: [] };
      }
    },
    async fix({ page }) {
      fixesUnderWay++;
      try {
        return await repair(page, find);
      } catch (error) {
        if (!(error instanceof CannotTell)) throw error;
        return { kind: "needs_human", reason: error.message };
      } finally {
        fixesUnderWay--;
      }
    },
  };
}
