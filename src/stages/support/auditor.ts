import { InputError } from "../../base/errors.ts";
import type { Log } from "../../base/log.ts";
import type { Day } from "../../base/text.ts";
import type { Site } from "../../content/site.ts";
import { checkAuditor } from "../../findings/checks/auditor.ts";
import type { Auditor, Finding } from "../../findings/finding.ts";
import { isBareList, isStockIntent } from "../../findings/imported/list.ts";
import type { Assistants } from "../../findings/model/assistants.ts";
import type { Task } from "../../plan/plan.ts";
import { isWaived } from "../../rules/match.ts";
import { readRules } from "../../rules/read-rules.ts";
import { RULES_PATH } from "../../rules/rule.ts";

export interface Commission {
  readonly site: Site;
  readonly assistants: Assistants;
  readonly intent: string;
  readonly issuePreferences: string;
  readonly imported: readonly Finding[];
  readonly today: Day;
  readonly log: Log;
}

/** Whichever way a task is judged and fixed, house rules hold. */
export async function auditorFor(task: Task, commission: Commission): Promise<Auditor> {
  const { site, assistants, intent, imported, today, log } = commission;
  const rules = readRules(site.has(RULES_PATH) ? site.files.read(RULES_PATH) : null, log);
  const counts = (finding: Finding): boolean => !isWaived(rules, finding);
  const byModel = async (brief: string): Promise<Auditor> => {
    const { modelAuditor } = await import("../../findings/model/auditor.ts");
    return modelAuditor({ ...commission, intent: brief, rules });
  };

  if (task.kind === "check") return checkAuditor(task.check, site, today, counts);
  if (task.kind === "imported") {
    const { importedAuditor } = await import("../../findings/imported/auditor.ts");
    const hasNothingToAsk = isBareList(imported) && isStockIntent(intent);
    return importedAuditor(imported, assistants.judge && !hasNothingToAsk ? await byModel(intent) : null, counts);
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
