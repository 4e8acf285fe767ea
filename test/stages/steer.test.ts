import { expect, it } from "vitest";
import { obeyComment, steerCampaign, steerIssue } from "../../src/stages/steer.ts";
import { BOT, MAINTAINER, STRANGER } from "../support/memory-forge/repository.ts";
import { MODERNISE } from "../support/toy-site.ts";
import { A, B, C, rehearse } from "./rehearsal.ts";

it.each([
  ["a maintainer, on an issue", MAINTAINER, 2, "/contenthawk skip it is history", [3]],
  ["a maintainer, on the fix of both", MAINTAINER, 4, "/contenthawk skip", []],
  ["a stranger", STRANGER, 2, "/contenthawk skip", [2, 3]],
  ["a bot", BOT, 2, "/contenthawk skip", [2, 3]],
  ["a quotation", MAINTAINER, 2, "> /contenthawk skip", [2, 3]],
  ["a code block", MAINTAINER, 2, "```\n/contenthawk skip\n```", [2, 3]],
])("a skip from %s leaves these issues open", async (_, author, number, body, open) => {
  const site = await rehearse();
  await site.runAll("judge", "fixer");
  await obeyComment(site.context(), number, { author, body });
  expect(site.openIssues()).toEqual(open);
});

it("pauses one campaign, lets the other go on, and resumes", async () => {
  const site = await rehearse();
  await site.start({ label: "y", intent: MODERNISE });
  await expect(steerCampaign(site.context(), "pause")).rejects.toThrow("Name the campaign by its label");
  await obeyComment(site.context(), 1, { author: MAINTAINER, body: "/contenthawk pause until Monday" });
  await site.run("judge");
  expect(site.openIssues().map((number) => site.item(number).labels)).toEqual([["y"], ["y"]]);
  await steerCampaign(site.context(), "resume", "x");
  await site.run("judge");
  expect(site.openIssues()).toHaveLength(4);
});

it("cancels a paused campaign, which then retires with its record", async () => {
  const site = await rehearse({ config: { maxOpenIssues: 1 } });
  await site.runAll("judge", "fixer");
  for (const verb of ["pause", "cancel"] as const) await steerCampaign(site.context(), verb);
  expect([site.item(2).reason, site.pull("fixer").state]).toEqual(["not_planned", "closed"]);
  await site.run("snapshot-done");
  site.merge(site.pull("DONE").number);
  expect(await site.results()).toEqual({ [A]: "#2", [B]: "skipped cancelled", [C]: "skipped cancelled" });
});

it("refuses a number that is no campaign's, and writes nothing", async () => {
  const site = await rehearse();
  const { number } = site.open({ title: "A bug", body: "", labels: [] }, MAINTAINER);
  await expect(steerIssue(site.context(), "skip", number)).rejects.toThrow(
    "not an issue or a PR of a running campaign",
  );
  expect(site.item(number)).toMatchObject({ state: "open", commentCount: 0 });
});
