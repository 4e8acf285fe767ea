import spawn from "cross-spawn";
import { messageOf, SystemicError } from "../../core/errors.ts";
import { RequestFailed } from "../../http/request-failed.ts";
import { instructionsWithSchema, type ModelRequest } from "./provider.ts";

const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;
const COMPLAINT_CHARACTERS = 4096;

interface Program {
  readonly words: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly cwd?: string;
  /** What to do if it cannot be started. */
  readonly remedy: string;
}

interface Outcome {
  readonly output: string;
  /** Null if it ended well. */
  readonly failure: RequestFailed | null;
}

/** Pipes a request to a program, with no shell. cross-spawn finds and quotes for the `.cmd` shims of Windows. */
export function runProgram(program: Program, request: ModelRequest, signal: AbortSignal): Promise<Outcome> {
  const [file = "", ...operands] = program.words;
  const input = `${instructionsWithSchema(request)}\n\n${request.prompt}\n`;
  return new Promise((resolve, reject) => {
    const child = spawn(file, operands, {
      cwd: program.cwd,
      env: withoutRunnerSecrets(program.env),
      windowsHide: true,
    });
    const chunks: Buffer[] = [];
    let outputBytes = 0;
    let complaint = "";

    function stop(reason: string): void {
      child.kill();
      // Its own children may hold the pipes open, and would keep this process alive.
      for (const pipe of child.stdio) pipe?.destroy();
      child.unref();
      reject(new RequestFailed("exited", reason));
    }
    const abort = (): void => stop(messageOf(signal.reason));

    signal.addEventListener("abort", abort, { once: true });
    child.stdout?.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      outputBytes += chunk.length;
      if (outputBytes > MAX_OUTPUT_BYTES) stop("it wrote more than any answer takes");
    });
    child.stderr?.on("data", (chunk: Buffer) => {
      complaint = (complaint + chunk).slice(-COMPLAINT_CHARACTERS);
    });
    child.on("error", (error) =>
      reject(new SystemicError(`${file} did not start (${error.message}). ${program.remedy}`)),
    );
    child.on("close", (code, killedBy) => {
      signal.removeEventListener("abort", abort);
      const output = new TextDecoder().decode(Buffer.concat(chunks));
      if (code === 0) return resolve({ output, failure: null });
      const said = ownWords(complaint, input) || ownWords(output.slice(-COMPLAINT_CHARACTERS), input);
      resolve({ output, failure: new RequestFailed("exited", `it ended with ${code ?? killedBy}: ${said}`) });
    });
    // A program that fails early does not read its input. Its exit code tells more than the broken pipe does.
    child.stdin?.on("error", () => {}).end(input);
    if (signal.aborted) abort();
  });
}

/** Some agents echo their prompt, and a page's words must not be taken for the program's. */
function ownWords(text: string, input: string): string {
  return text
    .split(/\r?\n/)
    .filter((line) => !input.includes(line.trim()))
    .join("\n");
}

/** The runner passes an action's inputs, the token that can write among them, and its own tokens this way. */
function withoutRunnerSecrets(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !/^(INPUT_|ACTIONS_.*TOKEN$)/i.test(name)));
}
