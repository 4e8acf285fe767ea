import { resolve } from "node:path";
import { type ModelChoice, modelChoice } from "../../../api/environment.ts";
import { DEFAULT_CONFIG } from "../../../config/config.ts";
import { InputError } from "../../../core/errors.ts";
import { escapeLog } from "../../../core/escape.ts";
import { packageFile } from "../../../core/package-files.ts";
import { dayOf } from "../../../core/text.ts";
import { memoryAnswers } from "../../../model/answer-store.ts";
import { openModels, requireModel } from "../../../model/models.ts";
import { readFolder } from "../../../site/folder.ts";
import { openSite } from "../../../site/open-site.ts";
import { readCases } from "../../../tools/eval/cases.ts";
import { evaluate } from "../../../tools/eval/evaluate.ts";
import { scoreOf } from "../../../tools/eval/score.ts";
import { scorecard } from "../../../tools/eval/scorecard.ts";
import type { Output, Shell } from "../command.ts";

interface Flags extends ModelChoice {
  readonly cases?: string;
  readonly concurrency: number;
  readonly judgeOnly?: boolean;
}

export async function runEval(flags: Flags, { directory, env, log, signal }: Shell): Promise<Output> {
  const concurrency = flags.concurrency;
  if (!concurrency) throw new InputError("--concurrency must be at least 1.");
  const folder = flags.cases === undefined ? packageFile("examples/eval") : resolve(directory, flags.cases);
  const site = openSite(readFolder(folder), { config: DEFAULT_CONFIG, history: null, log });
  const cases = readCases(site, folder);
  // No stored answers, which would hide the cost and any change in the model.
  const models = openModels({ ...modelChoice(flags), env, store: memoryAnswers(), signal, log });
  const judge = requireModel(models.judge).name;
  const fixer = flags.judgeOnly ? null : requireModel(models.fixer).name;

  const today = dayOf(new Date());
  const trials = await evaluate(cases, { models, site, fixes: fixer !== null, concurrency, today, log });
  const usage = models.usage();
  const json = { judge, fixer, cases: cases.length, score: scoreOf(trials, usage), usage, trials };
  return { json, text: escapeLog(scorecard(json)), failed: trials.every(({ verdict }) => verdict === "unusable") };
}
