import { expect, test } from "vitest";
import { observe } from "../../src/campaign/observe.ts";
import { CONFIG_PATH } from "../../src/config/config.ts";
import { MODERNISE, toyPage } from "../support/toy-site.ts";
import { A, B, C, rehearse, SNAPSHOT } from "./rehearsal.ts";

test("a page without the required words costs nothing, as a person has written them", async () => {
  const campaign = await rehearse({ intent: MODERNISE });
  campaign.rewrite(SNAPSHOT, /^\| Label \|/m, "| Required Words | netscape, internet explorer |\n$&");
  await campaign.run("judge");
  expect(campaign.asked).toEqual([A, B]);
  expect((await campaign.results())[C]).toContain("none of the required words");
});

test("a campaign's budget holds over its stages and runs, until it is raised", async () => {
  const campaign = await rehearse({ intent: MODERNISE });
  const [{ ledger }] = (await observe(campaign.context())).campaigns;
  const allow = (more: number) =>
    campaign.push({ [CONFIG_PATH]: `maxCampaignModelCalls: ${ledger.usage.calls + more}` });
  allow(2);
  expect((await campaign.run("judge")).stopped).toContain("raise maxCampaignModelCalls");
  await campaign.runAll("fixer", "judge");
  expect(campaign.asked).toEqual([A, B]);
  allow(3);
  await campaign.run("judge");
  expect(campaign.asked).toEqual([A, B, C]);
});

test("a budget that bought only failures fails the run, and those pages then go last", async () => {
  const files = { [A]: toyPage(1, [], "Baffling"), [B]: toyPage(2) };
  const campaign = await rehearse({ intent: MODERNISE, files });
  expect((await campaign.run("judge", { maxModelCalls: 1 })).failures).toHaveLength(1);
  expect((await campaign.run("judge", { maxModelCalls: 1 })).failures).toEqual([]);
  expect(campaign.asked).toEqual([A, B]);
});

test("a changed page that waits for a person and gets no verdict is paid for once", async () => {
  const campaign = await rehearse({ intent: MODERNISE, files: { [A]: toyPage(1, ["modernise"], "Delicate") } });
  await campaign.runAll("judge", "fixer");
  campaign.rewrite(A, "Delicate", "Baffling");
  campaign.asked.length = 0;
  await campaign.runAll("fixer", "fixer", "fixer");
  expect(campaign.asked).toEqual([A]);
});
