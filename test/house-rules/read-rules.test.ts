import { describe, expect, it } from "vitest";
import { readRules } from "../../src/house-rules/read-rules.ts";
import { withRulesAdded } from "../../src/house-rules/rules-file.ts";
import { lines, recordingLog, rule } from "./support.ts";

const RULES = [rule(), rule({ kind: "INV", title: 'Write dates as "[day, ]"' })];
const CLEAN = lines(RULES);
const SAVED = {
  clean: Buffer.from(CLEAN),
  "a BOM and CRLF": Buffer.from(`\ufeff${CLEAN.replaceAll("\n", "\r\n")}`),
  "UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le"),
  "no final newline": Buffer.from(CLEAN.trim()),
  "blank lines and comments": Buffer.from(`// Ours\n\n# Too\n${CLEAN}  \n\n`),
  "trailing commas": Buffer.from(CLEAN.replaceAll("\n", ",\n")),
  "a comma after the last field": Buffer.from(CLEAN.replaceAll("}\n", ", }\n")),
  "a Markdown fence": Buffer.from(`\`\`\`json\n${CLEAN}\`\`\`\n`),
  "indented objects": Buffer.from(RULES.map((each) => JSON.stringify(each, null, 2)).join("\n")),
  "one array": Buffer.from(JSON.stringify(RULES, null, 2)),
};

describe.each(Object.entries(SAVED))("a rules file: %s", (_, bytes) => {
  it("gives the same rules", () => {
    const log = recordingLog();
    expect([readRules(bytes, log), log.warnings]).toEqual([RULES, []]);
  });

  it("keeps them when one is added", () => {
    const added = rule({ title: "Name no price" });
    expect(readRules(withRulesAdded(bytes, [added]), recordingLog())).toEqual([...RULES, added]);
  });
});

it("adds to a file without touching a byte of it, even of a line that it cannot read", () => {
  const file = Buffer.from('{ "title" : "Café" oops\r\n');
  expect(withRulesAdded(file, [rule()])).toEqual(Buffer.concat([file, Buffer.from(`${JSON.stringify(rule())}\r\n`)]));
});

it.each([
  ['{"title": "Cut off', "not a JSON object"],
  ["[1]", "not a JSON object"],
  ['{"scope_globs": ["**"]}', '"title"'],
  ['{"title": "Everywhere?"}', '"scope_globs"'],
  ['{"title": "Slow", "scope_globs": ["*a*a*a*a*a*a*a*a*b"]}', "too intricate"],
])("names the line of %s and reads the others", (line, cause) => {
  const log = recordingLog();
  expect(readRules(Buffer.from(`${lines([RULES[0]])}${line}\n${lines([RULES[1]])}`), log)).toEqual(RULES);
  expect(log.warnings).toEqual([expect.stringMatching(new RegExp(`line 2.*${cause}`))]);
});

it("needs no more than a title and a scope, and no file at all", () => {
  const [read] = readRules(Buffer.from('{"title": "Name no price", "scope_globs": "docs"}'), recordingLog());
  expect(read).toMatchObject({ kind: "DEC", body: "", scope_globs: ["docs"] });
  expect(readRules(null, recordingLog())).toEqual([]);
});
