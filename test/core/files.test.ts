import { expect, test } from "vitest";
import { isSafePath } from "../../src/core/files.ts";

test.each(["docs/a.md", ".github/ContentHawk/config.yml", "a..b/c d|é.md", ".gitignore"])("%s is inside", (path) => {
  expect(isSafePath(path)).toBe(true);
});

test.each([
  "",
  "/etc/a.md",
  "../a.md",
  "a/../../b.md",
  "a\\..\\b.md",
  "C:/a.md",
  ".git/config",
  "a/.GIT./x",
  "git~1/x",
  "a\0.md",
])("%j is not", (path) => {
  expect(isSafePath(path)).toBe(false);
});
