import { CHECKS } from "../../checks/registry.ts";
import { ifReadable } from "../../core/errors.ts";
import { Cursor } from "../../grammar/cursor.ts";
import type { Reading } from "../../grammar/reading.ts";
import { isSameInput } from "../choices.ts";
import { matcherFor } from "../matcher.ts";
import type { Condition, Inputs, Plan, PreferenceInput, Preferences, Sentences, SortKey, Task } from "../plan.ts";
import { readBuiltIn } from "./intent.ts";
import { type Lookup, openLookup } from "./lookup/lookup.ts";
import { readOrder } from "./order/read-order.ts";
import { readPreferences } from "./preferences/read-preferences.ts";
import { templatesIn } from "./preferences/templates.ts";
import { readScope } from "./scope/read-scope.ts";

export const PARTS = ["scope", "priority", "issuePreferences", "prPreferences"] as const;
export type SentenceName = (typeof PARTS)[number];

interface Values {
  readonly scope: Condition;
  readonly priority: readonly SortKey[];
  readonly issuePreferences: Partial<Preferences>;
  readonly prPreferences: Partial<Preferences>;
}

export type Readings = { readonly [Key in SentenceName]: Reading<Values[Key]> } & {
  readonly guidance: readonly string[];
};

/** What an earlier plan has already settled. */
interface Kept extends Partial<Values> {
  readonly task?: Task;
  readonly onlyWhere: string;
  readonly reworded: Partial<Sentences>;
}

function taskNamesPages({ task, inputs, reworded }: Plan): boolean {
  if (task.kind !== "check") return false;
  const builtIn = readBuiltIn(inputs.intent);
  return Boolean(
    reworded.intent ||
      builtIn?.pages ||
      builtIn?.noun ||
      CHECKS.some(({ id, pages }) => id === task.check.kind && pages),
  );
}

export function keptFrom(previous: Plan | undefined, inputs: Inputs): Kept {
  if (!previous) return { onlyWhere: "", reworded: {} };
  const isSame = (key: keyof Inputs): boolean => isSameInput(key, previous.inputs, inputs);
  // The globs, and an intent or options that name pages, are part of the stored scope.
  const keepsTask = (["intent", "scope", "check", "options"] as const).every(isSame);
  const keepsScope = isSame("include") && isSame("exclude") && (taskNamesPages(previous) ? keepsTask : isSame("scope"));
  const keeps = (part: SentenceName): boolean =>
    part === "scope" ? keepsScope : isSame(part) && (part !== "issuePreferences" || !previous.guidance[0]);
  const values: Values = { scope: previous.scope, priority: previous.order, ...previous.stated };
  const onlyKept = (from: Partial<Record<SentenceName, unknown>>): object =>
    Object.fromEntries(PARTS.filter((part) => keeps(part) && part in from).map((part) => [part, from[part]]));
  return {
    ...onlyKept(values),
    task: keepsTask && keepsScope ? previous.task : undefined,
    onlyWhere: (keeps("scope") && previous.task.kind === "model" && previous.task.onlyWhere) || "",
    reworded: {
      ...onlyKept(previous.reworded),
      ...(keepsTask && previous.reworded.intent && { intent: previous.reworded.intent }),
    },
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
