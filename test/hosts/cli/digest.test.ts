import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { InputError } from "../../../src/core/errors.ts";
import { runDigest } from "../../../src/hosts/cli/handlers/digest.ts";
import { recordingLog } from "../../house-rules/support.ts";
import { scratch, writeFiles } from "../../support/repository.ts";

const REPORT = "# Review\n\n- BLOCKER: The café's key leaks.\n- NIT: Shorten it.\n";

async function digest(directory: string, more = {}) {
  const log = recordingLog();
  const flags = { input: "in", output: "out", name: "consolidated.md", priorities: "review", ...more };
  const { json } = await runDigest(flags, { directory, log, env: {} });
  return { json, warnings: log.warnings, markdown: readFileSync(join(directory, json.path), "utf8") };
}
const folder = (files) => writeFiles(scratch(), files);

it.each([
  ["a BOM and CRLF", `\ufeff${REPORT.replaceAll("\n", "\r\n")}`],
  ["no-break spaces, split accents and colours", `\u001b[32m${REPORT.normalize("NFD").replaceAll(" ", "\u00a0")}`],
  ["UTF-16", Buffer.from(`\ufeff${REPORT}`, "utf16le")],
])("reads a report with %s alike", async (_, saved) => {
  expect(await digest(folder({ "in/a.md": saved }))).toEqual(await digest(folder({ "in/a.md": REPORT })));
});

it("does not digest its own summary", async () => {
  const directory = folder({ "in/a.md": REPORT, "in/notes.txt": "x" });
  const first = await digest(directory, { output: "in" });
  expect(await digest(directory, { output: "in" })).toEqual(first);
  expect(first.json.coverage.map(({ file }) => file)).toEqual(["a.md"]);
});

it("warns of each file that it cannot read, and of priorities that match nothing", async () => {
  const directory = folder({ "in/a.MD": REPORT, "in/b.md": Buffer.of(1, 0, 2), "in/c.md/d.md": "" });
  const { json, warnings } = await digest(directory, { priorities: "reveiw" });
  expect(json.gaps).toEqual(["b.md", "c.md"]);
  expect(warnings).toEqual(
    [/b\.md.*not text/, /c\.md.*not a file/, /"reveiw".*presets/].map((pattern) => expect.stringMatching(pattern)),
  );
});

it.each([
  { input: undefined },
  { input: "missing" },
  { output: "in/a.md" },
  { output: "in", name: "a.md" },
  { priorities: "keep" },
])("refuses %j and writes nothing", async (flags) => {
  const directory = folder({ "in/a.md": REPORT });
  await expect(digest(directory, flags)).rejects.toThrow(InputError);
  expect([existsSync(join(directory, "out")), readFileSync(join(directory, "in/a.md"), "utf8")]).toEqual([
    false,
    REPORT,
  ]);
});
