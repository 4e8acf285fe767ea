import { InputError } from "../base/errors.ts";
import type { Log } from "../base/log.ts";
import { recogniseCheck } from "../findings/checks/registry.ts";
import { EVERY_PAGE } from "./conditions.ts";
import { Cursor } from "./grammar/cursor.ts";
import { explainGaps, quoted } from "./grammar/reading.ts";
import type { Lookup } from "./lookup/lookup.ts";
import type { Condition, Task } from "./plan.ts";
import { readScope } from "./scope/read-scope.ts";

export const SET_A_MODEL = "set a model with --model or CONTENTHAWK_MODEL";

/** What is to be done to each page, and the pages that the intent itself names. */
export function readTask(
  intent: string,
  options: { lookup: Lookup; hasModel: boolean; log: Log },
): { task: Task; within: Condition } {
  if (intent.trim() === "") throw new InputError('The intent is empty. Say what to do, such as Replace "A" with "B".');
  const check = recogniseCheck(intent);
  if (check && check.kind !== "archive") return { task: { kind: "check", check }, within: EVERY_PAGE };
  const rest = check && readScope(new Cursor(`all ${check.scope}`), { lookup: options.lookup, reach: "exact" });
  if (check && rest?.gaps.length === 0) {
    for (const note of rest.notes) options.log.warn(`In the intent, ${note}`);
    return { task: { kind: "check", check }, within: rest.value };
  }
  if (rest?.gaps.every(({ certain }) => certain)) throw new InputError(`In the intent, ${explainGaps(rest.gaps)}`);
  if (options.hasModel) return { task: { kind: "model" }, within: EVERY_PAGE };
  const why = rest ? `As a list of pages, ${explainGaps(rest.gaps)}` : "No built-in check does all that it asks.";
  throw new InputError(
    `The intent ${quoted(intent)} needs a model. ${why} Either ${SET_A_MODEL}, or use a built-in check, such as ` +
      `Replace "A" with "B", Fix broken links or Find placeholder text.`,
  );
}
