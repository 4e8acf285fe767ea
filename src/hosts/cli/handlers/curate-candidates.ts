// `curate --candidates`: the reduce step alone, from files to a file. It needs no git and no tracker.
import { readFileSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import picomatch from "picomatch";
import { saveReport } from "../../../api/coverage/save.ts";
import { unique } from "../../../core/collections.ts";
import { InputError, messageOf } from "../../../core/errors.ts";
import { type Log, silentLog } from "../../../core/log.ts";
import { type Candidate, readCandidates } from "../../../house-rules/candidate.ts";
import type { Rule } from "../../../house-rules/rule.ts";
import { jsonLines } from "../../../house-rules/rules-file.ts";
import { readFolder } from "../../../site/folder.ts";
import { statOf } from "../stat.ts";

/** Commas separate, except inside a glob's braces. */
export function listOf(flag: string | undefined): string[] {
  return (flag ?? "")
    .split(/\n|,(?![^{]*\})/)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** The file that the rules go to is never a source of candidates. */
export function loadCandidates(globs: string, output: string, directory: string, log: Log): Candidate[] {
  const files = unique(listOf(globs).flatMap((glob) => expand(glob, directory)));
  if (files.includes(output) && readCandidates(readFileSync(output), output, silentLog).length > 0) {
    throw new InputError(`${output} holds candidates, and would be overwritten. Give --output another file.`);
  }
  const sources = files.filter((file) => file !== output);
  if (sources.length === 0) log.warn(`No file matches "${globs}". Paths start from ${directory}.`);
  return sources
    .flatMap((file) => readFile(file, directory, log))
    .map((candidate) => ({
      ...candidate,
      evidence: candidate.evidence.map(({ path, line }) => ({
        path: isAbsolute(path) ? from(directory, path) : path,
        line,
      })),
    }));
}

function from(directory: string, file: string): string {
  return relative(directory, file).replaceAll(sep, "/");
}

function expand(pattern: string, directory: string): string[] {
  const named = statOf(resolve(directory, pattern));
  if (named?.isFile()) return [resolve(directory, pattern)];
  const { base, glob } = named ? { base: pattern, glob: "*.jsonl" } : picomatch.scan(pattern.replaceAll(sep, "/"));
  const folder = resolve(directory, base);
  if (!glob || !statOf(folder)?.isDirectory()) return [];
  const matches = picomatch(glob, { dot: true });
  return readFolder(folder)
    .paths.filter((path) => matches(path))
    .map((path) => resolve(folder, path));
}

function readFile(file: string, directory: string, log: Log): Candidate[] {
  try {
    return readCandidates(readFileSync(file), from(directory, file), log);
  } catch (error) {
    log.warn(`${from(directory, file)} is left out: ${messageOf(error)}.`);
    return [];
  }
}

/** The file is written even with no rules, to show that the step has run. */
export function saveRules(output: string, rules: readonly Rule[]): void {
  saveReport(output, jsonLines(rules), /"scope_globs"/);
}
