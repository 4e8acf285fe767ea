import { resolve } from "node:path";
import * as core from "@actions/core";
import { checkChanges } from "../../api/pr-check.ts";
import { blocks, bullets } from "../../campaign/text/markdown.ts";
import { escapeCode, escapeText } from "../../core/escape.ts";
import { stopSignal } from "../../core/stop-signal.ts";
import { clip, count, oneLine } from "../../core/text.ts";
import { input } from "./job.ts";
import { actionLog as log, loggable } from "./log.ts";

/** Annotations and the job's summary need no token, so this works for a fork. */
export async function prCheck(): Promise<void> {
  const directory = resolve(process.env.GITHUB_WORKSPACE ?? ".");
  const { findings } = await checkChanges(input("base") ?? "HEAD^1", {
    directory,
    env: process.env,
    log,
    signal: stopSignal(),
  });
  core.setOutput("findings", findings.length);
  if (findings.length === 0) return log.info("This pull request breaks nothing.");

  for (const { path, line, problem, suggestion } of findings)
    core.error(loggable(oneLine(`${problem} ${suggestion}`)), { title: "ContentHawk", file: path, startLine: line });
  const verdict = `This pull request breaks ${count(findings.length, "thing")}.`;
  // GitHub shows ten annotations for a step, so the summary has the whole list.
  const items = findings.map(
    ({ path, line, problem }) => `${escapeCode(`${path}:${line}`)}: ${escapeText(clip(problem, 400))}`,
  );
  if (process.env.GITHUB_STEP_SUMMARY)
    await core.summary.addRaw(blocks(`## ${verdict}`, bullets(items, 500_000)), true).write();
  core.setFailed(verdict);
}
