import { expect, it } from "vitest";
import { observe } from "../../src/campaign/observe.ts";
import { type Handover, judgeShard, parseShard, takeHandovers } from "../../src/stages/shard.ts";
import { MODERNISE, toyPage } from "../support/toy-site.ts";
import { rehearse } from "./rehearsal.ts";

const PATHS = Array.from({ length: 7 }, (_, id) => `docs/p${id}.md`);
const files = Object.fromEntries(PATHS.map((path, id) => [path, toyPage(id, id % 2 ? ["modernise"] : [])]));

it.each([
  ["every shard", [1, 2, 3], []],
  ["a lost shard", [1, 3], ["docs/p1.md", "docs/p4.md"]],
])("after %s, the judge files what it would have alone, and each page is paid for once", async (_, indexes, left) => {
  const [alone, site] = [await rehearse({ files, intent: MODERNISE }), await rehearse({ files, intent: MODERNISE })];
  await alone.run("judge");

  const handovers: Handover[] = [];
  const { time } = site;
  for (const index of indexes) await judgeShard(site.context(), {}, { index, of: 3 }, (each) => handovers.push(each));
  expect(site.time, "a shard writes nothing").toBe(time);

  const shared = site.asked.length;
  // A job that is run again hands the same answers over twice.
  await takeHandovers(site.context(), handovers);
  await takeHandovers(site.context(), handovers);
  await site.run("judge");

  expect(site.asked.slice(shared)).toEqual(left);
  expect(site.asked.toSorted()).toEqual(PATHS);
  expect(await site.results()).toEqual(await alone.results());
  const callsOf = async (each) => (await observe(each.context())).campaigns[0].ledger.usage.calls;
  expect(await callsOf(site)).toBe(await callsOf(alone));
});

it.each(["0/4", "5/4", "2", "two/four", ""])("refuses the shard %j", (text) => {
  expect(() => parseShard(text)).toThrow("as in 2/4");
});
