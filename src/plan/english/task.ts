import { InputError } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { Cursor } from "../../grammar/cursor.ts";
import { explainGaps, quoted, type Reading } from "../../grammar/reading.ts";
import type { Model } from "../../model/model.ts";
import { conjuncts, isEveryPage, isPlace, joined } from "../conditions.ts";
import { sayScope } from "../phrasing.ts";
import type { Condition, Inputs, Task } from "../plan.ts";
import { type BuiltIn, readBuiltIn } from "./intent.ts";
import type { Lookup } from "./lookup/lookup.ts";
import { hintedChecks, nearestCommands } from "./nearest-checks.ts";
import { readScope } from "./scope/read-scope.ts";

export const SET_A_MODEL = "set a model with --model or CONTENTHAWK_MODEL";

const MANY_PAGES = String.raw`(?:[\w-]+ ){0,3}?(?:pages|files|folders?|docs|articles|posts)\b`;
/** Work that takes in several pages at once, where a model is shown one. */
const ACROSS_PAGES = new RegExp(
  [
    String.raw`^(?:please )?(?:move|relocate|merge|combine|split|reorgani[sz]e|restructure) (?:(?:(?:all|the|these|those|our|every) )*(?:[\w-]+ )?(?:pages?|files?|folders?|docs|articles|posts)\b(?! (?:titles?|headings?))|\S+/\S)`,
    String.raw`\b(?:compare|sync|synchroni[sz]e)\b.*\btranslat|\btranslat.*\b(?:match(?:es)?|behind|out of sync|in sync|in line with|differs? from)\b.*\b(?:source|original|english)`,
    String.raw`\b(?:duplicated?|orphan(?:ed)?|unlinked) (?:pages|files|docs|articles)\b`,
    String.raw`\b(?:contradict\w*|duplicat\w*|overlap\w*) (?:(?:with )?(?:each other|one another|other pages)|(?:between|across) ${MANY_PAGES})`,
  ].join("|"),
  "i",
);

export interface ReadTask {
  readonly task: Task;
  /** Limits a scope to the pages that the intent itself names. */
  narrow(scope: Condition): Condition;
  /** The sentence that a model made of the intent, if that is what was read. */
  readonly reworded?: string;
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

/** The check that an intent asks for, or else why there is none. */
function readCheck(intent: string, lookup: Lookup, log: Log): ReadTask | string {
  const builtIn = readBuiltIn(intent);
  if (!builtIn) return "No built-in check does all that it asks.";
  const words = builtIn.pages || builtIn.noun;
  if (!words) return wholeScope({ kind: "check", check: builtIn.check });
  const named = readScope(new Cursor(`all ${words}`), { lookup, reach: "exact" });
  if (named.gaps.length === 0) return builtInTask(builtIn, named, log);
  if (named.gaps.every(({ certain }) => certain)) throw new InputError(`In the intent, ${explainGaps(named.gaps)}`);
  return `As a list of pages, ${explainGaps(named.gaps)}`;
}

/** What is to be done to each page. A refusal is better than a misreading. */
export async function readTask(
  { intent, codeSince }: Inputs,
  options: { lookup: Lookup; model: Model | null; log: Log },
): Promise<ReadTask> {
  if (intent.trim() === "") throw new InputError('The intent is empty. Say what to do, such as Replace "A" with "B".');
  const { lookup, model, log } = options;
  const read = readCheck(intent, lookup, log);
  if (typeof read !== "string") return read;

  const mayBeBuiltIn = model && !codeSince && hintedChecks(intent).length > 0 && !readBuiltIn(intent);
  const reworded = mayBeBuiltIn ? await (await import("./map-intent.ts")).mapIntent(intent, model) : null;
  const mapped = reworded === null ? "" : readCheck(reworded, lookup, log);
  if (reworded !== null && typeof mapped !== "string") return { ...mapped, reworded };

  const isAcrossPages = ACROSS_PAGES.test(intent);
  if (model && !isAcrossPages) return wholeScope({ kind: "model" });
  const refusal = isAcrossPages
    ? `The intent ${quoted(intent)} takes in several pages at once, and a model is shown one at a time, so it cannot be done that way.`
    : `The intent ${quoted(intent)} needs a model. ${read} To have one judge each page, ${SET_A_MODEL}.`;
  const commands = nearestCommands(intent, lookup);
  const offer =
    commands.length > 0
      ? `The nearest built-in checks are:\n  ${commands.join("\n  ")}`
      : '"contenthawk checks" lists what needs no model.';
  throw new InputError(`${refusal}\n${offer}`);
}
