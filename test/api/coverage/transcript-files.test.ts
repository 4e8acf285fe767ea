import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import zlib from "node:zlib";
import { expect, test } from "vitest";
import { transcriptsAt } from "../../../src/api/coverage/transcript-files.ts";
import { InputError } from "../../../src/core/errors.ts";
import { scratch, writeFiles } from "../../support/repository.ts";

const samples = ["rollout.jsonl", "export.json"].map((name) =>
  readFileSync(`test/tools/coverage/fixtures/${name}`, "utf8"),
);
const read = (files) => transcriptsAt(".", writeFiles(scratch(), files));

test.each([
  ["a BOM and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["UTF-16, as PowerShell redirects", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["blank lines", (text) => `\n${text.replaceAll("\n", " \n\n")}`],
])("transcripts saved with %s read the same", (_, save) => {
  const clean = read({ "a.jsonl": samples[0], "b.json": samples[1] });
  expect(clean.map(({ session }) => session.calls.length)).toEqual([8, 5]);
  expect(read({ "a.jsonl": save(samples[0]), "b.json": save(samples[1]) })).toEqual(clean);
});

test("a folder is read to any depth, and no link leads out of it", () => {
  const outside = writeFiles(scratch(), { "other.jsonl": samples[0] });
  const folder = writeFiles(scratch(), {
    "2026/03/a.jsonl": samples[0],
    "2026/03/a.jsonl.zst": "the same, compressed",
    "cut.json": samples[1].slice(0, 500),
    "notes.txt": "Not a transcript.",
  });
  symlinkSync(outside, join(folder, "linked"));
  symlinkSync(join(outside, "other.jsonl"), join(folder, "linked.jsonl"));
  expect(transcriptsAt(folder, outside).map(({ file, session, fault }) => [file, session?.runtime ?? fault])).toEqual([
    [join("2026", "03", "a.jsonl"), "Codex"],
    ["cut.json", "it is neither a Codex rollout nor a whole OpenCode export"],
  ]);
});

test("a compressed rollout is read where Node can, and named where it cannot", () => {
  const [{ session, fault }] = read({ "a.jsonl.zst": zlib.zstdCompressSync?.(samples[0]) ?? "(" });
  expect(session?.runtime ?? fault).toMatch(zlib.zstdCompressSync ? "Codex" : "Node 22.15");
});

test.each(["none", ""])("the path %j is bad input", (path) => {
  expect(() => transcriptsAt(path, scratch())).toThrow(InputError);
});
