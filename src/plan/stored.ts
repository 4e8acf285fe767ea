import { LIMITS } from "../base/limits.ts";
import type { Log } from "../base/log.ts";
import { figure } from "../base/text.ts";
import type { Config } from "../config/config.ts";
import { Cursor } from "./grammar/cursor.ts";
import { explainGaps, quoted } from "./grammar/reading.ts";
import { INPUT_NAMES, isSameSentence } from "./inputs.ts";
import { readBuiltIn } from "./intent.ts";
import type { Inputs, Plan, PreferenceInput, Preferences, Task, WorkingPlan } from "./plan.ts";
import { preferencesFrom, readPreferences } from "./preferences/read-preferences.ts";
import { templatesAmong } from "./preferences/templates.ts";
import { isPlan } from "./shape.ts";

/** Null for anything that is not a whole plan. The sentences are then read again. */
export function parsePlan(json: string): Plan | null {
  let plan: unknown;
  try {
    plan = JSON.parse(json);
  } catch {
    return null;
  }
  if (!isPlan(plan)) return null;
  if (plan.task.kind !== "check") return plan;
  // A check edits pages, so it comes from the intent that people can see and never from the stored copy.
  const check = readBuiltIn(plan.inputs.intent)?.check;
  return check?.kind === plan.task.check.kind ? { ...plan, task: { kind: "check", check } } : null;
}

/** With no site to read the words against, an intent that names pages is built in only if they are plainly every row. */
function meansEveryRow(words: string, scope: string): boolean {
  const cursor = new Cursor(words);
  cursor.take("the|these? pages|files|documents|docs|rules|posts|articles|content|everything|them|all");
  return cursor.done || isSameSentence(words.toLowerCase(), scope.toLowerCase().replace(/^all |\.$/g, ""));
}

function taskOf(inputs: Inputs, stored: Plan | null, log: Log): Task {
  if (stored?.task.kind === "imported") return stored.task;
  const before = stored?.task.kind === "model" ? stored.task.onlyWhere : undefined;
  const stillSaid =
    stored && before && (isSameSentence(stored.inputs.scope, inputs.scope) || inputs.scope.includes(before));
  const byModel: Task = stillSaid ? { kind: "model", onlyWhere: before } : { kind: "model" };
  if (stored && isSameSentence(stored.inputs.intent, inputs.intent))
    return stored.task.kind === "model" ? byModel : stored.task;
  const builtIn = readBuiltIn(inputs.intent);
  if (!builtIn || !meansEveryRow(builtIn.pages, inputs.scope)) return byModel;
  if (stillSaid)
    log.warn(`The intent is now a built-in check, which cannot tell ${quoted(before)}. It covers every row.`);
  return { kind: "check", check: builtIn.check };
}

/** What the later stages go by. A person's edit of a sentence takes effect, with no site and no model. Never throws. */
export function workingPlan(inputs: Inputs, stored: Plan | null, config: Config, log: Log): WorkingPlan {
  const task = taskOf(inputs, stored, log);
  const findTemplate = templatesAmong({ issue: stored?.issueTemplate ?? null, pr: stored?.prTemplate ?? null });

  function stated(input: PreferenceInput): Partial<Preferences> {
    if (stored && isSameSentence(stored.inputs[input], inputs[input])) return stored.stated[input];
    if (inputs[input].length > LIMITS.inputCharacters) {
      log.warn(`The ${INPUT_NAMES[input]} are over ${figure(LIMITS.inputCharacters)} characters. The defaults apply.`);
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
