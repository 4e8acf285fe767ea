import { onTestFinished } from "vitest";
import { z } from "zod";
import { modelAuditor } from "../../src/checks/model/auditor.ts";
import type { Brief } from "../../src/checks/model/brief.ts";
import { reportOf } from "../../src/checks/report-of.ts";
import { silentLog } from "../../src/core/log.ts";
import { memoryAnswers } from "../../src/model/answer-store.ts";
import type { Model, Question } from "../../src/model/model.ts";
import { type ModelsOptions, openModels } from "../../src/model/models.ts";
import { serveJson } from "./json-server.ts";
import { serveModel } from "./scripted-model.ts";
import { siteOf } from "./site.ts";

const COLOUR = z.object({ colour: z.string() });
export const BLUE = '{"colour":"blue"}';

export function question(prompt = "The sky?", more: Partial<Question<{ colour: string }>> = {}) {
  return { kind: "colour", instructions: "Name a colour.", prompt, schema: COLOUR, ...more };
}

export function modelsOf(env: NodeJS.ProcessEnv, options: Partial<ModelsOptions> = {}) {
  const { signal } = new AbortController();
  const models = openModels({ env, store: memoryAnswers(), signal, log: silentLog, ...options });
  return {
    ...models,
    ask: (...given: Parameters<typeof question>) => (models.judge as Model).ask(question(...given)),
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
    models: modelsOf({ ...model.env, ...env }),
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
    /** As a campaign does it: the fixer is given the judge's findings. */
    async judgeAndFix(comments: string[] = []) {
      const { findings } = await auditor.judge(page);
      return auditor.fix({ page, report: reportOf(findings), findings, comments });
    },
  };
}
