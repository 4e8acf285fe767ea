import { checkFor } from "../../checks/registry.ts";
import type { Log } from "../../core/log.ts";
import { Cursor } from "../../grammar/cursor.ts";
import { quoted } from "../../grammar/reading.ts";
import { isSameInput } from "../choices.ts";
import { isSameSentence } from "../inputs.ts";
import type { Inputs, Plan, Task } from "../plan.ts";
import { readBuiltIn } from "./intent.ts";

/** With no site to read the words against, an intent that names pages is built in only if they are plainly every row. */
function meansEveryRow(words: string, scope: string): boolean {
  const cursor = new Cursor(words);
  cursor.take("the|these? pages|files|documents|docs|rules|posts|articles|content|everything|them|all");
  return cursor.done || isSameSentence(words.toLowerCase(), scope.toLowerCase().replace(/^all |\.$/g, ""));
}

/** The task of a snapshot that shows no check for its intent: an older release wrote it, or the intent was just edited. */
export function rereadIntent(inputs: Inputs, stored: Plan | null, byModel: Task & { kind: "model" }, log: Log): Task {
  const before =
    stored?.task.kind === "check" && isSameInput("intent", inputs, stored.inputs) ? stored.task.check : null;
  const builtIn = readBuiltIn(inputs.intent);
  // A check that this release lacks is an error, and must not become a model's task.
  if (before && !builtIn && !stored?.byId) checkFor(before.kind);
  if (!builtIn || !(before || meansEveryRow(builtIn.pages, inputs.scope))) return byModel;
  if (byModel.onlyWhere)
    log.warn(
      `The intent is now a built-in check, which cannot tell ${quoted(byModel.onlyWhere)}. It covers every row.`,
    );
  return { kind: "check", check: builtIn.check };
}
