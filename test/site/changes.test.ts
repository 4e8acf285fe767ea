import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { changeSet } from "../../src/site/change-set.ts";
import { asWrites, filesAfter, resolveChanges } from "../../src/site/changes.ts";
import { patchOf } from "../../src/site/patch.ts";
import { git, scratch, writeFiles } from "../support/repository.ts";
import { siteOf } from "../support/site.ts";

const IMAGE = Buffer.from(Array.from({ length: 300 }, (_, index) => (index * index * 7) % 256));
const FILES = {
  "a.md": "one two three\n",
  "b c.md": "B\n",
  "gone.md": "Bye",
  "map.png": IMAGE,
  "old.png": IMAGE.subarray(9),
};
const site = siteOf(FILES);
const edit = (path, start, end, text) => ({ kind: "edit", path, edits: [{ start, end, text }] });
const add = (path, content = "") => ({ kind: "add", path, content });

test("git applies a patch of edits, additions, renames and deletions, binary ones too", () => {
  const files = resolveChanges(site, [
    edit("a.md", 0, 3, "1"),
    edit("b c.md", 0, 1, "Bé"),
    { kind: "rename", path: "b c.md", to: "new/b é.md" },
    { kind: "rename", path: "map.png", to: "new/map.png" },
    { kind: "delete", path: "gone.md" },
    { kind: "delete", path: "old.png" },
    add("new/icon.png", IMAGE.subarray(3)),
    add("new/page.md", "New"),
    add("new/empty.md"),
  ]);
  const directory = writeFiles(scratch(), FILES);
  git(directory, ["apply"], { input: patchOf(site.files, files) });

  const after = filesAfter(site.files, files);
  expect(after.paths).toEqual(["a.md", "new/b é.md", "new/empty.md", "new/icon.png", "new/map.png", "new/page.md"]);
  for (const path of after.paths) expect(readFileSync(join(directory, path)), path).toEqual(after.read(path));
  const removed = asWrites(files).flatMap(({ path, content }) => (content === null ? path : []));
  expect(removed).toEqual(["b c.md", "map.png", "gone.md", "old.png"]);
  expect(removed.filter((path) => existsSync(join(directory, path)))).toEqual([]);
});

test.each([
  [add(".git/hooks/pre-commit"), /outside the site/],
  [add("../up.md"), /outside the site/],
  [add("/etc/a.md"), /outside the site/],
  [add(".github/workflows/a.yml"), /No fix may change/],
  [add(".GitHub/Workflows./a.yml"), /No fix may change/],
  [add(".github\\workflows\\a.yml"), /outside the site/],
  [add(".github/ContentHawk/checks/a.mjs"), /No fix may change/],
  [add("a.md"), /already exists/],
  [add("a.md/b.md"), /a.md is a file/],
  [{ kind: "rename", path: "a.md", to: "gone.md" }, /already exists/],
  [{ kind: "delete", path: "never.md" }, /does not exist/],
  [edit("map.png", 0, 1, ""), /not UTF-8/],
  [edit("a.md", 5, 99, ""), /leaves the text/],
])("%j is refused", (change, reason) => {
  expect(() => resolveChanges(site, [change])).toThrow(reason);
});

test("fixes of one line are joined, a repeated one counts once, and one that conflicts is left out whole", () => {
  const changes = changeSet(site.files);
  const added = [
    [edit("a.md", 0, 3, "1")],
    [edit("a.md", 8, 13, "3")],
    [edit("a.md", 0, 3, "1")],
    [add("c.md", "C"), edit("a.md", 0, 3, "uno")],
    [{ kind: "rename", path: "a.md", to: "d.md" }],
  ].map((fix) => changes.add(resolveChanges(site, fix)));
  expect(added).toEqual([true, true, true, false, false]);
  expect(changes.files()).toEqual([{ path: "a.md", from: "a.md", content: "1 two 3\n" }]);
});
