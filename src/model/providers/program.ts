import spawn from "cross-spawn";
import { messageOf, SystemicError } from "../../base/errors.ts";
import { decodeText } from "../../base/files.ts";
import { RequestFailed } from "../errors.ts";
import type { ModelReply } from "./provider.ts";

const MOST_OUTPUT_BYTES = 16 * 1024 * 1024;

export interface Program {
  readonly words: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly cwd?: string;
  /** What to do if it cannot be started. */
  readonly remedy: string;
}

/** Pipes `input` to a program, with no shell. cross-spawn finds and quotes for the `.cmd` shims of Windows. */
export function runProgram(program: Program, input: string, signal: AbortSignal): Promise<ModelReply> {
  const [file = "", ...operands] = program.words;
  return new Promise((resolve, reject) => {
    const child = spawn(file, operands, {
      cwd: program.cwd,
      env: withoutRunnerSecrets(program.env),
      windowsHide: true,
    });
    const output: Buffer[] = [];
    let outputBytes = 0;
    let complaint = "";

    function stop(): void {
      child.kill();
      // Its own children may hold the pipes open, and would keep this process alive.
      for (const pipe of child.stdio) pipe?.destroy();
      child.unref();
    }
    function abort(): void {
      stop();
      reject(new RequestFailed("exited", messageOf(signal.reason)));
    }

    signal.addEventListener("abort", abort, { once: true });
    child.stdout?.on("data", (chunk: Buffer) => {
      output.push(chunk);
      outputBytes += chunk.length;
      if (outputBytes <= MOST_OUTPUT_BYTES) return;
      stop();
      resolve({ text: "", fault: "was cut off" });
    });
    child.stderr?.on("data", (chunk: Buffer) => {
      complaint = (complaint + chunk).slice(-8192);
    });
    child.on("error", (error) =>
      reject(new SystemicError(`${file} did not start (${error.message}). ${program.remedy}`)),
    );
    child.on("close", (code, killedBy) => {
      signal.removeEventListener("abort", abort);
      const text = decodeText(Buffer.concat(output));
      if (code === 0) resolve({ text });
      else reject(new RequestFailed("exited", `it ended with ${code ?? killedBy}: ${complaint.trim() || text}`));
    });
    // A program that fails early does not read its input. Its exit code tells more than the broken pipe does.
    child.stdin?.on("error", () => {}).end(input);
    if (signal.aborted) abort();
  });
}

/** The runner passes an action's inputs, the token that can write among them, and its own tokens this way. */
function withoutRunnerSecrets(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !/^(INPUT_|ACTIONS_.*TOKEN$)/i.test(name)));
}
