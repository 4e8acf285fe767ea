import type { Auditor } from "../finding.ts";
import type { Brief } from "./brief.ts";

/** The judge and the fixer are loaded when first used: a run that has no page to judge needs neither. */
export function modelAuditor(brief: Brief): Auditor {
  let judge: Promise<typeof import("./judge.ts")> | undefined;
  return {
    traits: { concurrent: true, costly: true, fixesByModel: true },
    async judge(page) {
      // One promise for all pages, so that they reach the model, and a budget, in the order that they were given.
      judge ??= import("./judge.ts");
      return (await judge).judgePage(page, brief);
    },
    async fix(request) {
      const fix = await (await import("./fixer.ts")).fixPage(request, brief);
      return fix.kind === "edited" ? { ...fix, byModel: true } : fix;
    },
  };
}
