import type { Stage } from "../campaign/names.ts";
import type { Step } from "../campaign/next.ts";
import type { Finding } from "../checks/finding.ts";
import type { Item } from "../forge/forge.ts";
import type { Usage } from "../model/model.ts";

/** One thing that a stage did, or one reason why it did nothing. */
export interface Action {
  readonly label: string;
  readonly action: "filed" | "opened" | "updated" | "closed" | "handed-over" | "recorded" | "idle";
  /** Plain text, which may hold a page's or a model's words. */
  readonly detail: string;
  readonly item?: Pick<Item, "kind" | "number" | "url">;
}

export interface StageReport {
  readonly stage: Stage | "steer";
  readonly dryRun: boolean;
  readonly deeds: readonly Action[];
  /** Of the issues that it filed. */
  readonly findings: readonly Pick<Finding, "path" | "problem" | "severity">[];
  /** The run fails if there are any. */
  readonly failures: readonly string[];
  /** The budget, deadline or signal that ended it early. */
  readonly stopped: string | null;
  readonly usage: Usage;
  /** Where the campaigns stand afterwards. */
  readonly next: readonly Step[];
}

export function madeProgress({ deeds }: Pick<StageReport, "deeds">): boolean {
  return deeds.some(({ action }) => action !== "idle");
}
