import assert from "node:assert/strict";
import { committedCopy } from "../generate-site.ts";
import { contenthawk, race, time } from "../race.ts";
import { type Course, type Row, ratioRow, withMemoryGoal } from "../rows.ts";
import { preview, renaming } from "./pages.ts";

/** Once, on a copy: every stage and every merge, from one sentence to DONE. */
export async function* campaign({ site, term, runs }: Course): AsyncIterable<Row> {
  const cwd = committedCopy(site());
  const [previewed] = await race([preview(cwd, renaming(term))], runs);
  const ours = await time({ command: contenthawk("run", "--intent", renaming(term), "--merge", "--json"), cwd });
  const { campaigns, merged } = JSON.parse(ours.stdout);
  assert.ok(campaigns[0].done, "The campaign did not reach DONE.");
  const work = `A local campaign to DONE: ${campaigns[0].rows.issue} issues, ${merged.length} merges`;
  yield withMemoryGoal(ratioRow(work, ours, ["the preview of that rename", previewed], 10), ours, 300);
}
