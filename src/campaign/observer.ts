import type { Log } from "../core/log.ts";
import type { Forge } from "../forge/forge.ts";

export interface Observer {
  readonly forge: Forge;
  readonly log: Log;
}
