import { describe, expect, test, vi } from "vitest";
import { readDay } from "../../src/site/dates.ts";
import { siteOf } from "../support/site.ts";

test.each([
  ...["2024-01-13", "2024-1-13", "2024/01/13", "2024.01.13", "20240113", 20240113, " 2024-01-13 ", "2024年1月13日"],
  ...[
    "2024-01-13T23:59:00-11:00",
    "2024-01-13 00:01:00 +1400",
    "1/13/2024",
    "13/1/2024",
    "13.01.24",
    "01-13-2024 9:00",
  ],
  ...["January 13, 2024", "Jan. 13th 2024", "13 January 2024", "13th of Jan, 2024", "13-Jan-24", "2024-Jan-13"],
  ...["Sat, 13 Jan 2024 23:00:00 -0800", "Saturday, January 13, 2024", "Sat Jan 13 10:00:00 UTC 2024"],
  ...[1705147200, 1705147200000],
])("%j is 13 January 2024", (value) => expect(readDay(value, null)).toBe("2024-01-13"));

test.each([
  "2023-02-29",
  "2024-13-01",
  "13/13/2024",
  "0001-01-01",
  "soon",
  "Marble 3, 2024",
  "1.2.3",
  2024,
  1.5,
  true,
  null,
  {},
])("%j is no date", (value) => expect(readDay(value, "day-first")).toBeNull());

test.each([
  ["01/02/2024", null, null],
  ["01/02/2024", "day-first", "2024-02-01"],
  ["01/02/2024", "month-first", "2024-01-02"],
  ["02/02/2024", null, "2024-02-02"],
  ["01.02.2024", null, "2024-02-01"],
  ["March 2024", null, "2024-03-01"],
])("%s, read %s, is %s", (value, order, day) => expect(readDay(value, order)).toBe(day));

describe("a site's dates", () => {
  const dated = (...dates) =>
    Object.fromEntries(dates.map((date, index) => [`${index}.md`, `---\nupdated: ${date}\n---\n`]));
  const open = (files, options = {}) => {
    const warn = vi.fn();
    return { site: siteOf(files, { ...options, log: { warn } }), warnings: () => warn.mock.calls.flat() };
  };

  test.each([
    [["25/12/2023"], "2024-02-01", []],
    [["12/25/2023"], "2024-01-02", []],
    [["03/04/2023"], "2024-01-02", [expect.stringMatching(/No date on this site shows.*2 January.*dateOrder/)]],
    [
      ["25/12/2023", "26/12/2023", "12/25/2023"],
      "2024-02-01",
      [expect.stringMatching(/2 day-first dates and 1 month-first/)],
    ],
  ])("beside %j, 01/02/2024 is %s", (others, day, said) => {
    const { site, warnings } = open(dated("01/02/2024", ...others));
    expect(site.pages.map((path) => site.facts(path).lastUpdated)[0]).toBe(day);
    expect(warnings()).toEqual(said);
  });

  test("the configuration settles the order, and Microsoft Learn has its own", () => {
    const configured = open(dated("01/02/2024", "12/25/2023"), { config: { dateOrder: "day-first" } });
    const learn = open({ "a.md": "---\nms.date: 01/02/2024\n---\n" });
    expect([configured.site.facts("0.md").lastUpdated, learn.site.facts("a.md").lastUpdated]).toEqual([
      "2024-02-01",
      "2024-01-02",
    ]);
    expect([...configured.warnings(), ...learn.warnings()]).toEqual([]);
  });

  test("git is asked only for a date that is missing and wanted, and a shallow clone is noticed once", () => {
    const dates = vi.fn(() => ({ created: "2019-01-01", lastUpdated: "2020-01-01" }));
    const { site, warnings } = open({ ...dated("2024-01-13"), "b.md": "" }, { history: { shallow: true, dates } });
    expect([site.facts("0.md").lastUpdated, dates.mock.calls.length]).toEqual(["2024-01-13", 0]);
    expect([site.facts("0.md").created, site.facts("b.md").lastUpdated]).toEqual(["2019-01-01", "2020-01-01"]);
    expect(warnings()).toEqual([expect.stringContaining("git fetch --unshallow")]);
  });

  test("a date that cannot be read is named", () => {
    const { site, warnings } = open(dated("2024-02-30"));
    expect(site.facts("0.md").lastUpdated).toBeNull();
    expect(warnings()).toEqual([expect.stringContaining('0.md: "updated: 2024-02-30"')]);
  });

  test("a post's name dates it", () => {
    expect(siteOf({ "_posts/2024-01-13-knots.md": "" }).facts("_posts/2024-01-13-knots.md").created).toBe("2024-01-13");
  });
});
