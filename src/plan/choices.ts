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

function readGlobs(text = ""): Condition[] {
  const list = parseJson(text);
  return (Array.isArray(list) ? list.map(String) : [text]).filter(isGiven).map((typed) => {
    const glob = typed
      .trim()
      .replaceAll("\\", "/")
      .replace(/^\.?\/|\/$/g, "");
    // As in .gitignore, `*.mdx` means any folder.
    return { kind: "glob", glob: /^\.?$/.test(glob) ? "**" : /^[^/]*\*[^/]*$/.test(glob) ? `**/${glob}` : glob };
  });
}

/** The pages that `include` and `exclude` let through. */
export function globScope({ include, exclude }: Choices): Condition {
  const included = readGlobs(include);
  return joined("all", [included.length > 0 ? joined("any", included) : EVERY_PAGE, ...readGlobs(exclude).map(not)]);
}
