import { InputError } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { Cursor } from "../../grammar/cursor.ts";
import { explainGaps, quoted, type Reading } from "../../grammar/reading.ts";
import { conjuncts, isEveryPage, isPlace, joined } from "../conditions.ts";
import { sayScope } from "../phrasing.ts";
import type { Condition, Task } from "../plan.ts";
import { type BuiltIn, readBuiltIn } from "./intent.ts";
import type { Lookup } from "./lookup/lookup.ts";
import { readScope } from "./scope/read-scope.ts";

export const SET_A_MODEL = "set a model with --model or CONTENTHAWK_MODEL";

/** The built-in intent that comes nearest to one that needs a model. */
const NEAREST: readonly (readonly [cue: RegExp, intent: string])[] = [
  [/\barchive\b/i, "Archive all pages in docs/old"],
  [/\b(links?|images?|anchors?|404s?)\b/i, "Fix broken links"],
  [/\b(placeholders?|lorem|todos?)\b/i, "Find placeholder text"],
  [/\b(stale|old|older|outdated|updated)\b/i, "Flag pages not updated in 2 years"],
  [/\b(set|add|mark)\b/i, 'Set the status field to "in review"'],
  [/\b(require|missing|front ?matter)\b/i, "Require front matter title, description"],
];

export interface ReadTask {
  readonly task: Task;
  /** Limits a scope to the pages that the intent itself names. */
  narrow(scope: Condition): Condition;
}

export function wholeScope(task: Task): ReadTask {
  return { task, narrow: (scope) => scope };
}

function builtInTask({ check, noun }: BuiltIn, { value, notes }: Reading<Condition>, log: Log): ReadTask {
  function narrow(scope: Condition): Condition {
    // "Posts" means the folder of that name only if no other place is named.
    if (noun && conjuncts(scope).some(isPlace)) return scope;
    if (noun && !isEveryPage(value))
      log.warn(`In the intent, ${quoted(noun)} was read as ${sayScope(value)}. For all, say "pages".`);
    for (const note of notes) log.warn(`In the intent, ${note}`);
    return joined("all", [scope, value]);
  }
  return { task: { kind: "check", check }, narrow };
}

/** What is to be done to each page. */
export function readTask(intent: string, options: { lookup: Lookup; hasModel: boolean; log: Log }): ReadTask {
  if (intent.trim() === "") throw new InputError('The intent is empty. Say what to do, such as Replace "A" with "B".');
  const { lookup, hasModel, log } = options;
  const builtIn = readBuiltIn(intent);
  const words = builtIn?.pages || builtIn?.noun;
  if (builtIn && !words) return wholeScope({ kind: "check", check: builtIn.check });
  const named = words ? readScope(new Cursor(`all ${words}`), { lookup, reach: "exact" }) : null;
  if (builtIn && named?.gaps.length === 0) return builtInTask(builtIn, named, log);
  if (named?.gaps.every(({ certain }) => certain)) throw new InputError(`In the intent, ${explainGaps(named.gaps)}`);
  if (hasModel) return wholeScope({ kind: "model" });
  const why = named ? `As a list of pages, ${explainGaps(named.gaps)}` : "No built-in check does all that it asks.";
  const nearest = /^\s*replace\b/i.test(intent) ? undefined : NEAREST.find(([cue]) => cue.test(intent))?.[1];
  throw new InputError(
    `The intent ${quoted(intent)} needs a model. ${why} Either ${SET_A_MODEL}, or use a built-in check, such as: ` +
      (nearest ?? 'Replace "A" with "B"'),
  );
}
