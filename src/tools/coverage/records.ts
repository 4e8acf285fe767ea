import type { Day } from "../../core/text.ts";

/** What coverage needs to know of a campaign, running or done. */
export interface CampaignRecord {
  readonly label: string;
  readonly intent: string;
  /** The snapshot, which is the evidence for every row. */
  readonly path: string;
  readonly created: Day | null;
  readonly done: boolean;
  readonly rows: readonly RowRecord[];
}

interface RowRecord {
  readonly path: string;
  /** A cancelled row is no audit: nobody looked at its page. */
  readonly state: "pending" | "judged" | "cancelled";
  readonly checked: Day | null;
  /** When its issue was closed. A change up to that day is the fix, and no reason to audit the page again. */
  readonly settled: Day | null;
}

export interface StageRecord {
  readonly stage: string;
  /** Runs that left a trace. A run with nothing to do leaves none. Null if the traces are out of sight. */
  readonly uses: number | null;
  readonly lastUsed: Day | null;
}
