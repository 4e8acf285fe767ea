import { InputError } from "../../../core/errors.ts";
import { startApp } from "../../app/app.ts";
import { readCredentials } from "../../app/credentials.ts";
import { orWhenNpmStops } from "../../app/npm-signal.ts";
import { environmentIn, readSettings } from "../../app/settings.ts";
import type { Shell } from "../command.ts";

const LAST_REQUESTS_MS = 1000;

export async function runServe(flags: { register?: string; org?: string }, given: Shell): Promise<undefined> {
  const shell = { ...given, signal: orWhenNpmStops(given.signal, given.env) };
  const { directory, log, signal } = shell;
  if (flags.register !== undefined) await registerFirst(flags.register, flags.org, shell);
  else if (flags.org !== undefined) throw new InputError("--org goes with --register. Add that, or leave it out.");

  if (!signal.aborted) {
    const env = environmentIn(directory, shell.env);
    const app = await startApp({ ...readCredentials(env, directory), ...readSettings(env) }, log, signal);
    await app.stopped;
  }
  log.info("Stopped.");
  // A request that GitHub is not answering would keep the process until it was killed.
  setTimeout(() => process.exit(), LAST_REQUESTS_MS).unref();
}

async function registerFirst(publicUrl: string, organisation: string | undefined, shell: Shell): Promise<void> {
  const env = environmentIn(shell.directory, shell.env);
  const taken = ["APP_ID", "PRIVATE_KEY", "WEBHOOK_SECRET"].find((name) => env[name]);
  if (taken)
    throw new InputError(`${taken} is set already. Leave --register out, or unset it to register another App.`);
  const { register } = await import("../../app/register.ts");
  await register({ ...readSettings(env), publicUrl, organisation: organisation ?? env.GH_ORG }, shell);
}
