import type { Log } from "../../core/log.ts";
import type { Day } from "../../core/text.ts";
import type { Rule } from "../../house-rules/rule.ts";
import type { Models } from "../../model/models.ts";
import type { Site } from "../../site/site.ts";

/** What the judge and the fixer know of their campaign. */
export interface Brief {
  readonly models: Models;
  readonly site: Site;
  readonly intent: string;
  readonly issuePreferences: string;
  readonly rules: readonly Rule[];
  /** What else the model must know about a page, such as changes to the code that it names. Already marked as data. */
  readonly background?: (path: string) => string;
  readonly today: Day;
  readonly log: Log;
}
