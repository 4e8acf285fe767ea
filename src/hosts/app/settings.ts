import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { InputError, messageOf } from "../../core/errors.ts";
import { decodeText } from "../../core/files.ts";
import { baseUrlOf } from "../../forge/github/base-url.ts";
import { writeIntervalOf } from "../../forge/github/pacer.ts";

export const ENV_FILE = ".env";

const DEFAULT_SWEEP_MINUTES = 15;
const LONGEST_SWEEP_MINUTES = 24 * 60;
/** Merging a fix sends a push, a closed PR and a closed issue for each page, all within about this. */
const BURST_MS = 1000;

export interface Address {
  readonly host: string;
  readonly port: number;
}

export interface Settings {
  readonly address: Address;
  readonly apiUrl: string;
  readonly sweepMs: number;
  /** How long a webhook's work waits for others of its repository. */
  readonly burstMs: number;
  readonly writeIntervalMs: number;
}

/** The environment over the folder's `.env`, without the variables that are blank. */
export function environmentIn(directory: string, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const path = join(directory, ENV_FILE);
  const saved = existsSync(path) ? parseEnv(readText(path, ENV_FILE).replace(/\r\n?/g, "\n")) : {};
  const entries = [saved, env].flatMap((source) => Object.entries<string | undefined>({ ...source }));
  return Object.fromEntries(entries.flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : [])));
}

export function readText(path: string, setting: string): string {
  try {
    return decodeText(readFileSync(path), path);
  } catch (error) {
    throw new InputError(`${setting} cannot be read (${messageOf(error)}). Check its path and its permissions.`);
  }
}

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const enterprise = env.GHE_HOST && `${env.GHE_PROTOCOL ?? "https"}://${env.GHE_HOST}/api/v3`;
  return {
    address: { host: env.HOST ?? "localhost", port: portOf(env.PORT ?? "3000") },
    apiUrl: baseUrlOf(env.GITHUB_API_URL || enterprise),
    sweepMs: sweepMinutesOf(env.CONTENTHAWK_SWEEP_MINUTES) * 60_000,
    burstMs: BURST_MS,
    writeIntervalMs: writeIntervalOf(env),
  };
}

function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InputError(`PORT is "${text}". Give a number up to 65535.`);
}

function sweepMinutesOf(text = String(DEFAULT_SWEEP_MINUTES)): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number(text) <= LONGEST_SWEEP_MINUTES) return Number(text);
  throw new InputError(`CONTENTHAWK_SWEEP_MINUTES is "${text}". Give minutes above 0, up to ${LONGEST_SWEEP_MINUTES}.`);
}
