// A standing campaign's file, which says what to do and how often.
import { isMap, isScalar, LineCounter, parseDocument, stringify } from "yaml";
import * as z from "zod/mini";
import { InputError, messageOf } from "../../core/errors.ts";
import { decodeText } from "../../core/files.ts";
import { LIMITS } from "../../core/limits.ts";
import { nearest } from "../../core/nearest.ts";
import { readInterval } from "../../grammar/periods.ts";

const sentence = z.optional(
  z.pipe(
    z.union([z.string(), z.number()], "must be text"),
    z.transform((text) => String(text).trim()),
  ),
);
const globs = z.optional(
  z.pipe(
    z.union([z.string(), z.array(z.string())], "must be a glob, or a list of them"),
    z.transform((given): readonly string[] => [given].flat()),
  ),
);
const PERIOD = 'must be a length of time, such as "1 month" or "30 days"';
const period = z.optional(z.string(PERIOD).check(z.refine((text) => readInterval(text) !== null, PERIOD)));

const schema = z.object(
  {
    intent: sentence,
    check: sentence,
    options: z.optional(z.record(z.string(), z.unknown(), "must be a map, such as `amount: 3`")),
    scope: sentence,
    include: globs,
    exclude: globs,
    priority: sentence,
    issues: sentence,
    prs: sentence,
    every: period,
    /** How long a model's verdict on an unchanged page holds. */
    recheck: period,
  },
  "must be a map of settings, such as `intent: Fix broken links`",
);

export type Definition = z.output<typeof schema>;

/** Throws `InputError`, naming the file and the line. */
export function readDefinition(bytes: Uint8Array, path: string): Definition {
  const lineCounter = new LineCounter();
  const text = decodeText(bytes, path).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const keys = (isMap(document.contents) ? document.contents.items : []).flatMap(({ key }) =>
    isScalar(key) ? [key] : [],
  );
  const refuse = (offset: number, fault: string): InputError =>
    new InputError(`${path}, line ${lineCounter.linePos(offset).line}: ${fault}`);
  const refuseKey = (key: unknown, fault: string): InputError =>
    refuse(keys.find(({ value }) => value === key)?.range[0] ?? 0, fault);

  const [syntaxError] = document.errors;
  if (syntaxError)
    throw refuse(
      syntaxError.pos[0],
      `this is not valid YAML. ${syntaxError.message}. Put a sentence in single quotes if it holds a colon.`,
    );
  const known = Object.keys(schema.shape);
  const unknown = keys.find(({ value }) => !known.includes(String(value)))?.value;
  if (unknown !== undefined) {
    const meant = nearest(String(unknown), known);
    throw refuseKey(
      unknown,
      `there is no setting "${unknown}". ${meant ? `Did you mean ${meant}?` : `These are: ${known.join(", ")}.`}`,
    );
  }

  let values: unknown;
  try {
    // A key with nothing after it is as good as left out.
    values = document.toJS({ maxAliasCount: LIMITS.yamlAliases, reviver: (_, value) => value ?? undefined });
  } catch (error) {
    throw refuse(0, `this is not valid YAML. ${messageOf(error)}.`);
  }
  const { data, error } = schema.safeParse(values);
  const [fault] = error?.issues ?? [];
  if (!data) throw refuseKey(fault?.path[0], `${String(fault?.path[0] ?? "the file")} ${fault?.message}.`);
  if (!data.intent && !data.check) throw refuse(0, "it needs an intent or a check, as in `intent: Fix broken links`.");
  return data;
}

export function writeDefinition({
  intent,
  check,
  options,
  scope,
  include,
  exclude,
  priority,
  issues,
  prs,
  every,
}: Definition): string {
  const settings = Object.entries({ intent, check, options, scope, include, exclude, priority, issues, prs, every });
  return stringify(Object.fromEntries(settings.filter(([, value]) => value)), { lineWidth: 0 });
}
