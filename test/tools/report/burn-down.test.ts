import fc from "fast-check";
import { expect, test } from "vitest";
import { burnDown } from "../../../src/tools/report/burn-down.ts";
import { burnDownChart } from "../../../src/tools/report/chart.ts";
import { isUnresolved, OUTCOMES } from "../../../src/tools/report/data.ts";

const TODAY = "2026-03-10";

test("a row is listed, judged and closed, each on its own day", () => {
  const rows = [
    { outcome: "skipped", checked: "2026-03-02", closed: null },
    { outcome: "fixed", checked: "2026-03-02", closed: "2026-03-05" },
    { outcome: "review", checked: "2026-03-05", closed: null },
    { outcome: "pending", checked: null, closed: null },
  ];
  expect(burnDown([{ created: "2026-03-01", rows }], TODAY)).toEqual([
    { day: "2026-03-01", added: 4, toJudge: 4, open: 0 },
    { day: "2026-03-02", added: 0, toJudge: 2, open: 1 },
    { day: "2026-03-05", added: 0, toJudge: 1, open: 1 },
  ]);
});

test("a campaign of one day slopes from its rows to nothing", () => {
  const { markup } = burnDownChart([{ day: TODAY, added: 8, toJudge: 0, open: 0 }], TODAY);
  expect(markup).toContain('class="edge to-judge" points="0,0 1000,1000 1000,1000"');
});

test("whatever the days say, it stays in the frame and ends at what is left now", () => {
  const day = fc.constantFrom(null, "2020-01-01", "2026-03-01", TODAY, "2030-01-01");
  const row = fc.record({ outcome: fc.constantFrom(...Object.keys(OUTCOMES)), checked: day, closed: day });
  const campaign = fc.record({ created: day, rows: fc.array(row, { minLength: 1 }) });
  fc.assert(
    fc.property(fc.array(campaign, { minLength: 1 }), (campaigns) => {
      const days = burnDown(campaigns, TODAY);
      const outcomes = campaigns.flatMap(({ rows }) => rows.map(({ outcome }) => outcome));
      expect(days.at(-1)).toMatchObject({
        toJudge: outcomes.filter((outcome) => outcome === "pending").length,
        open: outcomes.filter(isUnresolved).length,
      });
      const points = /edge to-judge" points="([^"]*)/.exec(burnDownChart(days, TODAY).markup)[1];
      expect(points.split(/[ ,]/).filter((value) => !(value >= 0 && value <= 1000))).toEqual([]);
    }),
  );
});
