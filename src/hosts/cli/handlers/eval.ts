import { resolve } from "node:path";
import { InputError } from "../../../base/errors.ts";
import { inertLog } from "../../../base/inert.ts";
import { dayOf } from "../../../base/text.ts";
import { DEFAULT_CONFIG } from "../../../config/config.ts";
import { readFolder } from "../../../content/folder.ts";
import { openSite } from "../../../content/open-site.ts";
import { readCases } from "../../../findings/eval/cases.ts";
import { evaluate } from "../../../findings/eval/evaluate.ts";
import { scoreOf } from "../../../findings/eval/score.ts";
import { scorecard } from "../../../findings/eval/scorecard.ts";
import { openAssistants, requireModel } from "../../../findings/model/assistants.ts";
import { memoryAnswers } from "../../../model/answer-store.ts";
import { packageFile } from "../../package-files.ts";
import { wholeNumber } from "../../whole-number.ts";
import type { Output, Shell } from "../command.ts";
import { type ModelFlags, modelOptions } from "../model-flags.ts";

interface Flags extends ModelFlags {
  readonly cases?: string;
  readonly concurrency: string;
  readonly judgeOnly?: boolean;
}

export async function runEval(flags: Flags, { directory, env, log, signal }: Shell): Promise<Output> {
  const concurrency = wholeNumber("--concurrency", flags.concurrency);
  if (!concurrency) throw new InputError("--concurrency must be at least 1.");
  const folder = flags.cases === undefined ? packageFile("examples/eval") : resolve(directory, flags.cases);
  const site = openSite(readFolder(folder), { config: DEFAULT_CONFIG, history: null, log });
  const cases = readCases(site, folder);
  // No stored answers, which would hide the cost and any change in the model.
  const assistants = openAssistants({ ...modelOptions(flags), env, store: memoryAnswers(), signal, log });
  const judge = requireModel(assistants.judge).name;
  const fixer = flags.judgeOnly ? null : requireModel(assistants.fixer).name;

  const today = dayOf(new Date());
  const trials = await evaluate(cases, { assistants, site, fixes: fixer !== null, concurrency, today, log });
  const json = { judge, fixer, cases: cases.length, score: scoreOf(trials), usage: assistants.usage(), trials };
  return { json, text: inertLog(scorecard(json)), failed: trials.every(({ verdict }) => verdict === "unusable") };
}
