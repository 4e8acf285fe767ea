import { optionsOf } from "../checks/options.ts";
import { checkFor, specOf } from "../checks/registry.ts";
import { InputError, PageError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import type { Log } from "../core/log.ts";
import { type Day, formatNumber } from "../core/text.ts";
import { explainGaps, quoted } from "../grammar/reading.ts";
import type { Model } from "../model/model.ts";
import type { Site } from "../site/site.ts";
import { globScope, isById, readSpec, writeSpec } from "./choices.ts";
import { EVERY_PAGE, joined } from "./conditions.ts";
import { type Lookup, openLookup } from "./english/lookup/lookup.ts";
import { preferencesFrom } from "./english/preferences/read-preferences.ts";
import { keptFrom, PARTS, type Readings, readParts, type SentenceName } from "./english/readings.ts";
import type { Rewording } from "./english/reword.ts";
import { readTask, SET_A_MODEL, wholeScope } from "./english/task.ts";
import { INPUT_NAMES } from "./inputs.ts";
import type { Choices, Condition, Inputs, Plan, Sentences, Task } from "./plan.ts";

interface Options {
  readonly site: Site;
  readonly model: Model | null;
  readonly today: Day;
  readonly log: Log;
  /** A sentence that has not changed keeps this plan's reading, and so its dates and a model's words. */
  readonly previous?: Plan;
  /** The findings come from a file, and the intent only names the campaign. */
  readonly imported?: boolean;
}

function refuseOverlong(inputs: Sentences): void {
  for (const key of ["intent", ...PARTS] as const) {
    if (inputs[key].length <= LIMITS.inputCharacters) continue;
    const [length, limit] = [inputs[key].length, LIMITS.inputCharacters].map(formatNumber);
    throw new InputError(
      `There are ${length} characters in the ${INPUT_NAMES[key]}, and the limit is ${limit}. Shorten it.`,
    );
  }
}

function explain(readings: Readings, parts: readonly SentenceName[]): string {
  return parts.map((part) => `In the ${INPUT_NAMES[part]}, ${explainGaps(readings[part].gaps)}`).join("\n");
}

function unread(readings: Readings): SentenceName[] {
  return PARTS.filter((part) => readings[part].gaps.length > 0);
}

/** What the model said, for the sentences that it was asked about. A scope may be all judgement. */
function rewordedParts(answer: Rewording, parts: readonly SentenceName[]): Partial<Sentences> {
  const said = { ...answer, scope: answer.scope.trim() || (answer.onlyWhere.trim() && "all pages") };
  return Object.fromEntries(parts.map((part) => [part, said[part].trim()]));
}

/** A path that the person typed must survive the rewording. */
function lostPaths(typed: string, reworded: string, { paths }: Lookup): string[] {
  const named = typed.split(/[\s"'`“”,;()]+/).filter((word) => /[\\/]/.test(word));
  return named.flatMap((word) => paths.find(word.replace(/\.$/, ""))).filter((path) => !reworded.includes(path));
}

async function askModel(
  inputs: Inputs,
  readings: Readings,
  options: { model: Model | null; lookup: Lookup; read: (inputs: Inputs) => Readings },
): Promise<{ reworded: Partial<Sentences>; onlyWhere: string }> {
  const { model, lookup, read } = options;
  const parts = unread(readings);
  if (parts.length === 0) return { reworded: {}, onlyWhere: "" };
  const refusal = explain(readings, parts);
  if (parts.some((part) => readings[part].gaps.every(({ certain }) => certain))) throw new InputError(refusal);
  if (!model) throw new InputError(`${refusal}\nSay it in simpler words, or ${SET_A_MODEL} to read them.`);

  function verify(answer: Rewording): void {
    if (answer.unsupported.trim()) throw new PageError(`a plan cannot express ${quoted(answer.unsupported)}.`);
    const reworded = rewordedParts(answer, parts);
    const blank = parts.find((part) => !reworded[part]);
    if (blank) throw new PageError(`it left out the ${INPUT_NAMES[blank]}.`);
    const [lost] = reworded.scope ? lostPaths(inputs.scope, reworded.scope, lookup) : [];
    if (lost) throw new PageError(`it left out ${lost}.`);
    const again = read({ ...inputs, ...reworded });
    if (unread(again).length > 0) throw new PageError(explain(again, unread(again)));
  }

  const sentences = Object.fromEntries(parts.map((part) => [part, inputs[part]]));
  const { reword } = await import("./english/reword.ts");
  const answer = await reword(sentences, { model, lookup, refusal, verify });
  return { reworded: rewordedParts(answer, parts), onlyWhere: parts.includes("scope") ? answer.onlyWhere.trim() : "" };
}

function withJudgement(task: Task, onlyWhere: string): Task {
  if (!onlyWhere) return task;
  if (task.kind === "model") return { kind: "model", onlyWhere };
  throw new InputError(
    `In the scope, ${quoted(onlyWhere)} takes a reading of each page, which this campaign's check does not do. ` +
      "Name folders, tags, dates or exact words instead, or make it part of the intent, for a model to judge.",
  );
}

/** The check's own default for `reportOnly` applies when a campaign starts. After that, the table says it. */
function namedTask(inputs: Inputs, site: Site, isNew: boolean): Task | undefined {
  const spec = readSpec(inputs);
  return spec ? { kind: "check", check: isNew ? specOf(checkFor(spec.kind, site.files), spec) : spec } : undefined;
}

/** Also refuses a check that does not exist, and options that it does not take. */
async function checkScope(task: Task, site: Site): Promise<Condition> {
  if (task.kind !== "check") return EVERY_PAGE;
  const check = checkFor(task.check.kind, site.files);
  const options = optionsOf(check, task.check);
  const paths = await check.pages?.(options, site);
  return paths
    ? joined(
        "any",
        paths.map((path) => ({ kind: "path", path })),
      )
    : EVERY_PAGE;
}

/** A row cannot be removed from a snapshot, so one that no longer applies is left blank. */
function shownCheck(task: Task, { check }: Inputs): Choices {
  if (task.kind === "check") return writeSpec(task.check);
  return check === undefined ? {} : { check: "-", options: "-" };
}

/** Reads a campaign's sentences against its site. Throws `InputError` rather than drop or guess a word. */
export async function compilePlan(inputs: Inputs, options: Options): Promise<Plan> {
  const { site, model, today, log, previous } = options;
  const imported = options.imported === true || previous?.task.kind === "imported";
  refuseOverlong(inputs);
  const lookup = openLookup(site, today);
  const kept = keptFrom(previous, inputs);
  const byId = !imported && isById(inputs, previous);
  const settled: Task | undefined = imported
    ? { kind: "imported" }
    : byId
      ? namedTask(inputs, site, !previous)
      : kept.task;
  const {
    task,
    narrow,
    reworded: intent,
  } = settled ? wholeScope(settled) : await readTask(inputs, { lookup, model, log });
  const read = (sentences: Inputs): Readings => readParts(sentences, { lookup, kept, task });
  const first = read(inputs);
  const { reworded, onlyWhere } = await askModel(inputs, first, { model, lookup, read });
  const readings = unread(first).length > 0 ? read({ ...inputs, ...reworded }) : first;
  for (const part of PARTS) for (const note of readings[part].notes) log.warn(`In the ${INPUT_NAMES[part]}: ${note}`);
  const stated = { issuePreferences: readings.issuePreferences.value, prPreferences: readings.prPreferences.value };
  const scope = joined("all", [narrow(readings.scope.value), globScope(inputs), await checkScope(task, site)]);
  return {
    inputs: { ...inputs, ...(!(byId && previous) && shownCheck(task, inputs)) },
    task: withJudgement(task, onlyWhere || kept.onlyWhere),
    ...(byId && { byId }),
    scope,
    order: readings.priority.value,
    ...preferencesFrom(stated, site.config),
    stated,
    guidance: readings.guidance,
    reworded: { ...kept.reworded, ...reworded, ...(intent && { intent }) },
  };
}
