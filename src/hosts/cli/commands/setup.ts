import type { Command } from "../command.ts";
import { DRY_RUN_FLAG, MODEL_FLAGS } from "./flags.ts";

export const init: Command = {
  usage: "init",
  summary: "Set this repository up for GitHub, or upgrade it and keep your edits",
  flags: [
    ["-y, --yes", "ask nothing"],
    ["--from <owner/repo@ref>", 'refer to the actions there ("copy", the default, copies them in)'],
    ["--model <provider:id>", 'the workflows\' model, "copilot" or "none"'],
    ["--branch <name>", "the default branch (default: as git knows it)"],
    ["--shards <number>", "judge pages in this many jobs at once"],
    ["--app-token", "write as a GitHub App, so that CI runs on the PRs"],
    ["--no-app-token", "write with the job's own token"],
    ["--pr-check", "add a workflow that marks what each pull request breaks"],
    ["--no-pr-check", "do without that workflow"],
    DRY_RUN_FLAG,
  ],
  load: async () => (await import("../handlers/init.ts")).runInit,
};

export const doctor: Command = {
  usage: "doctor",
  summary: "Check git, the settings, the workflows, the model and search",
  flags: [
    ["--repo <owner/name>", "also check GitHub, with the token in GITHUB_TOKEN"],
    ...MODEL_FLAGS.filter(([usage]) => usage.startsWith("--model")),
  ],
  load: async () => (await import("../handlers/doctor.ts")).runDoctor,
};
