import { expect, it } from "vitest";
import { InputError } from "../../src/core/errors.ts";
import { globListMatcher, globMatcher } from "../../src/core/globs.ts";

it.each([
  [["docs/(legacy)"], "docs/(legacy)/a.md", true],
  [["**/(legacy)"], "docs/(legacy)/v1/a.md", true],
  [["docs/[id]/*.md"], "docs/[id]/a.md", true],
  [["docs/r\u00e9sum\u00e9s"], "docs/re\u0301sume\u0301s/a.md", true],
  [["**/cafe\u0301*"], "docs/caf\u00e9s.md", true],
  [["Docs/API"], "docs/api/a.md", true],
  [["docs/{a,b}"], "docs/b/c.md", true],
  [["docs/*"], "docs/api/a.md", false],
  [["!docs/old"], "blog/a.md", false],
  [["docs", "!docs/old"], "blog/a.md", false],
  [["docs", "!docs/old"], "docs/old/a.md", false],
  [["!docs/old", "docs"], "docs/old/a.md", false],
  [["docs", "!docs/old", "docs/old/a.md"], "docs/old/a.md", true],
  [[], "a.md", false],
])("%j on %s is %s", (globs, path, expected) => {
  expect(globListMatcher(globs)(path)).toBe(expected);
});

it("lets stars match folders if asked", () => {
  const matches = globListMatcher(["docs/v1*", "old/*"], { starsMatchFolders: true });
  expect(["docs/v1.2/a.md", "old/a/b.md", "docs/v2/a.md"].map(matches)).toEqual([true, true, false]);
});

it("refuses a glob that could hang", () => {
  expect(() => globMatcher(`${"*a".repeat(12)}b`)).toThrow(InputError);
  expect(globMatcher("**/*-*-*/*-*-*/**")("a/1-2-3/4-5-6/b.md")).toBe(true);
});
