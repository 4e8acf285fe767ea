import type { Git } from "../../git/git.ts";
import type { Api } from "./api.ts";
import type { Objects } from "./objects.ts";
import type { Trees } from "./trees.ts";

/** What the parts that read and write git data share. */
export interface Store {
  readonly api: Api;
  readonly objects: Objects;
  readonly trees: Trees;
  /** Opened at its top, as GitHub's paths start there. */
  readonly checkout: Git | null;
}
