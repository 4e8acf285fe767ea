// A check, its options and globs: between the typed values that a plan runs and the text that a snapshot shows.
import type { CheckSpec } from "../checks/define.ts";
import { InputError } from "../core/errors.ts";
import { parseJson, parseRecord } from "../core/json.ts";
import { EVERY_PAGE, joined, not } from "./conditions.ts";
import { isSameSentence } from "./inputs.ts";
import type { Choices, Condition, Inputs, Plan } from "./plan.ts";

function isGiven(text = ""): boolean {
  return !isSameSentence(text, "");
}

export function isSameInput(key: keyof Inputs, a: Inputs, b: Inputs): boolean {
  return isSameSentence(a[key] ?? "", b[key] ?? "");
}

/** Whether the check's id decides what is done. It does not if it was only read from the intent. */
export function isById(inputs: Inputs, stored: Plan | null | undefined): boolean {
  if (!isGiven(inputs.check)) return false;
  if (!stored || stored.byId) return true;
  return !isSameInput("check", inputs, stored.inputs) || !isSameInput("options", inputs, stored.inputs);
}

/** Null if no check is named. */
export function readSpec({ check = "", options = "" }: Choices): CheckSpec | null {
  if (!isGiven(check)) return null;
  const given = isGiven(options) ? parseRecord(options) : {};
  if (!given) throw new InputError(`The options of the check ${check} must be a JSON object, and are: ${options}`);
  return { ...given, kind: check.trim() };
}

export function writeSpec({ kind, ...options }: CheckSpec): Required<Pick<Choices, "check" | "options">> {
  return { check: kind, options: JSON.stringify(options) };
}

export function writeGlobs(globs: readonly string[] = []): string | undefined {
  return globs.length > 1 ? JSON.stringify(globs) : globs[0];
}

function globCondition(typed: string): Condition {
  const glob = typed.replaceAll("\\", "/").replace(/^\.?\/|\/$/g, "");
  // As in .gitignore, `*.mdx` means any folder.
  return { kind: "glob", glob: /^\.?$/.test(glob) ? "**" : /^[^/]*\*[^/]*$/.test(glob) ? `**/${glob}` : glob };
}

/** A glob that starts with `!` is an exception to the others. */
function readGlobs(text = ""): { globs: Condition[]; exceptions: Condition[] } {
  const list = parseJson(text);
  const typed = (Array.isArray(list) ? list.map(String) : [text]).filter(isGiven).map((glob) => glob.trim());
  return {
    globs: typed.filter((glob) => !glob.startsWith("!")).map(globCondition),
    exceptions: typed.filter((glob) => glob.startsWith("!")).map((glob) => globCondition(glob.slice(1))),
  };
}

/** The pages that `include` and `exclude` let through. */
export function globScope({ include, exclude }: Choices): Condition {
  const [included, excluded] = [readGlobs(include), readGlobs(exclude)];
  return joined("all", [
    included.globs.length > 0 ? joined("any", included.globs) : EVERY_PAGE,
    ...included.exceptions.map(not),
    ...excluded.globs.map((glob) => joined("any", [not(glob), ...excluded.exceptions])),
  ]);
}
