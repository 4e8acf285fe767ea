import fc from "fast-check";
import { expect, test } from "vitest";
import { areaName, areasOf } from "../../../src/campaign/coverage/areas.ts";
import { dial } from "../../../src/campaign/coverage/gauge.ts";
import { shortCoverage } from "../../../src/campaign/coverage/short-form.ts";
import { isStale, percentOf, statusOf } from "../../../src/campaign/coverage/tally.ts";

const period = { today: "2026-03-31", staleAfterDays: 30 };
const pagesIn = (folder, amount) => Array.from({ length: amount }, (_, i) => `${folder}/${i}.md`);

test.each([
  [0, 10, "gap", 0],
  [199, 1000, "thin", 19],
  [2, 10, "partial", 20],
  [999, 1000, "partial", 99],
  [10, 10, "full", 100],
])("%i of %i pages is %s, at %i per cent", (audited, pages, status, percent) => {
  expect([statusOf(audited, pages), percentOf(audited, pages)]).toEqual([status, percent]);
});

test.each([
  ["2026-03-01", false],
  ["2026-02-28", true],
  ["2027-01-01", false],
  [null, false],
])("an audit of %s is stale: %s", (day, stale) => {
  expect(isStale(day, period)).toBe(stale);
});

test.each([
  [0, "░░░░░░░░░░░░░░░░"],
  [1, "◑░░░░░░░░░░░░░░░"],
  [50, "◐◐◐◐◐◐◐◐◑░░░░░░░"],
  [75, "◐◐◐◐◐◐◐◐◐◐◐◐◑░░░"],
  [100, "◐◐◐◐◐◐◐◐◐◐◐◐◐◐◐◐"],
])("the dial at %i per cent", (percent, drawn) => {
  expect(dial(percent, 100)).toBe(drawn);
});

test.each([
  ["a flat site", ["a.md", "b.md"], ["."]],
  [
    "a deep root",
    ["README.md", "src/docs/index.md", ...pagesIn("src/docs/api", 3), ...pagesIn("src/docs/guide/deep", 2)],
    ["*", "src/docs/*", "src/docs/api", "src/docs/guide"],
  ],
  ["a folder for each page", Array.from({ length: 20 }, (_, i) => `rules/r${i}/rule.md`), ["rules"]],
])("the areas of %s", (_, paths, names) => {
  expect(areasOf(paths).map(areaName)).toEqual(names);
});

test("every page is in exactly one area", () => {
  const path = fc
    .array(fc.constantFrom("a", "b", "a b"), { maxLength: 4 })
    .map((parts) => [...parts, "p.md"].join("/"));
  fc.assert(
    fc.property(fc.uniqueArray(path), (paths) => {
      expect(
        areasOf(paths)
          .flatMap((area) => area.paths)
          .sort(),
      ).toEqual([...paths].sort());
    }),
  );
});

test("the short form counts each existing page once, by its latest audit", () => {
  const audits = [
    { path: "docs/thin/0.md", day: "2026-03-30" },
    { path: "docs/thin/0.md", day: "2020-01-01" },
    { path: "docs/full/0.md", day: "2020-01-01" },
    { path: "docs/gone.md", day: "2020-01-01" },
  ];
  const text = shortCoverage(
    [...pagesIn("docs/gap", 4), ...pagesIn("docs/thin", 10), "docs/full/0.md"],
    audits,
    period,
  );
  expect(text).toContain(
    "**13%** of the site has been audited: 2 of 15 pages. 1 page was last audited over 30 days ago.",
  );
  expect(text).toContain("| `docs/thin` | 10 | 1 | ⚠ thin |\n| `docs/gap` | 4 | 0 | ✗ gap |\n\n");
});

test.each(["`", "|", "@a #1 "])("the short form stays short with folders named %s", (unit) => {
  const pages = Array.from({ length: 300 }, (_, i) => pagesIn(`${unit.repeat(200)}${i}`, 3)).flat();
  const text = shortCoverage(pages, [], period);
  expect(text.length).toBeLessThan(3000);
  expect(text).toContain("292 more folders");
});
