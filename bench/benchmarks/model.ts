// A scripted model that takes a fixed time, so that it is the limit.
import assert from "node:assert/strict";
import { MODERNISE, pages } from "../../test/support/pages.ts";
import { scratch, writeFiles } from "../../test/support/repository.ts";
import { contenthawk, type Timing, time } from "../race.ts";
import { countRow, type Row, ratioRow } from "../rows.ts";
import { openWorld, type World } from "../stand-ins.ts";

const IN_FLIGHT = 8;
const SITE = pages(400, (page) => page % 20 === 0);

async function campaignAt(latencyMs: number): Promise<World> {
  const world = await openWorld(SITE);
  await world.start(MODERNISE);
  Object.assign(world.model, { latencyMs, calls: [] });
  return world;
}

export async function* judge(): AsyncIterable<Row> {
  const { model, job } = await campaignAt(500);
  const ours = await time(job("judge"));
  const limit: Timing = { seconds: (400 * 0.5) / IN_FLIGHT, megabytes: null, stdout: "" };
  yield ratioRow("Judge 400 pages, at 500 ms a call and 8 in flight", ours, ["the limit", limit], 1.15);
  yield countRow("That run's cost", model.calls.length, "model calls", 400);

  // A judge would pass over decided rows unasked. A preview has no rows, so only the cache can spare it.
  const command = contenthawk("preview", "--intent", MODERNISE, "--limit", "400");
  const preview = { command, cwd: writeFiles(scratch(), SITE), env: { ...model.env, HOME: scratch() } };
  model.latencyMs = 0;
  await time(preview);
  model.calls.length = 0;
  await time(preview);
  await time(job("judge"));
  yield countRow("The same work again, nothing changed", model.calls.length, "model calls", 0);
}

export async function* shards(): AsyncIterable<Row> {
  const [alone, shared] = [await campaignAt(2000), await campaignAt(2000)];
  const one = await time(alone.job("judge"));

  const answers = scratch();
  const runners = [1, 2, 3, 4].map((index) => shared.job("judge", { shard: `${index}/4`, answers }));
  const slowest = Math.max(...(await Promise.all(runners.map(time))).map(({ seconds }) => seconds));
  const filing = await time(shared.job("judge", { answers }));

  assert.deepEqual(resultOf(shared), resultOf(alone));
  const four = { ...filing, seconds: slowest + filing.seconds };
  yield ratioRow(
    "Four shards and the job that files: 400 pages, 2 s a call",
    four,
    ["one job, with the same result", one],
    0.35,
  );
}

function resultOf({ repo, model }: World): object {
  const branch = repo.git(["for-each-ref", "--format=%(refname:short)", "refs/heads/ContentHawk/judge"]);
  const snapshot = repo.read(
    repo.paths(branch).find((path) => path.includes("_Snapshot_")),
    branch,
  );
  return {
    calls: model.calls.length,
    issues: repo.issues.map(({ number, title }) => [number, title]),
    rows: snapshot.match(/^\| docs\/.*/gm),
  };
}
