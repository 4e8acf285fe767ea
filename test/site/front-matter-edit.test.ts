import fc from "fast-check";
import { stringify as toToml } from "smol-toml";
import { expect, test } from "vitest";
import { stringify as toYaml } from "yaml";
import { applyEdits } from "../../src/site/edits.ts";
import { setFields, touchLastUpdated } from "../../src/site/front-matter-edit.ts";
import { parsePage } from "../../src/site/parse-page.ts";
import { siteOf } from "../support/site.ts";

const withField = (text, key, value) => applyEdits(text, setFields(parsePage("a.md", text), [{ key, value }]));

test.each([
  ["---\na:\n---\n", "a", true, "---\na: true\n---\n"],
  ["---\na: # why\n---\n", "a", 1, "---\na: 1 # why\n---\n"],
  ['---\na: "x # y" # why\n---\n', "a", "z", '---\na: "z" # why\n---\n'],
  ["---\na: >-\n  long\n\n  text\n# next\nb: 1\n---\n", "a", "no", '---\na: "no"\n# next\nb: 1\n---\n'],
  ["---\na:\n- x\n- y\nb: 1\n---\n", "a", ["z"], "---\na: [z]\nb: 1\n---\n"],
  ["---\nb:\n  a: 1\n---\n", "a", 2, "---\nb:\n  a: 1\na: 2\n---\n"],
  ["---\nb:\n    a: 1\nc: 1\n---\n", "b.d", 2, "---\nb:\n    a: 1\n    d: 2\nc: 1\n---\n"],
  ["---\nb: |\n  a: 1\n---\n", "a", 2, "---\nb: |\n  a: 1\na: 2\n---\n"],
  ["---\ntitle: Boats: a guide\n---\n", "a", 2, "---\ntitle: Boats: a guide\na: 2\n---\n"],
  ["---\n---\nText", "ms.topic", "faq", "---\nms.topic: faq\n---\nText"],
  ["---\r\nb: 1 # why\r\n---", "a", 2, "---\r\nb: 1 # why\r\na: 2\r\n---"],
  ["+++\na = 'x' # why\n+++\n", "a", "y", "+++\na = 'y' # why\n+++\n"],
  ['+++\nb = [\n  "a = 1",\n]\n[c]\na = 1\n+++\n', "a", 2, '+++\nb = [\n  "a = 1",\n]\na = 2\n[c]\na = 1\n+++\n'],
  ["+++\n[c]\n  a = 1\n+++\n", "c.a", 2, "+++\n[c]\n  a = 2\n+++\n"],
  ["+++\n[c]\na = 1\n+++\n", "ms.a", 2, '+++\n"ms.a" = 2\n[c]\na = 1\n+++\n'],
  ['{\n  "b": {"a": 1}\n}\nText', "a", true, '{\n  "b": {"a": 1},\n  "a": true\n}\nText'],
  ['---json\n{"a": [1, 2], "b": 1}\n---\n', "a", "x", '---json\n{"a": "x", "b": 1}\n---\n'],
  ["\ufeffText\r\n", "a", 1, "\ufeff---\r\na: 1\r\n---\r\n\r\nText\r\n"],
])("in %j, sets %s to %j", (text, key, value, expected) => {
  expect(withField(text, key, value)).toBe(expected);
});

test.each([
  ["another key shares the value", "---\na: &x 1\nb: *x\n---\n"],
  ["the front matter is a script", "---js\n{ a: 1 }\n---\n"],
  ["the front matter is never closed", "---\na: 1\n"],
])("makes no edit if %s", (_, text) => {
  expect(setFields(parsePage("a.md", text), [{ key: "a", value: 2 }])).toEqual([]);
});

test("text between two rules gets no key", () => {
  expect(setFields(parsePage("a.md", "---\n\nSome words\n\n---\n"), [{ key: "a", value: 2 }])).toEqual([]);
});

test("sets any value in any syntax, and changes no other field and no byte of the body", () => {
  const key = fc.constantFrom("a", "b", "title", "two words");
  const value = fc.oneof(fc.string(), fc.boolean(), fc.nat(), fc.array(fc.string(), { maxLength: 3 }));
  const data = fc.dictionary(key, fc.oneof(value, fc.constant("two\nlines")), { minKeys: 1, noNullPrototype: true });
  const syntax = fc.constantFrom(
    (fields) => `---\n${toYaml(fields)}---\n`,
    (fields) => `+++\n${toToml({ ...fields, table: { a: 1 } })}\n+++\n`,
    (fields) => `${JSON.stringify(fields, null, 2)}\n`,
  );
  fc.assert(
    fc.property(data, syntax, key, value, (fields, write, name, wanted) => {
      const before = parsePage("a.md", `${write(fields)}a: body\n`);
      const after = parsePage("a.md", withField(before.text, name, wanted));
      expect(after.frontMatter.data).toEqual({ ...before.frontMatter.data, [name]: wanted });
      expect(after.text.slice(after.bodyStart)).toBe("a: body\n");
    }),
    { numRuns: 500 },
  );
});

test.each([
  ["updated: 2020-11-12 # by hand", "updated: 2026-03-02 # by hand"],
  ["lastUpdated: '2021-06-17T08:30:15.123+10:00'", "lastUpdated: '2026-03-02T00:00:00.000+10:00'"],
  ['ms.date: "1/9/2024"', 'ms.date: "3/2/2026"'],
  ["ms.date: 11/04/2016", "ms.date: 03/02/2026"],
  ["updated: 01/02/2024", "updated: 02/03/2026"],
  ["updated: 13.01.24", "updated: 02.03.26"],
  ["updated: January 13th, 2024", "updated: March 2nd, 2026"],
  ["updated: Sat, 06 Jan 2024 10:00:00 +0100", "updated: Mon, 02 Mar 2026 00:00:00 +0100"],
  ["updated: 20240113", "updated: 20260302"],
  ["updated: 1705104000", "updated: 1772409600"],
  ["last_update:\n  date: 2020-01-01\n  author: Ada", "last_update:\n  date: 2026-03-02\n  author: Ada"],
  ["lastmod:", "lastmod: 2026-03-02"],
  ["lastUpdated: true", "lastUpdated: true"],
  ["date: 2020-01-01", "date: 2020-01-01"],
])("touches %j", (before, after) => {
  const site = siteOf({ "a.md": `---\n${before}\n---\n`, "b.md": "---\nupdated: 25/12/2023\n---\n" });
  const page = site.page("a.md");
  expect(applyEdits(page.text, touchLastUpdated(page, site, "2026-03-02"))).toBe(`---\n${after}\n---\n`);
});
