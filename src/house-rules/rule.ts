import { HOME_FOLDER } from "../config/config.ts";

export const RULES_PATH = `${HOME_FOLDER}/rules.jsonl`;

/** A decision, which records a choice, or an invariant, which must always hold. */
export type RuleKind = "DEC" | "INV";

/** One line of the rules file, under the names that it has there. */
export interface Rule {
  readonly kind: RuleKind;
  readonly title: string;
  /** Markdown, in three sections: Context, Decision or Invariant, and Why. */
  readonly body: string;
  readonly scope_globs: readonly string[];
  /** `path:line` */
  readonly evidence_files: readonly string[];
  readonly topic_tags: readonly string[];
  /** The ids of the candidates that it was made from. */
  readonly merged_from: readonly string[];
  readonly waives?: readonly Waiver[];
}

/** A finding that a maintainer declined. */
export interface Waiver {
  /** Without one, the waiver holds for every page in its rule's scope. */
  readonly path?: string;
  readonly quote: string;
  readonly problem: string;
}
