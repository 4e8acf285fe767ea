import type { Log } from "../../core/log.ts";
import type { Git } from "../../git/git.ts";
import type { Landings } from "./landing.ts";
import type { Store } from "./store.ts";

/** What the parts of the local forge share. */
export interface Workspace {
  readonly git: Git;
  readonly store: Store;
  readonly landings: Landings;
  readonly log: Log;
  /** In ISO 8601. */
  now(): string;
}
