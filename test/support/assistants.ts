import { onTestFinished } from "vitest";
import { z } from "zod";
import { silentLog } from "../../src/base/log.ts";
import { type AssistantOptions, openAssistants } from "../../src/findings/model/assistants.ts";
import { modelAuditor } from "../../src/findings/model/auditor.ts";
import type { Brief } from "../../src/findings/model/brief.ts";
import { memoryAnswers } from "../../src/model/answer-store.ts";
import type { Model, Question } from "../../src/model/model.ts";
import { serveJson } from "./json-server.ts";
import { serveModel } from "./scripted-model.ts";
import { siteOf } from "./site.ts";

const COLOUR = z.object({ colour: z.string() });
export const BLUE = '{"colour":"blue"}';

export function question(prompt = "The sky?", more: Partial<Question<{ colour: string }>> = {}) {
  return { kind: "colour", instructions: "Name a colour.", prompt, schema: COLOUR, ...more };
}

export function assistantsOf(env: NodeJS.ProcessEnv, options: Partial<AssistantOptions> = {}) {
  const { signal } = new AbortController();
  const assistants = openAssistants({ env, store: memoryAnswers(), signal, log: silentLog, ...options });
  return {
    ...assistants,
    ask: (...given: Parameters<typeof question>) => (assistants.judge as Model).ask(question(...given)),
  };
}

/** A server that lasts as long as the test. */
export async function serve(handle: Parameters<typeof serveJson>[0]) {
  const server = await serveJson(handle);
  onTestFinished(server.close);
  return { ...server, env: { CONTENTHAWK_MODEL: "openai-compatible:m", CONTENTHAWK_MODEL_URL: server.url } };
}

export async function scriptedModel() {
  const model = await serveModel();
  onTestFinished(model.close);
  return model;
}

/** The scripted model as the auditor of one page. */
export async function auditOf(text: string, options: Partial<Brief> & { path?: string; env?: NodeJS.ProcessEnv } = {}) {
  const { path = "docs/topic-1.md", env, ...more } = options;
  const model = await scriptedModel();
  const site = siteOf({ [path]: text, "docs/other.md": "# Other\n" });
  const warnings: string[] = [];
  const auditor = modelAuditor({
    assistants: assistantsOf({ ...model.env, ...env }),
    site,
    intent: "Update old advice",
    issuePreferences: "",
    rules: [],
    today: "2026-03-05",
    log: { ...silentLog, warn: (message) => warnings.push(message) },
    ...more,
  });
  const page = site.page(path);
  return {
    model,
    site,
    warnings,
    judge: () => auditor.judge(page),
    fix: (comments: string[] = []) => auditor.fix({ page, report: "It names an old browser.", comments }),
  };
}
