import * as z from "zod/mini";
import type { Check } from "../checks/define.ts";
import { faultIn } from "../checks/examples.ts";
import { CHECKS_FOLDER } from "../checks/own/folder.ts";
import { ownChecks } from "../checks/own/own-checks.ts";
import { CHECKS, checkFor } from "../checks/registry.ts";
import type { FileSource } from "../core/files.ts";
import { dayOf } from "../core/text.ts";
import { openHttp } from "../http/http.ts";
import { readConfigFile } from "../site/config-files/read.ts";
import { entriesOf, nodeAt, stringAt } from "../site/config-files/tree.ts";
import type { Environment } from "./environment.ts";
import { openWorkingSite } from "./working-site.ts";

export interface CheckSummary {
  readonly id: string;
  readonly description: string;
  /** A sentence that asks for it. */
  readonly usage?: string;
  readonly builtIn: boolean;
  readonly fixes: boolean;
  readonly options: readonly OptionSummary[];
}

interface OptionSummary {
  readonly name: string;
  readonly type: string;
  readonly required: boolean;
  readonly default?: unknown;
}

/** All checks, or the one with this id. A site's own are not run. */
export async function listChecks(id: string | undefined, environment: Environment): Promise<CheckSummary[]> {
  const { files } = await openWorkingSite(environment);
  const checks = id ? [checkFor(id, files)] : [...CHECKS, ...ownChecks(files, CHECKS)];
  return Promise.all(checks.map((check) => summaryOf(check, files)));
}

async function summaryOf(check: Check, files: FileSource): Promise<CheckSummary> {
  const { id, description, usage } = check;
  const [builtIn, fixes] = [CHECKS.includes(check), check.traits?.fixes === true];
  const reportOnly = { name: "reportOnly", type: "boolean", required: false, default: !fixes };
  if (builtIn) return { id, description, usage, builtIn, fixes, options: [...optionsIn(check), reportOnly] };

  // What a site's check says of itself is read from its source, since listing it must not run it.
  const declared = await readConfigFile(files, `${CHECKS_FOLDER}${id}.mjs`);
  const options = entriesOf(nodeAt(declared, "options")).map(({ key, value }) => ({
    name: key.value,
    type: value.kind,
    required: false,
  }));
  return {
    id,
    description: stringAt(declared, "description") ?? description,
    builtIn,
    fixes,
    options: [...options, reportOnly],
  };
}

function optionsIn({ options }: Check): OptionSummary[] {
  return Object.entries(options.shape).map(([name, schema]) => {
    const { success, data } = z.safeParse(schema, undefined);
    return {
      name,
      type: typeName(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" })),
      required: !success,
      default: data,
    };
  });
}

function typeName(schema: unknown): string {
  const { type, enum: values, items, properties, anyOf } = schema as z.core.JSONSchema.JSONSchema;
  if (values ?? anyOf) return (values?.map(String) ?? anyOf?.map(typeName) ?? []).join(" | ");
  if (type === "array") return `list of ${typeName(items)}`;
  return properties ? `{${Object.keys(properties).join(", ")}}` : String(type ?? "any");
}

/** Runs a check's examples. Each has a fault, or null if it holds. */
export async function testCheck(
  id: string,
  environment: Environment,
): Promise<{ name: string; fault: string | null }[]> {
  const site = await openWorkingSite(environment);
  const check = checkFor(id, site.files);
  const given = { ...environment, site, pages: [], http: openHttp(environment), today: dayOf(new Date()) };
  const own = CHECKS.includes(check) ? null : await import("../checks/own/run-in-worker.ts");
  const results = [];
  for (const example of (await own?.examplesOf(id, given)) ?? check.examples)
    results.push({ name: example.name, fault: await faultIn(check, example, given) });
  return results;
}
