import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { basename } from "node:path";
import { commitAll, scratch } from "../../test/support/repository.ts";
import { contenthawk, time } from "../race.ts";
import { type Course, type Row, sayTiming } from "../rows.ts";
import { renaming } from "./pages.ts";

/** Once, on a copy: every stage and every merge, from one sentence to DONE. */
export async function* campaign({ site, term }: Course): AsyncIterable<Row> {
  const cwd = scratch();
  cpSync(site(), cwd, { recursive: true, filter: (path) => ![".git", "ContentHawk"].includes(basename(path)) });
  commitAll(cwd);
  const timing = await time({ command: contenthawk("run", "--intent", renaming(term), "--merge", "--json"), cwd });
  const { campaigns, merged } = JSON.parse(timing.stdout);
  assert.ok(campaigns[0].done, "The campaign did not reach DONE.");
  yield [
    `A local campaign to DONE: ${campaigns[0].rows.issue} issues, ${merged.length} merges`,
    sayTiming(timing),
    "",
    "",
    "",
  ];
}
