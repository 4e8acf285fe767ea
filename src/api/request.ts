import { resolve } from "node:path";
import { stockIntent } from "../checks/imported/list.ts";
import { titleOf } from "../checks/registry.ts";
import { InputError } from "../core/errors.ts";
import { parseJson, parseRecord } from "../core/json.ts";
import { writeGlobs, writeSpec } from "../plan/choices.ts";
import type { Inputs } from "../plan/plan.ts";
import type { DetectiveInput } from "../stages/detective.ts";
import type { Environment } from "./environment.ts";
import type { CampaignRequest } from "./library/types.ts";

/** Options as people type them: each a `KEY=VALUE`, whose value is JSON if it parses and text otherwise, or a JSON object. */
export function readOptions(typed: readonly string[] = []): Record<string, unknown> | undefined {
  const entries = typed.flatMap((text) => {
    const [, key, value = ""] = /^\s*([\w.-]+)\s*=(.*)$/s.exec(text) ?? [];
    const parsed = parseJson(value);
    // 1.10 is a version, and would lose its zero as a number.
    const isText = parsed === undefined || (typeof parsed === "number" && String(parsed) !== value.trim());
    const given = key === undefined ? parseRecord(text) : { [key]: isText ? value : parsed };
    if (!given) throw new InputError(`The option "${text}" has no value. Give it as KEY=VALUE.`);
    return Object.entries(given);
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Whether it asks for a new campaign, and not only for the running ones to go on. */
export function startsCampaign(request: CampaignRequest): boolean {
  const parts = [
    "intent",
    "check",
    "options",
    "findings",
    "scope",
    "include",
    "exclude",
    "priority",
    "issues",
    "prs",
    "codeSince",
    "every",
  ] as const;
  return parts.some((part) => request[part] !== undefined);
}

/** Sentences, flags, action inputs and files all become these inputs. */
export async function campaignInput(
  request: CampaignRequest,
  { directory, log }: Pick<Environment, "directory" | "log">,
): Promise<DetectiveInput & Inputs> {
  const { check, options, scope = "", priority = "", issues = "", prs = "", label, findings: file } = request;
  if (options && !check) throw new InputError('Options belong to a check. Name one, from "contenthawk checks".');
  const spec = check ? { ...options, kind: check } : null;
  const intent =
    request.intent?.trim() ||
    (spec && titleOf(spec)) ||
    (file && stockIntent(file)) ||
    (request.codeSince && "Bring the docs in line with the code");
  if (!intent) throw new InputError(`Say what to look for, as in: --intent 'Replace "Azure AD" with "Entra ID"'.`);

  const choices = {
    ...(spec && writeSpec(spec)),
    include: writeGlobs(request.include),
    exclude: writeGlobs(request.exclude),
  };
  const inputs = {
    intent,
    scope,
    priority,
    issuePreferences: issues,
    prPreferences: prs,
    label,
    codeSince: request.codeSince,
    ...choices,
  };
  if (!file) return inputs;
  const { readFindings } = await import("../checks/imported/read.ts");
  return { ...inputs, findings: (site) => readFindings(resolve(directory, file), site, { directory, log }) };
}
