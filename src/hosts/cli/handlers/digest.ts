import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError, messageOf } from "../../../base/errors.ts";
import { decodeText } from "../../../base/files.ts";
import { LIMITS } from "../../../base/limits.ts";
import { count, figure } from "../../../base/text.ts";
import { digestReports, type Report } from "../../../findings/digest/digest.ts";
import { PRESETS } from "../../../findings/digest/presets.ts";
import { readPriorities } from "../../../findings/digest/priorities.ts";
import { tokensIn } from "../../../findings/digest/render.ts";
import { saveReport } from "../../coverage/save.ts";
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
    text: `Wrote ${path} (${strategy}): ${count(reports.length, "file")}, about ${figure(inputTokens)} tokens in and ${figure(outputTokens)} out.`,
  };
}

/** The summary of an earlier run into the same folder is not a report. */
function readReports(folder: string, summary: string): Report[] {
  if (!statOf(folder)?.isDirectory()) {
    throw new InputError(`${folder} is not a folder. Give --input the folder that holds the reports.`);
  }
  return readdirSync(folder)
    .filter((name) => /^[^.].*\.(md|markdown)$/i.test(name) && join(folder, name) !== summary)
    .sort()
    .map((name) => readReport(folder, name));
}

function readReport(folder: string, name: string): Report {
  try {
    const stats = statSync(join(folder, name));
    if (!stats.isFile()) return { name, unreadable: "it is not a file" };
    if (stats.size > LIMITS.pageBytes) return { name, unreadable: `it is over ${figure(LIMITS.pageBytes)} bytes` };
    const text = decodeText(readFileSync(join(folder, name)));
    return text.includes("\0") ? { name, unreadable: "it is not text; save it as UTF-8" } : { name, text };
  } catch (error) {
    return { name, unreadable: messageOf(error).split(",")[0] ?? "" };
  }
}
