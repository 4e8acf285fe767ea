import type { Change } from "../site/changes.ts";
import type { Field } from "../site/fields.ts";
import type { Edit, Page } from "../site/page.ts";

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
  /** These come from a check: see `Problem`. */
  readonly cause?: string;
  readonly evidence?: string;
  readonly notes?: readonly string[];
  readonly edits?: readonly Edit[];
  readonly changes?: readonly Change[];
  readonly forModel?: ModelGuidance;
}

/** What a check says about a model's fix of one of its findings. */
export interface ModelGuidance {
  /** Why no model is asked, as no edit of this page from this report can mend it. */
  readonly refusal?: string;
  /** The first sentence of the fix's explanation, and so the title of its PR. */
  readonly title?: string;
  /** The edits may belong anywhere, so a long page is shown in all its parts. */
  readonly needsWholePage?: boolean;
  /** A line for the end of the commit's message. */
  readonly trailer?: string;
  /** Front matter that code sets once the model has mended the page. */
  readonly fields?: readonly Field[];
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
  /** The findings behind the report, where they are known. Their lines and edits are those of `page`. */
  readonly findings?: readonly Finding[];
  /** What maintainers wrote on the issue, oldest first. */
  readonly comments: readonly string[];
}

export type Fix =
  | {
      readonly kind: "edited";
      /** The whole page after the edits, verified. */
      readonly text: string;
      /** Changes to other files, or the page's own rename or deletion. */
      readonly changes?: readonly Change[];
      readonly explanation: string;
      /** A model wrote some of it. Any other fix is mechanical, and is no sign that the page was reviewed. */
      readonly byModel?: boolean;
      /** What a reviewer of the fix must know, as plain text. The PR shows each in full. */
      readonly notes?: readonly string[];
      /** Lines for the end of the commit's message. */
      readonly trailers?: readonly string[];
      /** Why a reviewer should look closely, though the fix is allowed. */
      readonly risks?: readonly string[];
      /** False if findings remain that need a person, so that the fix must not close its issue. */
      readonly complete: boolean;
    }
  | { readonly kind: "needs_human"; readonly reason: string };

export interface Traits {
  /** Its findings can carry their fix. Any other check only reports, unless a fix is asked for. */
  readonly fixes?: boolean;
  /** It waits on the network, so pages are worked on side by side. */
  readonly concurrent?: boolean;
  /** It spends money or requests, so `health` leaves it out, and an unchanged page is not judged twice. */
  readonly costly?: boolean;
  /** It reads git's past, so an action that checked out one commit fetches the rest. */
  readonly history?: boolean;
  /** What it finds is no fault on most sites, so `health` leaves it out. */
  readonly onRequest?: boolean;
}

/** Judges and fixes pages for one intent, by a built-in check or by a model. An error is never a verdict. */
export interface Auditor {
  readonly traits: Pick<Traits, "concurrent" | "costly"> & {
    /** A fix may be a model's: it is paid for, and it takes the maintainers' comments into account. */
    readonly fixesByModel?: boolean;
  };
  /** How many things it has been unable to check so far, by their kind. */
  readonly notChecked?: ReadonlyMap<string, number>;
  judge(page: Page): Promise<Verdict>;
  fix(request: FixRequest): Promise<Fix>;
}
