import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { Interrupted, PageError, SystemicError } from "../../src/core/errors.ts";
import { splitCommand } from "../../src/model/providers/command.ts";
import { BLUE, modelsOf } from "../support/models.ts";

/** Installs a program as npm does, with a shim for each platform. It records how it was run, then runs `script`. */
function install(name: string, script: string) {
  const folder = mkdtempSync(join(tmpdir(), "contenthawk bin "));
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 10 }));
  const record = join(folder, "run.json");
  writeFileSync(
    join(folder, name),
    `#!/usr/bin/env node
    const fs = require("node:fs"), input = fs.readFileSync(0, "utf8");
    const run = { input, words: process.argv.slice(2), env: process.env, files: fs.readdirSync(".") };
    fs.writeFileSync(${JSON.stringify(record)}, JSON.stringify(run));
    ${script}`,
    { mode: 0o755 },
  );
  writeFileSync(join(folder, `${name}.cmd`), `@node "%~dp0${name}" %*\r\n`);
  const PATH = [folder, dirname(process.execPath)].join(delimiter);
  return { folder, env: { PATH }, run: () => JSON.parse(readFileSync(record, "utf8")) };
}

const print = (text: string) => `console.log(${JSON.stringify(text)});`;

describe("command", () => {
  test.each([
    ["llm -m small", ["llm", "-m", "small"]],
    ['"C:\\Program Files\\llm.exe" --system="be brief"', ["C:\\Program Files\\llm.exe", "--system=be brief"]],
    ["agent --tools '' $HOME;ls", ["agent", "--tools", "", "$HOME;ls"]],
  ])("splits %s", (command, words) => {
    expect(splitCommand(command)).toEqual(words);
  });

  test("pipes a prompt too long for an argument, and keeps the runner's tokens back", async () => {
    const { env, run } = install("agent", print(`\ufeff${BLUE}`));
    const runner = { INPUT_GITHUB_TOKEN: "writes", ACTIONS_RUNTIME_TOKEN: "runs", OWN_KEY: "kept" };
    const { ask, usage } = modelsOf({ ...env, ...runner }, { model: 'command:agent -p "two words"' });
    expect(await ask("é".repeat(200_000))).toEqual({ colour: "blue" });
    expect(run().words).toEqual(["-p", "two words"]);
    expect(run().input).toMatch(/^Name a colour\..*"required":\["colour"\]/s);
    expect(run().input.endsWith(`\n${"é".repeat(200_000)}\n`)).toBe(true);
    expect(Object.keys(run().env).filter((name) => name in runner)).toEqual(["OWN_KEY"]);
    expect(usage().inputTokens).toBeGreaterThan(100_000);
  });

  test("takes an unquoted path with spaces", async () => {
    const { env, folder } = install("agent", print(BLUE));
    expect(await modelsOf(env, { model: `command:${join(folder, "agent")}` }).ask()).toEqual({ colour: "blue" });
  });

  test.each([
    ["agent", 'console.error("Crashed"); process.exit(3)', PageError, /ended with 3: Crashed/],
    ["agent", 'console.error(input + "Crashed"); process.exit(3)', PageError, /ended with 3: Crashed/],
    ["agent", 'console.log("Not logged in"); process.exit(1)', SystemicError, /Sign the program in/],
    ["agent", "process.stdout.write(Buffer.alloc(20e6))", PageError, /wrote more/],
    ["absent", "", SystemicError, /absent did not start/],
  ])("%s that runs %j", async (name, script, kind, words) => {
    const { ask } = modelsOf(install("agent", script).env, { model: `command:${name}` });
    const error = await ask("A page about an invalid API key").catch((thrown) => thrown);
    expect(error).toBeInstanceOf(kind);
    expect(error.message).toMatch(words);
  });

  test("is stopped by the signal", async () => {
    const { env } = install("agent", "setTimeout(() => {}, 60_000)");
    const { ask } = modelsOf(env, { model: "command:agent", signal: AbortSignal.timeout(300) });
    await expect(ask()).rejects.toThrow(Interrupted);
  }, 30_000);
});

describe("copilot", () => {
  const event = (type: string, data: object) => print(JSON.stringify({ type, data }));

  test("runs with no tools in an empty folder, on the job's token, and its answer is read from its events", async () => {
    const script =
      event("user.message", { content: "Hi" }) + event("assistant.message", { content: BLUE }) + event("result", {});
    const { env, run } = install("copilot", script);
    const { ask } = modelsOf({ ...env, INPUT_GITHUB_TOKEN: "job", COPILOT_ALLOW_ALL: "true" }, { model: "copilot:m" });
    expect(await ask()).toEqual({ colour: "blue" });
    expect(run()).toMatchObject({ files: [], env: { COPILOT_GITHUB_TOKEN: "job", COPILOT_ALLOW_ALL: "false" } });
    expect(run().words).toEqual(
      expect.arrayContaining(["--available-tools=none", "--disable-builtin-mcps", "--model=m"]),
    );
  });

  test.each([
    [
      `${event("session.error", { message: "Forbidden", statusCode: 403 })} process.exitCode = 1`,
      /copilot-requests: write.*policy/,
    ],
    ['console.error("Error: No authentication information found."); process.exit(1)', /copilot login/],
    [`console.error('Model "m" from --model flag is not available.'); process.exit(1)`, /retired or unknown/],
  ])("names the remedy after %s", async (script, words) => {
    await expect(modelsOf(install("copilot", script).env, { model: "copilot:m" }).ask()).rejects.toThrow(words);
  });

  test("says how to install it", async () => {
    const { folder } = install("other", "");
    await expect(modelsOf({ PATH: folder }, { model: "copilot" }).ask()).rejects.toThrow("@github/copilot");
  });
});
