import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { answersOnDisk } from "../../../api/answers-on-disk.ts";
import { saveReport } from "../../../api/coverage/save.ts";
import { type ModelChoice, modelChoice } from "../../../api/environment.ts";
import { InputError, messageOf } from "../../../core/errors.ts";
import { decodeText } from "../../../core/files.ts";
import { LIMITS } from "../../../core/limits.ts";
import { count, formatNumber } from "../../../core/text.ts";
import { openModels } from "../../../model/models.ts";
import { digestReports, type SourceReport } from "../../../tools/digest/digest.ts";
import { PRESETS } from "../../../tools/digest/presets.ts";
import { readPriorities } from "../../../tools/digest/priorities.ts";
import { tokensIn } from "../../../tools/digest/strategy.ts";
import type { Output, Shell } from "../command.ts";
import { statOf } from "../stat.ts";

interface Flags extends ModelChoice {
  readonly input?: string;
  readonly output?: string;
  readonly priorities?: string;
  readonly name: string;
}

export async function runDigest(flags: Flags, shell: Shell): Promise<Output> {
  const { directory, log } = shell;
  if (!flags.input || !flags.output) {
    throw new InputError("digest needs --input, the folder of reports, and --output, the folder for the summary.");
  }
  const priorities = readPriorities(flags.priorities ?? "");
  const path = join(flags.output, flags.name);
  const target = resolve(directory, path);
  const reports = readReports(resolve(directory, flags.input), target);
  const { strategy, markdown, coverage, inputCharacters, entries } = await digestReports(reports, {
    priorities,
    folder: flags.input,
    model: openModels({ ...shell, ...modelChoice(flags), store: answersOnDisk(null, shell.env) }).judge,
    log,
  });
  saveReport(target, markdown, /^# Consolidated Summary\b/);

  const gaps = coverage.filter(({ items }) => items === 0);
  for (const { file, unreadable } of gaps) log.warn(`Coverage gap: ${file}: ${unreadable ?? "no findings extracted"}.`);
  if (reports.length === 0) log.warn(`No worker output files found in ${flags.input}. Only its .md files are read.`);
  else if (priorities && entries.every(({ priority }) => !priority)) {
    const isPreset = Object.values(PRESETS).includes(priorities);
    const remedy = isPreset
      ? "With --model, items need no labels to be ranked."
      : `Use words that the reports use, or one of the presets ${Object.keys(PRESETS).join(", ")}.`;
    log.warn(`No item fits the priorities "${flags.priorities}", so each report keeps its own outline. ${remedy}`);
  }
  const [inputTokens, outputTokens] = [tokensIn(inputCharacters), tokensIn(markdown.length)];
  return {
    json: { path, strategy, inputTokens, outputTokens, coverage, gaps: gaps.map(({ file }) => file) },
    text: `Wrote ${path} (${strategy}): ${count(reports.length, "file")}, about ${formatNumber(inputTokens)} tokens in and ${formatNumber(outputTokens)} out.`,
  };
}

/** The summary of an earlier run into the same folder is not a report. */
function readReports(folder: string, summary: string): SourceReport[] {
  if (!statOf(folder)?.isDirectory()) {
    throw new InputError(`${folder} is not a folder. Give --input the folder that holds the reports.`);
  }
  return readdirSync(folder)
    .filter((name) => /^[^.].*\.(md|markdown)$/i.test(name) && join(folder, name) !== summary)
    .sort()
    .map((name) => readReport(folder, name));
}

function readReport(folder: string, name: string): SourceReport {
  try {
    const stats = statSync(join(folder, name));
    if (!stats.isFile()) return { name, unreadable: "it is not a file" };
    if (stats.size > LIMITS.pageBytes)
      return { name, unreadable: `it is over ${formatNumber(LIMITS.pageBytes)} bytes` };
    const text = decodeText(readFileSync(join(folder, name)), name);
    return text.includes("\0") ? { name, unreadable: "it is not text; save it as UTF-8" } : { name, text };
  } catch (error) {
    return { name, unreadable: messageOf(error).split(",")[0] ?? "" };
  }
}
