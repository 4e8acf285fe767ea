import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { UnreadablePage } from "../../src/core/errors.ts";
import { parsePage } from "../../src/site/parse-page.ts";
import { syntaxBroken } from "../../src/site/syntax.ts";
import { runs, textOf } from "./arbitrary.ts";

const read = (text) => parsePage("a.md", text).frontMatter;
const yaml = (source) => read(`---\n${source}\n---\n`);

describe("every dialect", () => {
  const DIALECTS = {
    yaml: "---\ntitle: Knots\ndate: 2024-01-13T23:30:00-05:00\n---\n",
    "yaml closed by dots": "---\ntitle: >-\n  Knots\ndate: 2024-01-13T23:30:00-05:00\n...\n",
    "yaml with a tag": "---\ntitle: Knots\ndate: !!timestamp 2024-01-13T23:30:00-05:00\n---\n",
    toml: '+++\ntitle = "Knots"\ndate = 2024-01-13T23:30:00-05:00\n+++\n',
    "toml by name": "---toml\ntitle = 'Knots'\ndate = 2024-01-13T23:30:00-05:00\n---\n",
    "bare json": '{\n  "title": "Knots",\n  "date": "2024-01-13T23:30:00-05:00"\n}\n',
    "json by name": '---json\n{ "title": "Knots", "date": "2024-01-13T23:30:00-05:00" }\n---\n',
    "hexo's json": ';;;\n"title": "Knots",\n"date": "2024-01-13T23:30:00-05:00"\n;;;\n',
  };
  const SAVED = {
    clean: (text) => text,
    "a BOM and CRLF": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
    "mixed endings": (text) => text.replace("\n", "\r\n"),
    "CR alone": (text) => text.replaceAll("\n", "\r"),
    "trailing blanks": (text) => text.replaceAll("\n", " \t\n"),
    "a blank line first": (text) => `\n${text}`,
  };
  const cases = Object.keys(DIALECTS).flatMap((dialect) => Object.keys(SAVED).map((way) => [dialect, way]));

  test.each(cases)("%s, saved with %s", (dialect, way) => {
    const head = SAVED[way](DIALECTS[dialect]);
    const page = parsePage("a.md", `${head}Body`);
    expect(page.frontMatter.valid).toBe(true);
    expect(page.frontMatter.data).toEqual({
      title: expect.stringMatching(/^Knots\s*$/),
      date: "2024-01-13T23:30:00-05:00",
    });
    expect(page.bodyStart).toBe(head.length);
  });
});

test.each([
  "",
  "Text",
  "---\nnever: closed\n",
  "----\na: 1\n----\n",
  "\n---\nA rule\n---\n",
  "{{ tag }}\n",
  '{"a": 1} is JSON\n',
])("%j has no front matter", (text) => expect(read(text)).toBeNull());

test("front matter may be empty, or end the file", () => {
  expect(read("---\n---\n")).toMatchObject({ data: {}, valid: true, start: 4, end: 4 });
  expect(read("---\na: 1\n---").data).toEqual({ a: 1 });
});

test.each([
  ['{\n  "tags": [\n    "a",\n  ],\n  "index": [\n    "b"\n  ],\n}\n', { tags: ["a"], index: ["b"] }],
  ["---\ntitle: Boats: a guide\ndraft: true\n---\n", { title: "Boats: a guide", draft: true }],
  ['---\ntitle: "The "best" knot"\ntags:\n\t- a\n\t- b\n---\n', { title: 'The "best" knot', tags: ["a", "b"] }],
  [
    "---\ntitle:Knots\nkeys: [a, b\ndate: 2024-01-13 # checked\n---\n",
    { title: "Knots", keys: "[a, b", date: "2024-01-13" },
  ],
  ["---\na: 1\na: 2\nb: *nowhere\n---\n", { a: 2, b: "*nowhere" }],
  ['+++\ntitle = Knots\ndraft = true\n[menu]\ntitle = "Other"\n+++\n', { title: "Knots", draft: true }],
  ['{\n  "title": "Knots",\n  "draft": true,\n}\n', { title: "Knots", draft: true }],
])("invalid front matter gives the keys that can be read: %j", (text, data) => {
  expect(read(text).data).toEqual(data);
  expect(read(text).valid).toBe(false);
});

test("front matter never runs, and never reaches a prototype", () => {
  expect(read("---js\n{ a: globalThis.ran = true }\n---\n")).toMatchObject({ data: {}, valid: false });
  expect(yaml('a: !!js/function "globalThis.ran = true"').data).toEqual({ a: "globalThis.ran = true" });
  expect(globalThis.ran).toBeUndefined();
  expect(yaml("__proto__:\n  draft: true").data.draft).toBeUndefined();
});

test("aliases and merges are followed", () => {
  expect(yaml("a: &a { b: 1 }\nc:\n  <<: *a").data.c).toEqual({ b: 1 });
});

describe("limits", () => {
  const bomb = Array.from({ length: 9 }, (_, level) => `k${level + 1}: &k${level + 1} [${`*k${level},`.repeat(9)}]`);

  test.each([
    ["size", () => read("é".repeat(3_000_000)), /over the limit of 5 MB/],
    ["front matter", () => yaml(`a: ${"x".repeat(1_100_000)}`), /front matter is over the limit of 1 MB/],
    ["YAML brackets", () => yaml(`a: ${"[".repeat(200_000)}`), /nested more than 100/],
    ["YAML lists", () => yaml(`a:\n${"- ".repeat(50_000)}b`), /nested more than 100/],
    ["a value inside itself", () => yaml("a: &a [*a]"), /nested more than 100/],
    ["TOML", () => read(`+++\na = ${"[".repeat(50_000)}\n+++\n`), /nested more than 100/],
    ["TOML keys", () => read(`+++\n${"a.".repeat(5_000)}a = 1\n+++\n`), /nested more than 100/],
    ["JSON", () => read(`{"a": ${"[".repeat(500)}${"]".repeat(500)}}\n`), /nested more than 100/],
    ["many aliases", () => yaml(`a: &a 1\nb: [${"*a,".repeat(101)}]`), /100 YAML aliases/],
    ["aliases of aliases", () => yaml(`k0: &k0 x\n${bomb.join("\n")}`), /100 YAML aliases/],
  ])("%s", (_, act, reason) => {
    expect(act).toThrow(UnreadablePage);
    expect(act).toThrow(reason);
  });

  test("just under them, a page is read", () => {
    expect(yaml(`a: &a 1\nb: [${"*a,".repeat(100)}]`).data.b).toHaveLength(100);
    expect(yaml(`a: ${"[".repeat(100)}${"]".repeat(100)}`).valid).toBe(true);
  });
});

test("no front matter makes the reader fail in any other way", () => {
  const source = textOf([..."ab:=-[]{}\"'#&*!|>?,%\n\n\t ", "\r\n", ": ", "<<", "---", "2024-01-13"], 30);
  const property = fc.property(fc.constantFrom("---", "+++", ";;;"), source, (fence, text) => {
    try {
      expect(read(`${fence}\n${text}\n${fence}\n`).data).toBeTypeOf("object");
    } catch (error) {
      if (!(error instanceof UnreadablePage)) throw error;
    }
  });
  fc.assert(property, runs(1_000));
});

test.each([
  ["a.md", "---\na: 1\n---\n<b {", null],
  ["a.mdx", "---\na: 1\n---\n<B>{1}</B>\n", null],
  ["a.md", "---\na: b: c\n---\n", "its front matter is not valid YAML"],
  ["a.MDX", "---\na: 1\n---\n\nSo a {b c} d\n", expect.stringContaining("not valid MDX at line 5")],
])("the syntax fault of %s, %j", async (path, text, fault) => {
  expect(await syntaxBroken(parsePage(path, ""), parsePage(path, text))).toEqual(fault);
});
