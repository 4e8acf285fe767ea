import fc from "fast-check";
import { expect, it } from "vitest";
import { literalGlob } from "../../src/house-rules/globs.ts";
import { isWaived, rulesFor } from "../../src/house-rules/match.ts";
import { rule } from "./support.ts";

const covers = (globs: string[], path: string) => rulesFor([rule({ scope_globs: globs })], path).length === 1;

it.each([
  [["**"], ".hidden/a.md", true],
  [["docs/*.md"], "docs/a.md", true],
  [["docs/*.md"], "docs/api/a.md", false],
  [["docs/api"], "docs/api/v1/a.md", true],
  [["docs/api"], "docs/api-old/a.md", false],
  [["./docs/"], "docs/a.md", true],
  [["/docs/**/*.{md,mdx}"], "docs/a.mdx", true],
  [["docs\\api\\**"], "docs/api/a.md", true],
  [["docs/[id].md"], "docs/[id].md", true],
  [["docs/(shop)/**"], "docs/(shop)/a.md", true],
  [["docs/**", "!docs/old"], "docs/old/a.md", false],
  [["!docs/old/**"], "blog/a.md", true],
  [["docs/cafe\u0301.md"], "docs/café.md", true],
])("%j on %s is %s", (globs, path, expected) => {
  expect(covers(globs, path)).toBe(expected);
});

it("scopes a rule to one page or folder, whatever its name", () => {
  const name = fc.string({ unit: fc.constantFrom(..."ab *?[]{}()!+@|,$^é'\"#-"), minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(name, name, (one, other) => {
      expect(covers([literalGlob(`${one}/a.md`)], `${other}/a.md`)).toBe(one === other);
      expect(covers([`${literalGlob(one)}/**`], `${one}/a.md`)).toBe(true);
      expect(covers([`${literalGlob(one)}/**`], `${other}/a.md`)).toBe(one === other);
    }),
    { numRuns: 1000 },
  );
});

const BROWSER = { path: "docs/a.md", quote: "Use Internet Explorer 6.", problem: "That browser is retired." };
const TERM = { path: "docs/a.md", quote: "Add master to the whitelist.", problem: '"master" should be "main".' };
const AGE = { path: "docs/a.md", quote: "", problem: "Not updated for 900 days." };
const FIELD = { path: "docs/a.md", quote: "", problem: "The front matter has no title." };

it.each([
  ["the same finding", BROWSER, {}, true],
  ["its quote wrapped anew", BROWSER, { quote: "Use Internet\r\n  Explorer 6." }, true],
  ["a part of its quote", BROWSER, { quote: "Internet Explorer 6" }, true],
  ["its problem in other words", BROWSER, { problem: "Recommends a browser that nobody supports." }, true],
  ["a quote that was stored cut short", { ...BROWSER, quote: "Use Internet Ex…" }, { quote: BROWSER.quote }, true],
  ["another page", BROWSER, { path: "docs/b.md" }, false],
  ["another sentence", BROWSER, { quote: "Use Netscape 4." }, false],
  ["another complaint about the sentence", BROWSER, { problem: "The link is broken." }, false],
  ["a finding with no quote", BROWSER, { quote: "" }, false],
  ["another term on the line", TERM, { problem: '"whitelist" should be "allowlist".' }, false],
  ["one more term on the line", TERM, { problem: '"master" and "whitelist" should be "main".' }, false],
  [
    "a problem that was stored cut short",
    { ...FIELD, problem: "The front matter has no ti…" },
    { problem: FIELD.problem },
    true,
  ],
  ["an age that has grown", AGE, { problem: "Not updated for 1,020 days." }, true],
  ["another missing field", FIELD, { problem: "The front matter has no description." }, false],
])("a waiver against %s", (_, waiver, change, expected) => {
  expect(isWaived([rule({ waives: [waiver] })], { ...waiver, ...change })).toBe(expected);
});

it("a waiver without a path holds in its rule's scope, and no waiver holds outside it", () => {
  const rules = [
    rule({
      waives: [
        { quote: BROWSER.quote, problem: "" },
        { ...BROWSER, path: "blog/a.md" },
      ],
    }),
  ];
  expect(["docs/z.md", "blog/a.md"].map((path) => isWaived(rules, { ...BROWSER, path }))).toEqual([true, false]);
  expect(isWaived([rule()], BROWSER)).toBe(false);
});
