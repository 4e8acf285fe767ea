import { ifReadable } from "../base/errors.ts";
import { Cursor } from "./grammar/cursor.ts";
import type { Reading } from "./grammar/reading.ts";
import { isSameSentence } from "./inputs.ts";
import { readBuiltIn } from "./intent.ts";
import { type Lookup, openLookup } from "./lookup/lookup.ts";
import { matcherFor } from "./matcher.ts";
import { readOrder } from "./order/read-order.ts";
import type { Condition, Inputs, Plan, PreferenceInput, Preferences, SortKey, Task } from "./plan.ts";
import { readPreferences } from "./preferences/read-preferences.ts";
import { templatesIn } from "./preferences/templates.ts";
import { readScope } from "./scope/read-scope.ts";

export const PARTS = ["scope", "priority", "issuePreferences", "prPreferences"] as const;
export type Part = (typeof PARTS)[number];

interface Values {
  readonly scope: Condition;
  readonly priority: readonly SortKey[];
  readonly issuePreferences: Partial<Preferences>;
  readonly prPreferences: Partial<Preferences>;
}

export type Readings = { readonly [Key in Part]: Reading<Values[Key]> } & { readonly guidance: readonly string[] };

/** What an earlier plan has already settled. */
interface Kept extends Partial<Values> {
  readonly task?: Task;
  readonly onlyWhere: string;
  readonly reworded: Partial<Inputs>;
}

function intentNamesPages({ task, inputs }: Plan): boolean {
  const builtIn = task.kind === "check" ? readBuiltIn(inputs.intent) : null;
  return Boolean(builtIn?.pages || builtIn?.noun);
}

export function keptFrom(previous: Plan | undefined, inputs: Inputs): Kept {
  if (!previous) return { onlyWhere: "", reworded: {} };
  const isSame = (key: keyof Inputs): boolean => isSameSentence(previous.inputs[key], inputs[key]);
  // An intent that names pages is part of the scope, so those two are kept together or not at all.
  const keepsBoth = isSame("intent") && isSame("scope");
  const keeps = (part: Part): boolean =>
    part === "scope" && intentNamesPages(previous)
      ? keepsBoth
      : isSame(part) && (part !== "issuePreferences" || !previous.guidance[0]);
  const values: Values = { scope: previous.scope, priority: previous.order, ...previous.stated };
  const onlyKept = (from: Partial<Record<Part, unknown>>): object =>
    Object.fromEntries(PARTS.filter((part) => keeps(part) && part in from).map((part) => [part, from[part]]));
  return {
    ...onlyKept(values),
    task: keepsBoth ? previous.task : undefined,
    onlyWhere: (keeps("scope") && previous.task.kind === "model" && previous.task.onlyWhere) || "",
    reworded: onlyKept(previous.reworded),
  };
}

function settled<Value>(value: Value | undefined): Reading<Value> | undefined {
  return value === undefined ? undefined : { value, gaps: [], notes: [] };
}

/** The grammar's reading of each sentence but the intent. */
export function readParts(inputs: Inputs, options: { lookup: Lookup; kept: Kept; task: Task }): Readings {
  const { lookup, kept, task } = options;
  const { site, today } = lookup;
  const scope = settled(kept.scope) ?? readScope(new Cursor(inputs.scope), { lookup, reach: "categories" });
  const inScope = (): string[] => {
    const matches = matcherFor(scope.value, site);
    return site.pages.filter((path) => ifReadable(() => matches(path)));
  };
  const preferences = (input: PreferenceInput): Reading<Partial<Preferences>> =>
    settled(kept[input]) ??
    readPreferences(new Cursor(inputs[input]), { input, findTemplate: templatesIn(site.files) });
  const issues = preferences("issuePreferences");
  // The judge is given the issue preferences as typed, so what sets nothing is not lost.
  const guidance = task.kind === "model" ? issues.gaps.filter(({ certain }) => !certain) : [];
  return {
    scope,
    priority: settled(kept.priority) ?? readOrder(new Cursor(inputs.priority), openLookup(site, today, inScope)),
    issuePreferences: { ...issues, gaps: issues.gaps.filter((gap) => !guidance.includes(gap)) },
    prPreferences: preferences("prPreferences"),
    guidance: guidance.map(({ words }) => words),
  };
}
