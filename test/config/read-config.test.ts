import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { DEFAULT_CONFIG } from "../../src/config/config.ts";
import { readConfig } from "../../src/config/read-config.ts";
import { configJsonSchema } from "../../src/config/schema.ts";
import { InputError } from "../../src/core/errors.ts";
import { silentLog } from "../../src/core/log.ts";

const read = (text, log = silentLog) => readConfig(Buffer.from(text), log);
const SAMPLE = 'issuesPerPr: 3\ncodeowners: true\nexclude:\n  - "docs/old"\nkeys:\n  created: [written]\n';
const EXPECTED = {
  ...DEFAULT_CONFIG,
  issuesPerPr: 3,
  codeowners: true,
  exclude: ["docs/old"],
  keys: { ...DEFAULT_CONFIG.keys, created: ["written"] },
};

test.each([null, "", "# Nothing yet\n", "---\n", "exclude:\n#  - docs\n"])("%j gives the defaults", async (text) => {
  expect(await readConfig(text === null ? null : Buffer.from(text), silentLog)).toEqual(DEFAULT_CONFIG);
});

test.each(
  Object.entries({
    plain: SAMPLE,
    "a BOM and CRLF": `\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`,
    "old Mac endings": SAMPLE.replaceAll("\n", "\r"),
    "UTF-16": Buffer.from(`\ufeff${SAMPLE}`, "utf16le"),
    "non-breaking spaces": SAMPLE.replaceAll(" ", "\u00a0"),
    tabs: SAMPLE.replaceAll("  ", "\t"),
    "curly quotes": SAMPLE.replace('"docs/old"', "“docs/old”"),
    "a Markdown fence": `\`\`\`yaml\n${SAMPLE}\`\`\`\n`,
    fences: `---\n${SAMPLE}---\n`,
    "quoted values, yes, no lists, a Windows path":
      'issuesPerPr: "3"\ncodeowners: Yes\nexclude: .\\docs\\old\\\nkeys: {created: written}',
  }),
)("as people save it: %s", async (_, text) => {
  expect(await read(text)).toEqual(EXPECTED);
});

test.each([
  ["dashboard: true\nissuesPerPR: 3", "line 2: issuesPerPR is not a setting. Did you mean issuesPerPr?"],
  ["max_open_isues: 3", "Did you mean maxOpenIssues?"],
  ["keys:\n  created: a\n  lastUpdate: b", "line 3: keys.lastUpdate is not a setting. Did you mean lastUpdated?"],
  ["modelUrl: http://localhost", "come from the environment"],
  ["colour: red", "The settings here are waitForJudgePr, maxOpenIssues"],
  ["\n\nissuesPerPr: 0", "line 3: issuesPerPr must be a whole number from 1"],
  ["concurrency: 2.5\ndashboard: maybe", /line 1: concurrency must.*\n.*line 2: dashboard must be true or false/],
  ["dateOrder: european", "dateOrder must be day-first or month-first"],
  ["exclude:\n  - a\n  - {b: c}", "line 3: exclude must be text"],
  ["contentRoots:\n  - docs\n  - ../other", 'line 3: contentRoots has "../other"'],
  ["issuesPerPr: 3\nissuesPerPr: 4", /line 2: "issuesPerPr: 4" is not valid YAML.*unique/],
  ["exclude:\n  - **/old.md", /line 2: .*quotes/],
  ["exclude: [a", "not valid YAML"],
  ["- a\n- b", "line 1: the file must be a map"],
  ["dictionary:\n  caf\ufffd: [x]", /line 2.*UTF-8/],
  [`exclude: ${"[".repeat(20_000)}`, /config\.yml/],
])("a fault is named, with its line %#", async (text, message) => {
  await expect(read(text)).rejects.toThrow(InputError);
  await expect(read(text)).rejects.toThrow(message);
});

test("a setting that another one defeats is warned of", async () => {
  const warnings = [];
  await read("maxOpenIssues: 2\nissuesPerPr: 3", { ...silentLog, warn: (message) => warnings.push(message) });
  expect(warnings).toEqual([expect.stringContaining("line 2: issuesPerPr is above maxOpenIssues")]);
});

const fileAt = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test("docs/config.schema.json is fresh (npx vitest run test/config --update writes it)", async () => {
  // The formatter keeps a list on one line.
  const json = JSON.stringify(configJsonSchema(), null, 2).replace(
    /\[\s+([^\]]*?)\s+\]/g,
    (_, items) => `[${items.replace(/\s+/g, " ")}]`,
  );
  await expect(`${json}\n`).toMatchFileSnapshot("../../docs/config.schema.json");
});

test("the schema and the reader both accept the manual's example, and the manual has every setting", async () => {
  const manual = fileAt("../../docs/configuration.md");
  const [, example] = /```yaml\r?\n(.*?)```/s.exec(manual);
  const isValid = new Ajv().compile(JSON.parse(fileAt("../../docs/config.schema.json")));
  expect([isValid(parse(example)), isValid({ issuesPerPR: 3 }), isValid({ issuesPerPr: 0 })]).toEqual([
    true,
    false,
    false,
  ]);
  expect(await read(example)).toMatchObject(parse(example));
  for (const key of Object.keys({ ...DEFAULT_CONFIG, ...DEFAULT_CONFIG.keys })) expect(manual).toContain(`\`${key}\``);
});
