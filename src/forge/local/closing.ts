// Each of these needs the lock.
import type { CloseReason } from "../forge.ts";
import { closedBy } from "./body.ts";
import type { ItemRecord, PullRecord } from "./records.ts";
import type { Workspace } from "./workspace.ts";

export function closed<T extends ItemRecord>(record: T, reason: CloseReason, now: string): T {
  if (record.state === "merged") return record;
  return { ...record, state: "closed", reason: record.pull ? null : reason, closedAt: record.closedAt ?? now };
}

/** The PR is saved last: while it is open, the next reader notices the merge and does the rest. */
export function recordMerge({ store, now }: Workspace, record: PullRecord): void {
  const closedAt = now();
  for (const issue of closedBy(record.body).map(store.item)) {
    if (issue?.state === "open" && !issue.pull) store.save(closed(issue, "completed", closedAt));
  }
  store.save({ ...record, state: "merged", closedAt });
}
