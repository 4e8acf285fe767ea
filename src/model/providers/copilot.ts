import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ModelSettings } from "../settings.ts";
import { runProgram } from "./program.ts";
import { instructionsWithSchema, type Send } from "./provider.ts";

/** Copilot is an agent, and its token may be able to write. These leave it a model and nothing more. */
const NO_ABILITIES = ["--available-tools=none", "--disable-builtin-mcps", "--no-custom-instructions", "--no-ask-user"];
const ANSWER_ONLY = ["--silent", "--no-color", "--no-auto-update", "--stream=off"];

/** The Copilot CLI on the PATH. It is too large to bundle. */
export function connectCopilot({ id, key, env }: ModelSettings): Send {
  const program = {
    words: ["copilot", ...NO_ABILITIES, ...ANSWER_ONLY, ...(id === "auto" ? [] : [`--model=${id}`])],
    env: { ...env, ...(key && { COPILOT_GITHUB_TOKEN: key }) },
    remedy: "Install the Copilot CLI first: npm install --global @github/copilot",
  };
  return async (request, signal) => {
    // An empty folder, so that it finds none of the repository's hooks, agents or servers.
    const cwd = await mkdtemp(join(tmpdir(), "contenthawk-copilot-"));
    try {
      return await runProgram({ ...program, cwd }, `${instructionsWithSchema(request)}\n\n${request.prompt}\n`, signal);
    } finally {
      await rm(cwd, { recursive: true, force: true, maxRetries: 3 });
    }
  };
}
