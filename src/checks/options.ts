import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import { InputError } from "../core/errors.ts";
import { nearest } from "../core/nearest.ts";
import type { Check, CheckSpec } from "./define.ts";

/** A list of which one item may be given alone, as in `--option keys=title`. */
export function listOf<Output, Input>(item: z.ZodMiniType<Output, Input>): z.ZodMiniType<Output[], readonly Input[]> {
  return z.pipe(
    z.transform((value: readonly Input[]): Input[] => (Array.isArray(value) ? value : [value as Input])),
    z.array(item),
  );
}

/** Text that is not empty. A number is taken as text, since `--option text=404` is read as JSON. */
export function text(): z.ZodMiniType<string, string> {
  return z.pipe(
    z.transform((value: string) => (typeof value === "number" ? String(value) : value)),
    z.string().check(z.minLength(1)),
  );
}

/** The options as the check takes them. Throws `InputError`, naming the one that is unknown, missing or wrong. */
export function optionsOf(check: Check, { kind: _, reportOnly, ...given }: CheckSpec): Record<string, unknown> {
  const refuse = (fault: string): InputError => new InputError(`The check ${check.id} ${fault}`);
  if (reportOnly !== undefined && typeof reportOnly !== "boolean") throw refuse("takes true or false for reportOnly.");

  const names = [...Object.keys(check.options.shape), "reportOnly"];
  const unknown = check.options.def.catchall ? undefined : Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const meant = nearest(unknown, names);
    const remedy = `It takes: ${names.join(", ")}. If a newer release wrote this one, upgrade ContentHawk.`;
    throw refuse(`has no option "${unknown}". ${meant ? `Did you mean ${meant}?` : remedy}`);
  }

  const result = z.safeParse(check.options, given, { error: english().localeError });
  if (result.success) return result.data;
  const [{ path, message } = { path: [], message: "" }] = result.error.issues;
  const [name] = path;
  if (typeof name === "string" && !(name in given)) throw refuse(`needs the option ${name}. ${exampleOf(check)}`);
  throw refuse(`cannot use its option${name ? ` ${path.join(".")}` : "s"}. ${message}. ${exampleOf(check)}`);
}

function exampleOf({ id }: Check): string {
  return `"contenthawk checks ${id}" shows what it takes.`;
}
