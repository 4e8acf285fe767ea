import type { Definition } from "../../code/definitions.ts";
import type { Commit } from "../../code/patch.ts";

/** How the code lost a name or a file. */
export interface Removal extends Partial<Definition> {
  /** Null if it is not committed yet. */
  readonly commit: Commit | null;
  /** The file that defined the name. */
  readonly definedIn?: string;
  /** The place and the lines of the change. */
  readonly change: string;
  /** What it is called now, if that is beyond doubt. */
  readonly renamedTo?: string;
  /** Why it may exist after all. */
  readonly doubt?: string;
}
