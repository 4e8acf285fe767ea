import { CommanderError, Command as Parser } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import type { Command } from "./command.ts";
import { COMMANDS } from "./commands/index.ts";

const EXAMPLES = `
Try:
  contenthawk health
  contenthawk preview --intent 'Fix broken links' --scope docs
  contenthawk run --intent 'Replace "Azure AD" with "Entra ID"' --merge`;

/** Returns the exit code: 0 if done or there was nothing to do, 1 if it failed, 2 for bad input. */
export async function runProgram(args: readonly string[]): Promise<number> {
  let exitCode = 0;
  const program = new Parser("contenthawk")
    .description(manifest.description)
    .version(manifest.version)
    .option("-C <directory>", "work in this folder")
    .option("--json", "print the result as JSON")
    .configureHelp({ showGlobalOptions: true })
    .addHelpText("after", EXAMPLES)
    .helpCommand(false)
    .exitOverride();

  for (const [heading, commands] of Object.entries(COMMANDS)) {
    for (const command of commands) {
      const parser = declare(program, command).helpGroup(`${heading}:`);
      parser.action(async () => {
        exitCode = await (await import("./execute.ts")).execute(command, flagsOf(parser));
      });
    }
  }

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? 0 : 2;
  }
}

function declare(program: Parser, { usage, summary, flags = [] }: Command): Parser {
  const parser = program.command(usage).description(summary);
  for (const [flag, help, fallback] of flags) {
    // Commander's own lists would take every word that follows the flag.
    if (flag.endsWith("...>"))
      parser.option(flag.replace("...", ""), help, (value, all: string[] = []) => [...all, value]);
    else parser.option(flag, help, fallback);
  }
  return parser;
}

function flagsOf(parser: Parser): Record<string, unknown> {
  const operands = parser.registeredArguments.map((operand, position) => [
    operand.name(),
    parser.processedArgs[position],
  ]);
  return { ...parser.optsWithGlobals(), ...Object.fromEntries(operands) };
}
