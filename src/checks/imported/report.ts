import type { Page, Range } from "../../site/page.ts";
import type { Finding, Severity } from "../finding.ts";

/** Where a tool's complaint is, and what the tool would put there. */
export interface Place extends Range {
  readonly replacement?: string;
}

/** One complaint, as a reader takes it from a tool's output. */
export interface ToolReport {
  /** As the tool wrote it. */
  readonly file: string;
  readonly problem: string;
  readonly suggestion: string;
  readonly severity: Severity;
  readonly sources: readonly string[];
  /** No place at all if the page no longer holds it. Absent if the complaint is about the whole page. */
  readonly locate?: (page: Page) => Place[];
}

/** What tells one occurrence of a quote from the page's others. */
export interface Surroundings {
  readonly before: string;
  readonly after: string;
  /** How closely an occurrence that the tool did not report resembled this one, in characters; -1 if there was none. */
  readonly rival: number;
}

/** Plain JSON, which outlives changes to the page. */
export interface ImportedFinding extends Finding {
  readonly surroundings?: Surroundings;
  /** What the tool would write instead of the quote. */
  readonly replacement?: string;
}
