import { setTimeout as delay } from "node:timers/promises";
import { expect, it } from "vitest";
import { createQueue } from "../../../src/hosts/app/queue.ts";
import { mergeWork } from "../../../src/hosts/app/work.ts";
import { until } from "./harness.ts";

const command = (id: number) => ({ id, number: 1, author: { login: "alice", isBot: false }, body: "" });
const at = (repository: string, installation = 1) => ({ repository, installation });

/** A visit lasts until the test ends it. */
function heldQueue() {
  const visits = [];
  const queue = createQueue((target, work) => new Promise<void>((end) => visits.push({ ...target, work, end })));
  return { queue, visits };
}

it("merges a burst into one visit that loses none of its work", async () => {
  const { queue, visits } = heldQueue();
  queue.add(at("acme/docs"), { look: "always", commands: [command(2)] }, 20);
  queue.add(at("Acme/Docs"), { setUp: "pull", commands: [command(1), command(2)] }, 20);
  queue.add(at("acme/docs"), { look: "if-running" }, 20);
  await until(() => visits.length);
  visits[0].end();
  await queue.drained();
  expect(visits.map(({ work }) => work)).toEqual([
    { look: "always", setUp: "pull", commands: [command(1), command(2)] },
  ]);
});

it("visits a repository again, but only when the visit under way has ended", async () => {
  const { queue, visits } = heldQueue();
  queue.add(at("acme/docs"), {});
  await until(() => visits.length);
  queue.add(at("acme/docs"), {});
  queue.add(at("acme/blog"), {});
  await until(() => visits.length > 1);
  await delay(20);
  expect(visits.map(({ repository }) => repository)).toEqual(["acme/docs", "acme/blog"]);
  visits[0].end();
  await until(() => visits.length > 2);
  expect(visits[2].repository).toBe("acme/docs");
});

it("lets one busy installation hold four places only", async () => {
  const { queue, visits } = heldQueue();
  for (let site = 0; site < 100; site++) queue.add(at(`big/site-${site}`), {});
  queue.add(at("small/docs", 2), {});
  await until(() => visits.some(({ installation }) => installation === 2));
  expect(visits).toHaveLength(5);
});

it("keeps the first hundred commands of a flood", () => {
  const flood = Array.from({ length: 500 }, (_, id) => command(id));
  expect(mergeWork({}, { commands: flood }).commands).toEqual(flood.slice(0, 100));
});
