import type { Log } from "../core/log.ts";
import { type Config, DEFAULT_CONFIG } from "./config.ts";

/** The settings in a configuration file's bytes, or the defaults if there is no file. Throws `InputError`. */
export async function readConfig(bytes: Buffer | null, log: Log): Promise<Config> {
  if (bytes === null) return DEFAULT_CONFIG;
  // Most repositories have no file, and need not wait for zod and yaml to load.
  const { parseConfig } = await import("./parse-config.ts");
  return parseConfig(bytes, log);
}
