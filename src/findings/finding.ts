import type { Edit, Page } from "../content/page.ts";

export type Severity = "blocker" | "warning" | "suggestion";

export interface Finding {
  readonly path: string;
  /** Counted from 1. */
  readonly line: number;
  /** The page's own words. Empty when the finding is about something that the page lacks. */
  readonly quote: string;
  readonly problem: string;
  readonly suggestion: string;
  readonly severity: Severity;
  readonly sources: readonly string[];
  /** The repair, where a built-in check knows it. */
  readonly edits?: readonly Edit[];
}

export interface Verdict {
  readonly kind: "clean" | "needs_action" | "unsure";
  /** About ten words: an issue's title, or the reason that a row was skipped. May be empty for a clean page. */
  readonly summary: string;
  /** At least one if the page needs action, and none otherwise. */
  readonly findings: readonly Finding[];
}

export interface FixRequest {
  readonly page: Page;
  /** What is wrong, in words: the text, or the findings of a fresh verdict. */
  readonly report: string;
  /** What maintainers wrote on the issue, oldest first. */
  readonly comments: readonly string[];
}

export type Fix =
  | {
      readonly kind: "edited";
      /** The whole page after the edits, verified. */
      readonly text: string;
      readonly explanation: string;
      /** False if findings remain that need a person, so that the fix must not close its issue. */
      readonly complete: boolean;
    }
  | { readonly kind: "needs_human"; readonly reason: string };

/** Judges and fixes pages for one intent, by a built-in check or by a model. An error is never a verdict. */
export interface Auditor {
  readonly usesModel: boolean;
  judge(page: Page): Promise<Verdict>;
  fix(request: FixRequest): Promise<Fix>;
}
