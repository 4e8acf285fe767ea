import { InputError } from "../../base/errors.ts";
import type { Log } from "../../base/log.ts";
import type { Day } from "../../base/text.ts";
import type { Site } from "../../content/site.ts";
import { checkAuditor } from "../../findings/checks/auditor.ts";
import type { Auditor, Finding } from "../../findings/finding.ts";
import type { Assistants } from "../../findings/model/assistants.ts";
import type { Task } from "../../plan/plan.ts";
import { isWaived } from "../../rules/match.ts";
import { readRules } from "../../rules/read-rules.ts";
import { RULES_PATH, type Rule } from "../../rules/rule.ts";

export interface Commission {
  readonly site: Site;
  readonly assistants: Assistants;
  readonly intent: string;
  readonly issuePreferences: string;
  readonly imported: readonly Finding[];
  readonly today: Day;
  readonly log: Log;
}

/** Whichever way a task is judged, house rules hold. */
export async function auditorFor(task: Task, commission: Commission): Promise<Auditor> {
  const { site, log } = commission;
  const rules = readRules(site.has(RULES_PATH) ? site.files.read(RULES_PATH) : null, log);
  const auditor = await choose(task, commission, rules);
  if (rules.length === 0) return auditor;
  return {
    ...auditor,
    async judge(page) {
      const verdict = await auditor.judge(page);
      const findings = verdict.findings.filter((finding) => !isWaived(rules, finding));
      if (verdict.kind !== "needs_action" || findings.length > 0) return { ...verdict, findings };
      return { kind: "clean", summary: "allowed by a house rule", findings };
    },
  };
}

async function choose(task: Task, commission: Commission, rules: readonly Rule[]): Promise<Auditor> {
  const { site, assistants, intent, imported, today } = commission;
  const byModel = async (brief: string): Promise<Auditor> => {
    const { modelAuditor } = await import("../../findings/model/auditor.ts");
    return modelAuditor({ ...commission, intent: brief, rules });
  };

  if (task.kind === "check") return checkAuditor(task.check, site, today);
  if (task.kind === "imported") {
    const { importedAuditor } = await import("../../findings/imported/auditor.ts");
    return importedAuditor(imported, assistants.judge ? await byModel(intent) : null);
  }
  if (!assistants.judge) {
    throw new InputError(
      `The intent "${intent}" needs a model, and none is set. Set CONTENTHAWK_MODEL to provider:model-id.`,
    );
  }
  return byModel(
    task.onlyWhere
      ? `${intent}\nThis applies only to pages that fit these words; any other is clean: ${task.onlyWhere}`
      : intent,
  );
}
