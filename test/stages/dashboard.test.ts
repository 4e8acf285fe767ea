import { expect, it } from "vitest";
import { C, rehearse } from "./rehearsal.ts";

const DASHBOARD = 2;

async function withDashboard() {
  const site = await rehearse({ config: { dashboard: true } });
  await site.run("pr-creator");
  return site;
}

it("fits every body of a campaign of 10,000 rows in GitHub's limit", async () => {
  const site = await withDashboard();
  const unsure = `skipped (unsure: ${"it depends ".repeat(10)})`;
  const rows = Array.from({ length: 9_997 }, (_, id) => `| docs/more/p${id}.md | - | - | - | - | ${unsure} |\n`);
  site.rewriteRow(C, `$&${rows.join("")}`);
  await site.complete();

  expect(site.item(DASHBOARD).body).toContain("10,000 of 10,000 pages finished");
  expect(site.item(DASHBOARD).body).toContain(
    `Waits for a maintainer to merge the closing PR: #${site.pull("DONE").number}`,
  );
  for (const { body } of site.all()) expect(body.length).toBeLessThan(65_536);
});

it("is rewritten only when a campaign changes", async () => {
  const site = await withDashboard();
  const { time } = site;
  await site.run("snapshot-done");
  expect(site.time).toBe(time);
  await site.run("judge");
  expect(site.item(DASHBOARD).body).toContain("2 waiting for the fixer");
});

it("keeps the older of two, and stays closed once a person closes it", async () => {
  const site = await withDashboard();
  const copy = site.open(site.item(DASHBOARD), site.item(DASHBOARD).author);
  await site.run("pr-creator");
  expect(site.item(copy.number).reason).toBe("duplicate");
  site.close(DASHBOARD);
  await site.run("pr-creator");
  expect(site.openIssues()).toEqual([]);
});
