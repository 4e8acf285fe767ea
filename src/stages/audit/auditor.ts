import { checkAuditor } from "../../checks/auditor.ts";
import type { CheckEnvironment, CheckSpec } from "../../checks/define.ts";
import type { Auditor, Finding } from "../../checks/finding.ts";
import { isBareList, isStockIntent } from "../../checks/imported/list.ts";
import { withModelFallback } from "../../checks/model-fallback.ts";
import { checkFor } from "../../checks/registry.ts";
import { InputError } from "../../core/errors.ts";
import { isWaived } from "../../house-rules/match.ts";
import { readRules } from "../../house-rules/read-rules.ts";
import { RULES_PATH, type Rule } from "../../house-rules/rule.ts";
import type { Models } from "../../model/models.ts";
import type { Task } from "../../plan/plan.ts";
import type { Site } from "../../site/site.ts";

export interface AuditorOptions extends CheckEnvironment {
  readonly models: Models;
  readonly intent: string;
  readonly issuePreferences: string;
  readonly imported: readonly Finding[];
  readonly codeSince?: string;
  /** On how many pages a model may be asked for what a check cannot fix. By default, on all. */
  readonly maxModelFixes?: number;
  /** Tells the findings that a person has declined before. */
  readonly isDeclined?: ((finding: Finding) => boolean) | null;
}

/** Whichever way a task is judged and fixed, house rules hold. */
export async function auditorFor(task: Task, options: AuditorOptions): Promise<Auditor> {
  const { site, models, intent, imported, isDeclined } = options;
  const rules = houseRules(options);
  const counts = (finding: Finding): boolean => !isWaived(rules, finding) && !isDeclined?.(finding);
  const byModel = async (brief: string, background?: (path: string) => string): Promise<Auditor> => {
    const { modelAuditor } = await import("../../checks/model/auditor.ts");
    const auditor = modelAuditor({ ...options, intent: brief, rules, background });
    return isDeclined ? withoutFindings(auditor, isDeclined) : auditor;
  };

  if (task.kind === "check") {
    const auditor = await checkAuditor(checkFor(task.check.kind, site.files), task.check, options, counts);
    if (task.check.reportOnly || !models.fixer) return auditor;
    return withModelFallback(auditor, await byModel(intent), options.maxModelFixes);
  }
  if (task.kind === "imported") {
    const { importedAuditor } = await import("../../checks/imported/auditor.ts");
    const hasNothingToAsk = isBareList(imported) && isStockIntent(intent);
    return importedAuditor(imported, models.judge && !hasNothingToAsk ? await byModel(intent) : null, counts);
  }
  if (!models.judge) {
    throw new InputError(
      `The intent "${intent}" needs a model, and none is set. Set CONTENTHAWK_MODEL to provider:model-id.`,
    );
  }
  const brief = task.onlyWhere
    ? `${intent}\nThis applies only to pages that fit these words; any other is clean: ${task.onlyWhere}`
    : intent;
  if (!options.codeSince) return byModel(brief);
  const { codeSinceAuditor } = await import("../../checks/code-since.ts");
  return codeSinceAuditor(options.codeSince, options, (background) => byModel(brief, background));
}

function withoutFindings(auditor: Auditor, isLeftOut: (finding: Finding) => boolean): Auditor {
  return {
    ...auditor,
    async judge(page) {
      const verdict = await auditor.judge(page);
      const findings = verdict.findings.filter((finding) => !isLeftOut(finding));
      const isAllLeftOut = verdict.kind === "needs_action" && findings.length === 0;
      return isAllLeftOut
        ? { kind: "clean", summary: "declined in an earlier run", findings }
        : { ...verdict, findings };
    },
  };
}

/** A check alone, with no model behind it. */
export function checkAuditorFor(spec: CheckSpec, environment: CheckEnvironment): Promise<Auditor> {
  const rules = houseRules(environment);
  return checkAuditor(
    checkFor(spec.kind, environment.site.files),
    spec,
    environment,
    (finding) => !isWaived(rules, finding),
  );
}

const rulesOfSite = new WeakMap<Site, Rule[]>();

/** Read once, so that a faulty line is one warning. */
function houseRules({ site, log }: CheckEnvironment): Rule[] {
  const rules = rulesOfSite.get(site) ?? readRules(site.has(RULES_PATH) ? site.files.read(RULES_PATH) : null, log);
  rulesOfSite.set(site, rules);
  return rules;
}
