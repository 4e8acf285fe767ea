import type { Day } from "../../base/text.ts";
import type { Page } from "../../content/page.ts";
import type { Site } from "../../content/site.ts";
import type { Auditor, Finding, Verdict } from "../finding.ts";
import { CannotTell } from "./cannot-tell.ts";
import { isExempt, withoutOptOuts } from "./opt-outs.ts";
import { type CheckSpec, checkFor } from "./registry.ts";
import { repair } from "./repair.ts";

const CLEAN: Verdict = { kind: "clean", summary: "", findings: [] };

/** A finding for which `counts` is false is neither reported nor fixed. */
export async function checkAuditor(
  spec: CheckSpec,
  site: Site,
  today: Day,
  counts: (finding: Finding) => boolean = () => true,
): Promise<Auditor> {
  const check = checkFor(spec);
  const finder = await check.finder(spec, site, today);
  const find = async (page: Page): Promise<Finding[]> => withoutOptOuts(page, (await finder(page)).filter(counts));

  return {
    usesModel: false,
    async judge(page) {
      try {
        const findings = await find(page);
        if (findings.length === 0) return CLEAN;
        return { kind: "needs_action", summary: check.summarise(spec, findings), findings };
      } catch (error) {
        if (!(error instanceof CannotTell)) throw error;
        return isExempt(page) ? CLEAN : { kind: "unsure", summary: error.message, findings: [] };
      }
    },
    async fix({ page }) {
      try {
        return await repair(page, find);
      } catch (error) {
        if (!(error instanceof CannotTell)) throw error;
        return { kind: "needs_human", reason: error.message };
      }
    },
  };
}
