import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { applyEdits, lineAt } from "../../src/site/edits.ts";
import { unifiedDiff } from "../../src/site/patch.ts";
import { runs, textOf } from "./arbitrary.ts";

const text = textOf(["a", "b", "\n", "\n", "\n", "\r\n", "\r", "\ufeff", "🦅", "-- ", "\\ ", " "], 60);

test("an edit changes only its range", () => {
  const part = fc.record({ kept: text, old: text.map((old) => `x${old}`), fresh: text });
  const property = fc.property(fc.array(part, { maxLength: 5 }), text, (parts, tail) => {
    let before = "";
    const edits = parts.map(({ kept, old, fresh }) => {
      before += kept + old;
      return { start: before.length - old.length, end: before.length, text: fresh };
    });
    expect(applyEdits(before + tail, edits.reverse())).toBe(
      parts.map(({ kept, fresh }) => kept + fresh).join("") + tail,
    );
  });
  fc.assert(property, runs(200));
});

test.each([
  [
    [
      { start: 0, end: 2, text: "" },
      { start: 1, end: 3, text: "" },
    ],
  ],
  [[{ start: 2, end: 9, text: "" }]],
  [[{ start: 2, end: 1, text: "" }]],
])("edits that overlap or stray are refused: %j", (edits) =>
  expect(() => applyEdits("abc", edits)).toThrow(RangeError),
);

test("a line's number does not depend on what was asked before", () => {
  const property = fc.property(
    text.map((lines) => `${lines}\n`),
    fc.array(fc.nat(80)),
    (source, offsets) => {
      for (const offset of offsets) expect(lineAt(source, offset)).toBe(source.slice(0, offset).split("\n").length);
    },
  );
  fc.assert(property, runs(200));
});

test("lines may end in carriage returns alone", () => expect(lineAt("a\rb\rc", 4)).toBe(3));

test("git applies the patch, whatever the path, the endings and the number of changes", () => {
  const directory = mkdtempSync(join(tmpdir(), "patch-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const names = ["a.md", "a b|ü_[x].md", 'q"\\.md', "t\tn\n.md", " -x .md"];
  const long = Array.from({ length: 3_000 }, (_, index) => `old ${index}\nsame\n`).join("");
  const pairs = [
    ...fc.sample(fc.tuple(text, text), 200),
    [long, long.replaceAll("old", "new")],
    [long, `top\n${long.replaceAll("old", "new")}end`],
  ];
  const files = pairs.map(([before, after], index) => ({
    path: `${index}${names[index % names.length]}`,
    before,
    after,
  }));
  for (const { path, before } of files) writeFileSync(join(directory, path), before);
  const input = files.map(({ path, before, after }) => unifiedDiff(path, before, after)).join("");
  execFileSync("git", ["-c", "core.autocrlf=false", "apply", "--whitespace=nowarn"], { cwd: directory, input });
  for (const { path, before, after } of files)
    expect([before, readFileSync(join(directory, path), "utf8")]).toEqual([before, after]);
});

test("a patch shows three lines round a change", () => {
  expect(unifiedDiff("a.md", "1\n2\n3\n4\n5\n", "1\n2\n3\n4\nV\n")).toBe(
    "diff --git a/a.md b/a.md\n--- a/a.md\n+++ b/a.md\n@@ -2,4 +2,4 @@\n 2\n 3\n 4\n-5\n+V\n",
  );
});
