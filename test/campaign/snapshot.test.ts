import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { overlay } from "../../src/campaign/snapshot/overlay.ts";
import { readSnapshot, snapshotText } from "../../src/campaign/snapshot/read.ts";
import { filedAs, PENDING, skipped } from "../../src/campaign/snapshot/row.ts";
import { newSnapshot, rewriteSnapshot } from "../../src/campaign/snapshot/write.ts";
import { InputError } from "../../src/core/errors.ts";

const runs = { numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
const read = (text: string) => readSnapshot(text, "s.md");
const row = (path: string, result = PENDING) => ({
  path,
  categories: "x",
  created: "-",
  lastUpdated: "-",
  checked: "-",
  result,
});
const contents = (...rows) => ({ fields: { intent: "Tidy" }, rows, plan: null });
const withTable = (...lines: string[]) =>
  `| Intent | Tidy |\n\n| Path | CategoryList | Created | LastUpdated | CheckedDate | CheckResult |\n|-|-|-|-|-|-|\n${lines.join("\n")}`;

const awkward = fc.constantFrom(
  "|",
  "\\",
  "`",
  "```",
  "\n",
  "\r",
  " ",
  "<br>",
  "&#32;",
  "_",
  "*",
  "(",
  ")",
  "](",
  "# ",
  "-",
  "Path",
  "CheckResult",
  "pending",
  "\ufeff",
  "\ud83e",
  "<<<<<<< ",
);
const anyText = fc
  .array(fc.oneof(awkward, fc.string({ unit: "binary", maxLength: 4 })), { maxLength: 6 })
  .map((parts) => parts.join(""));
const anyResult = fc.oneof(
  fc.record({ kind: fc.constantFrom("pending", "skipped"), note: anyText }),
  fc.record({ kind: fc.constant("issue"), number: fc.integer({ min: 1, max: 1e6 }), note: anyText }),
);
const anyRow = fc.record({
  path: anyText,
  categories: anyText,
  created: anyText,
  lastUpdated: anyText,
  checked: anyText,
  result: anyResult,
});
const anyContents = fc.record({
  fields: fc.record({ intent: anyText.filter(Boolean), scope: anyText, label: anyText }),
  rows: fc.array(anyRow, { minLength: 1, maxLength: 6 }),
  plan: fc.option(anyText.map((text) => JSON.stringify({ text }, null, 1))),
});
const asSaved = fc.constantFrom(
  (text: string) => text,
  (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  (text: string) => text.trimEnd(),
);

describe("properties", () => {
  test("any text in any cell comes back, and the file is written again byte for byte", () => {
    fc.assert(
      fc.property(anyContents, asSaved, (written, save) => {
        const bytes = Buffer.from(save(newSnapshot(written)));
        const snapshot = read(snapshotText(bytes));
        expect({
          fields: snapshot.fields,
          rows: snapshot.rows,
          plan: snapshot.plan,
          warnings: snapshot.warnings,
        }).toEqual({ ...written, fields: { ...written.fields, revision: snapshot.fields.revision }, warnings: [] });
        expect(Buffer.from(rewriteSnapshot(snapshot, snapshot))).toEqual(bytes);
      }),
      runs,
    );
  });

  test("changing a row changes its line and no other", () => {
    fc.assert(
      fc.property(anyContents, asSaved, fc.nat(), anyRow, (written, save, pick, replacement) => {
        const before = read(save(newSnapshot(written)));
        const position = pick % before.rows.length;
        const rows = before.rows.with(position, replacement);
        const after = read(rewriteSnapshot(before, { ...before, rows }));
        expect(after.rows).toEqual(rows);
        expect(after.lines.toSpliced(before.layout.rows[position], 1)).toEqual(
          before.lines.toSpliced(before.layout.rows[position], 1),
        );
      }),
      runs,
    );
  });

  test("new rows, fields and a new plan are added, and no row is lost", () => {
    fc.assert(
      fc.property(anyContents, anyContents, asSaved, (written, more, save) => {
        const before = read(save(newSnapshot(written)));
        const wanted = {
          fields: { ...more.fields, usage: "3 calls" },
          rows: [...before.rows, ...more.rows],
          plan: more.plan ?? before.plan,
        };
        expect(read(rewriteSnapshot(before, wanted))).toMatchObject(wanted);
        expect(read(rewriteSnapshot(before, { ...before, rows: [] })).rows).toEqual(before.rows);
      }),
      runs,
    );
  });

  test("a damaged snapshot is refused, or keeps every row that the damage did not touch", () => {
    const rows = ["a.md", "b.md", "c.md", "d.md"].map((path) => row(path));
    const lines = newSnapshot({ ...contents(...rows), plan: "{}" }).split("\n");
    fc.assert(
      fc.property(fc.nat(lines.length - 1), fc.nat(60), fc.nat(60), anyText, (index, start, length, junk) => {
        const line = lines[index];
        const text = lines.with(index, line.slice(0, start) + junk + line.slice(start + length)).join("\n");
        let snapshot: ReturnType<typeof read>;
        try {
          snapshot = read(text);
        } catch (error) {
          return void expect(error).toBeInstanceOf(InputError);
        }
        expect(rewriteSnapshot(snapshot, snapshot)).toBe(text);
        const untouched = rows.filter(({ path }) => !line.includes(path)).map(({ path }) => path);
        expect(snapshot.rows.map(({ path }) => path)).toEqual(expect.arrayContaining(untouched));
        const decided = snapshot.rows.map((each) => ({ ...each, result: skipped("") }));
        expect(read(rewriteSnapshot(snapshot, { ...snapshot, rows: decided })).rows).toEqual(decided);
      }),
      runs,
    );
  });
});

describe("reading", () => {
  test.each([
    ["Skipped", skipped("")],
    ["skipped (unsure: a (nested) note)", skipped("unsure: a (nested) note")],
    ["issue:336", filedAs(336)],
    ["ISSUE  #7", filedAs(7)],
  ])("%s", (written, result) => {
    expect(read(withTable(`|a.md|x|-|-|-|${written}|`))).toMatchObject({ rows: [{ result }], warnings: [] });
  });

  test.each(["-", "", "done", "Issue #aw_abc1", "Issue (number unknown)"])(
    "the result %j is pending, with a warning",
    (written) => {
      expect(read(withTable(`| a.md | x | - | - | - | ${written} |`))).toMatchObject({
        rows: [{ result: PENDING }],
        warnings: [expect.stringContaining("line 5")],
      });
    },
  );

  test.each([
    ["a blank line", ""],
    ["a remark", "These can wait | or not."],
    ["a subheading", "### Later"],
    ["the header again", withTable().split("\n\n")[1]],
    ["an empty row", "| | | | | | |"],
  ])("rows after %s are not lost", (_, between) => {
    expect(
      read(withTable("|a.md|x|-|-|-|skipped|", between, "b.md | x | - | - | - | pending")).rows.map(({ path }) => path),
    ).toEqual(["a.md", "b.md"]);
  });

  test("an unescaped pipe, a missing cell and a column of a person's own shift nothing", () => {
    expect(read(withTable("|a.md|x|y|-|-|-|skipped|", "|b.md|x|-|-|-|")).rows).toMatchObject([
      { categories: "x|y", result: skipped("") },
      { result: PENDING },
    ]);
    const snapshot = read(
      "| Intent | a | b |\n\n| Owner | Check Result | path |\n|-|-|-|\n| me | pending | `a.md` |\n",
    );
    expect(snapshot.fields.intent).toBe("a | b");
    expect(rewriteSnapshot(snapshot, { ...snapshot, rows: [{ ...snapshot.rows[0], result: filedAs(2) }] })).toContain(
      "| me | Issue #2 | `a.md` |\n",
    );
  });

  test("a file saved as UTF-16 is read, and one in a code page is refused by name", () => {
    const table = withTable("|é€.md|x|-|-|-|pending|");
    expect(read(snapshotText(Buffer.from(`\ufeff${table}`, "utf16le"), "a.md")).rows[0].path).toBe("é€.md");
    expect(() => snapshotText(Buffer.from(table, "latin1"), "a.md")).toThrow(/^a.md is not UTF-8/);
  });

  test.each([
    ["no table", "# Content Campaign\n\nThe tables are gone.", /no table/],
    ["no rows", withTable(), /no rows/],
    ["no intent", withTable("|a.md|x|-|-|-|pending|").replace("Tidy", ""), /no Intent/],
    ["a conflict", withTable("<<<<<<< HEAD", "|a.md|x|-|-|-|pending|"), /conflict at line 5/],
    ["too many rows", withTable("|a|x|-|-|-|pending|\n".repeat(250_001)), /250,000/],
  ])("%s is an error, never an empty campaign", (_, text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });
});

describe("overlay", () => {
  const [a, b] = [row("a.md"), row("b.md")];
  const [filed, mine] = [row("a.md", filedAs(3)), row("a.md", skipped("mine"))];
  test.each([
    ["progress fills a pending row", [a, b], [filed, b], [filed, b]],
    ["an edit on the default branch wins", [mine, b], [filed, b], [mine, b]],
    ["a row removed on the default branch stays away", [b], [filed, b], [b]],
    ["rows added on either side are kept", [a, b, row("c.md")], [a, b, row("d.md")], [a, b, row("c.md"), row("d.md")]],
    ["a row follows its page, wherever a person has put it", [b, a], [row("z.md"), b], [b, row("z.md")]],
    [
      "a row removed on the progress branch is skipped",
      [a, b],
      [b],
      [row("a.md", skipped("removed on the progress branch")), b],
    ],
  ])("%s", (_, main, progress, expected) => {
    expect(overlay(contents(...main), contents(a, b), contents(...progress)).rows).toEqual(expected);
  });
});

test("a stray character before the header is refused, as it would shift every column", () => {
  const text = withTable("| a.md | x | - | - | - | pending |").replace("| Path", "q| Path");
  expect(() => read(text)).toThrow(/more columns at line 3/);
});

describe("a person's comments", () => {
  const line = (path: string) => `| ${path} | x | - | - | - | pending |`;

  test.each([
    ["one row", [`<!-- ${line("b.md")} -->`], ["a.md", "z.md"]],
    ["several rows", ["<!-- later", line("b.md"), `${line("c.md")} -->`], ["a.md", "z.md"]],
    ["nothing, if never closed", ["<!-- later", line("b.md")], ["a.md", "b.md", "z.md"]],
  ])("hide %s", (_, middle, paths) => {
    const { rows, warnings } = read(withTable(line("a.md"), ...middle, line("z.md")));
    expect([rows, warnings]).toEqual([paths.map((path) => row(path)), []]);
  });

  test("after a row are no cell, and are kept", () => {
    const before = read(withTable(`${line("a.md")} <!-- ask | Support -->`));
    expect([before.rows, before.warnings]).toEqual([[row("a.md")], []]);
    expect(rewriteSnapshot(before, { ...before, rows: [row("a.md", filedAs(3))] })).toBe(
      withTable("| a.md | x | - | - | - | Issue #3 | <!-- ask | Support -->"),
    );
  });
});
