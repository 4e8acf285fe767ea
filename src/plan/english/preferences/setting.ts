import type { Cursor } from "../../../grammar/cursor.ts";
import type { PreferenceInput, Preferences } from "../../plan.ts";
import type { FindTemplate } from "./templates.ts";

export interface Setting {
  readonly sets: Partial<Preferences>;
  readonly note?: string;
  /** Why the phrase, though understood, cannot be followed. */
  readonly fault?: string;
  /** It holds even among words that only guide the judge. */
  readonly isPlain?: boolean;
}

export interface PreferenceContext {
  readonly input: PreferenceInput;
  readonly findTemplate: FindTemplate;
}

/** Reads one setting at the cursor, or gives null. */
export type Rule = (cursor: Cursor, context: PreferenceContext) => Setting | null;

export const PRS = ["pr|prs|pull-request|pull-requests|mr|mrs", "pull|merge request|requests"];
export const FOLDER = "folder|folders|directory|directories|dir|section|sections";
export const ISSUES = "issue|issues|ticket|tickets";

/** A pattern for each way to say PR, where `PR` stands. */
export function withPrs(...patterns: readonly string[]): string[] {
  return patterns.flatMap((pattern) => PRS.map((pr) => pattern.replace("PR", pr)));
}
