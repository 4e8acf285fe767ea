import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseJson } from "../../core/json.ts";
import { RequestFailed } from "../../http/request-failed.ts";
import type { ModelSettings } from "../settings.ts";
import { runProgram } from "./program.ts";
import type { Send } from "./provider.ts";

/** Copilot is an agent, and its token may be able to write. No tool is called "none", so it is left with no tools. */
const NO_ABILITIES = ["--available-tools=none", "--disable-builtin-mcps", "--no-custom-instructions", "--no-ask-user"];
/** Its plain output is rendered Markdown, which wraps lines and eats asterisks and backslashes even inside JSON. */
const AS_EVENTS = ["--output-format=json", "--stream=off", "--no-auto-update"];

interface SessionEvent {
  readonly type?: string;
  readonly data?: { readonly content?: string; readonly message?: string; readonly statusCode?: number };
}

/** The Copilot CLI on the PATH. It is too large to bundle. */
export function connectCopilot({ id, key, env }: ModelSettings): Send {
  const program = {
    words: ["copilot", ...NO_ABILITIES, ...AS_EVENTS, ...(id === "auto" ? [] : [`--model=${id}`])],
    env: { ...env, COPILOT_ALLOW_ALL: "false", ...(key && { COPILOT_GITHUB_TOKEN: key }) },
    remedy: "Install the Copilot CLI first: npm install --global @github/copilot",
  };
  return async (request, signal) => {
    // An empty folder, so that it finds none of the repository's hooks, agents or servers.
    const cwd = await mkdtemp(join(tmpdir(), "contenthawk-copilot-"));
    try {
      const { output, failure } = await runProgram({ ...program, cwd }, request, signal);
      const events = output.split("\n").map((line): SessionEvent => Object(parseJson(line)));
      const last = (wanted: string): SessionEvent["data"] => events.findLast(({ type }) => type === wanted)?.data;
      const error = last("session.error");
      if (error) throw new RequestFailed(error.statusCode ?? "exited", error.message ?? "");
      if (failure) throw failure;
      return { text: events.some(({ type }) => type) ? (last("assistant.message")?.content ?? "") : output };
    } finally {
      // Windows keeps the folder of a program that is still dying, and an empty folder does no harm.
      await rm(cwd, { recursive: true, force: true }).catch(() => {});
    }
  };
}
