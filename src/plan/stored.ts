import type { Config } from "../config/config.ts";
import { InputError } from "../core/errors.ts";
import { isRecord, parseRecord } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import type { Log } from "../core/log.ts";
import { formatNumber } from "../core/text.ts";
import { Cursor } from "../grammar/cursor.ts";
import { explainGaps } from "../grammar/reading.ts";
import { isById, isSameInput, readSpec } from "./choices.ts";
import { preferencesFrom, readPreferences } from "./english/preferences/read-preferences.ts";
import { templatesAmong } from "./english/preferences/templates.ts";
import { INPUT_NAMES, isSameSentence } from "./inputs.ts";
import type { Inputs, Plan, PreferenceInput, Preferences, Task, WorkingPlan } from "./plan.ts";
import { planSchema, TASK_KINDS } from "./schema.ts";

/** Null for anything that is not a whole plan, whose sentences are then read again. Throws for a newer release's. */
export function parsePlan(json: string): Plan | null {
  const data = parseRecord(json);
  const kind = isRecord(data?.task) ? data.task.kind : undefined;
  if (Number(data?.version) > 1 || (typeof kind === "string" && !TASK_KINDS.includes(kind)))
    throw new InputError("A newer release of ContentHawk started this campaign. Upgrade to go on with it.");
  try {
    return planSchema.safeParse(data).data ?? null;
  } catch (error) {
    // Conditions that are nested too deeply to check.
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** A check edits pages, so it comes from the table that people can see, and never from the stored plan. */
async function taskOf(inputs: Inputs, stored: Plan | null, log: Log): Promise<Task> {
  if (stored?.task.kind === "imported") return stored.task;
  const isSameIntent = stored !== null && isSameInput("intent", inputs, stored.inputs);
  const check = isSameIntent || isById(inputs, stored) ? readSpec(inputs) : null;
  if (check) return { kind: "check", check };

  const onlyWhere = stored?.task.kind === "model" ? stored.task.onlyWhere : undefined;
  const isStillSaid =
    stored && onlyWhere && (isSameInput("scope", inputs, stored.inputs) || inputs.scope.includes(onlyWhere));
  const byModel = { kind: "model", ...(isStillSaid && { onlyWhere }) } as const;
  if (isSameIntent && stored.task.kind === "model") return byModel;
  return (await import("./english/reread.ts")).rereadIntent(inputs, stored, byModel, log);
}

/** What the later stages go by. A person's edit of the table takes effect, with no site and no model. */
export async function workingPlan(inputs: Inputs, stored: Plan | null, config: Config, log: Log): Promise<WorkingPlan> {
  const task = await taskOf(inputs, stored, log);
  const findTemplate = templatesAmong({ issue: stored?.issueTemplate ?? null, pr: stored?.prTemplate ?? null });

  function stated(input: PreferenceInput): Partial<Preferences> {
    if (stored && isSameSentence(stored.inputs[input], inputs[input])) return stored.stated[input];
    if (inputs[input].length > LIMITS.inputCharacters) {
      log.warn(
        `The ${INPUT_NAMES[input]} are over ${formatNumber(LIMITS.inputCharacters)} characters. The defaults apply.`,
      );
      return {};
    }
    const { value, gaps } = readPreferences(new Cursor(inputs[input]), { input, findTemplate });
    const guides = input === "issuePreferences" && task.kind === "model";
    const lost = gaps.filter(({ certain }) => certain || !guides);
    if (lost.length > 0) log.warn(`In the ${INPUT_NAMES[input]}, ${explainGaps(lost)} The default applies instead.`);
    return value;
  }

  const sentences = { issuePreferences: stated("issuePreferences"), prPreferences: stated("prPreferences") };
  return { ...preferencesFrom(sentences, config), task };
}
