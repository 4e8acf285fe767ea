import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { saveReport } from "../../../api/coverage/save.ts";
import { InputError, messageOf } from "../../../core/errors.ts";
import { decodeText } from "../../../core/files.ts";
import { LIMITS } from "../../../core/limits.ts";
import { count, formatNumber } from "../../../core/text.ts";
import { digestReports, type SourceReport } from "../../../tools/digest/digest.ts";
import { PRESETS } from "../../../tools/digest/presets.ts";
import { readPriorities } from "../../../tools/digest/priorities.ts";
import { tokensIn } from "../../../tools/digest/render.ts";
import type { Output, Shell } from "../command.ts";
import { statOf } from "../stat.ts";

interface Flags {
  readonly input?: string;
  readonly output?: string;
  readonly priorities?: string;
  readonly name: string;
}

export async function runDigest(flags: Flags, { directory, log }: Shell): Promise<Output> {
  if (!flags.input || !flags.output) {
    throw new InputError("digest needs --input, the folder of reports, and --output, the folder for the summary.");
  }
  const priorities = readPriorities(flags.priorities ?? "");
  const path = join(flags.output, flags.name);
  const target = resolve(directory, path);
  const reports = readReports(resolve(directory, flags.input), target);
  const { strategy, markdown, coverage, inputCharacters, parts } = await digestReports(reports, {
    priorities,
    folder: flags.input,
    log,
  });
  saveReport(target, markdown, /^# Consolidated Summary\b/);

  const gaps = coverage.filter(({ items }) => items === 0);
  for (const { file, unreadable } of gaps) log.warn(`Coverage gap: ${file}: ${unreadable ?? "no findings extracted"}.`);
  if (reports.length === 0) log.warn(`No worker output files found in ${flags.input}. Only its .md files are read.`);
  else if (priorities && parts.slice(0, priorities.length).every(({ entries }) => entries.length === 0)) {
    const others = Object.keys(PRESETS).filter((name) => PRESETS[name] !== priorities);
    log.warn(`Nothing matches the priorities "${flags.priorities}". Try one of the presets ${others.join(", ")}.`);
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
