import type { Log } from "../../base/log.ts";
import type { Day } from "../../base/text.ts";
import type { Site } from "../../content/site.ts";
import type { Rule } from "../../rules/rule.ts";
import type { Assistants } from "./assistants.ts";

/** What the judge and the fixer know of their campaign. */
export interface Brief {
  readonly assistants: Assistants;
  readonly site: Site;
  readonly intent: string;
  readonly issuePreferences: string;
  readonly rules: readonly Rule[];
  readonly today: Day;
  readonly log: Log;
}
