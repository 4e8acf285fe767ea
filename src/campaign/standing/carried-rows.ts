import type { Day } from "../../core/text.ts";
import type { Code } from "../../forge/forge.ts";
import { isSameInput } from "../../plan/choices.ts";
import type { Inputs } from "../../plan/plan.ts";
import { type Row, skipped, wasJudged } from "../snapshot/row.ts";
import { inputsOf } from "../snapshot/snapshot.ts";
import { type DueCampaign, hasElapsed } from "./due.ts";

const DEFAULT_RECHECK = "6 months";
/** The notes of rows that were skipped with no verdict. */
const UNJUDGED = /^(outside|removed|not read)/;

/** Those of the rows for which the previous run's verdict still holds. Each keeps its day, so that it ages from run to run. */
export async function carriedRows(
  code: Code,
  { previous, definition }: DueCampaign,
  rows: readonly Row[],
  { inputs, commit, today }: { inputs: Inputs; commit: string; today: Day },
): Promise<Row[]> {
  const since = previous?.fields.commit;
  if (!previous || !since || !isSameInput("intent", inputsOf(previous.fields), inputs)) return [];
  if ((await code.mergeBase(since, commit)) !== since) return [];

  const changed = new Set((await code.changes(since, commit)).map(({ path }) => path));
  const holds = (row: Row): boolean =>
    wasJudged(row) &&
    !UNJUDGED.test(row.result.note) &&
    !changed.has(row.path) &&
    /^\d{4}-\d\d-\d\d$/.test(row.checked) &&
    !hasElapsed(definition.recheck ?? DEFAULT_RECHECK, row.checked, today);
  const result = skipped("unchanged since it was judged");
  const days = new Map(previous.rows.filter(holds).map(({ path, checked }) => [path, checked]));
  return rows.flatMap((row) => {
    const checked = days.get(row.path);
    return checked ? { ...row, checked, result } : [];
  });
}
