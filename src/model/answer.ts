import type { ZodType } from "zod";
import { PageError } from "../core/errors.ts";
import { parseJson } from "../core/json.ts";
import { clip } from "../core/text.ts";
import type { Question } from "./model.ts";
import type { ModelReply } from "./providers/provider.ts";

const converted = new WeakMap<ZodType, object>();

/** The schema as providers take it. Defaults make reading lenient, but OpenAI's strict mode refuses them. */
export function jsonSchemaOf(schema: ZodType): object {
  let json = converted.get(schema);
  if (!json) {
    const { $schema, ...rest } = schema.toJSONSchema({
      target: "draft-7",
      override: ({ jsonSchema }) => delete jsonSchema.default,
    });
    json = rest;
    converted.set(schema, json);
  }
  return json;
}

/** The JSON in a reply. A model that no schema constrains may think aloud first, or wrap it in a fence. */
export function jsonIn({ text, fault }: ModelReply): unknown {
  if (fault) throw new PageError(`The model's reply ${fault}.`);
  if (text.trim() === "") throw new PageError("The model's reply was empty.");
  const spoken = text.split("</think>").at(-1) ?? "";
  const fenced = spoken.split(/^```(?:json)?[ \t]*\r?$/im);
  const json =
    parseJson(text) ??
    parseJson(spoken.slice(spoken.indexOf("{"), spoken.lastIndexOf("}") + 1)) ??
    (fenced.length === 3 ? parseJson(fenced[1] ?? "") : undefined);
  if (json === undefined) throw new PageError("The model's reply was not JSON.");
  return json;
}

/** Throws `PageError` unless the value fits the question's schema and passes its own check. */
export function checkedAnswer<Answer>({ schema, verify }: Question<Answer>, value: unknown): Answer {
  const parsed = schema.safeParse(value);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => `${path.join(".") || "the whole"}: ${message}`);
    throw new PageError(`The model's reply did not fit its schema (${clip(faults.join("; "), 200)}).`);
  }
  verify?.(parsed.data);
  return parsed.data;
}
