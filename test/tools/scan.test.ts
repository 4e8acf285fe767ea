import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { InputError } from "../../src/core/errors.ts";
import { runScan } from "../../src/hosts/cli/handlers/scan.ts";
import { recordingLog } from "../plan/site.ts";
import { scratch, writeFiles } from "../support/repository.ts";

const page = (...fields) => `---\n${fields.join("\n")}\n---\n\nquality_score: 0.99\n`;

async function scan(files, flags = {}) {
  const directory = scratch();
  writeFiles(directory, files);
  const given = { task: "Add OAuth2 authentication to API", dir: ".", threshold: "0.70", ...flags };
  return { directory, ...(await runScan(given, { directory, log: recordingLog() })) };
}

const files = (entries) => entries.map(({ file }) => file);

test("each page passes, fails or has no quality", async () => {
  const { json, text } = await scan({
    "edge.md": page("quality_score: 0.70", "component_type: c2-knowledge"),
    "late.md": page(...Array.from({ length: 60 }, (_, i) => `key${i}: value`), 'quality_score: "85%"'),
    "just-under.md": page("quality_score: 0.699"),
    "zero.md": page("estimated_quality: 0", "quality_score: 0.9", "component_type: c4-memory"),
    "body-only.md": page("title: None"),
    "out-of-ten.md": page("quality_score: 8"),
    "unreadable.md": Buffer.from("café", "latin1"),
  });
  expect([json.total_scanned, files(json.pass), files(json.fail)]).toEqual([
    7,
    ["edge.md", "late.md"],
    ["just-under.md", "zero.md"],
  ]);
  expect(json.no_quality.map(({ reason }) => reason)).toEqual([
    "Missing quality metadata (needs estimated_quality or quality_score)",
    "Not a score from 0 to 1 (quality_score: 8)",
    expect.stringMatching(/^Not read: .*UTF-8/),
  ]);
  expect(json.by_component).toEqual({ "c2-knowledge": ["edge.md"], "c4-memory": [], unspecified: ["late.md"] });
  expect(text).toMatch(/PASS: 2 contexts.*FAIL: 2 contexts.*Quality: 0\.699.*NO_QUALITY: 3 contexts.*PASS_FILES=/s);
});

test.each([
  [
    1,
    "tags: [authentication, oauth2, security, api]",
    "component_type: c2-knowledge",
    "applies_to: [authentication-tasks]",
    "priority: high",
  ],
  [0.6, "tags: [oauth]"],
  [0.35, "component_type: c1-instructions"],
  [0.4, "applies_to: api-security"],
  [0.25, "priority: high"],
  [0.18, "tags: [billing]", "component_type: c4-memory", "priority: low"],
])("relevance is %d for %s", async (relevance, ...fields) => {
  const { json } = await scan({ "a.md": page("quality_score: 1", ...fields) });
  expect(json.pass[0].relevance).toBe(relevance);
});

test.each([
  [{}, { dir: "nowhere" }, "No contexts found in `nowhere`"],
  [
    { "a.md": page("quality_score: 0.4"), "b.md": page("quality_score: 0.55") },
    {},
    /All 2 contexts failed quality gate.*Highest quality found: 0\.55/s,
  ],
  [{ "a.md": "Text." }, {}, "All 1 contexts missing quality metadata"],
])("an empty result says why %#", async (pages, flags, message) => {
  expect((await scan(pages, flags)).text).toMatch(message);
});

test("a dot-folder can be named, keys can be configured, and the JSON can be saved", async () => {
  const { directory, json, text } = await scan(
    {
      ".notes/contexts/a.md": page("score: 0.8", "tags: ['@ana <b>']"),
      "b.md": page("score: 1"),
      ".github/ContentHawk/config.yml": "keys: {quality: score}",
    },
    { dir: ".notes\\contexts\\", output: "out/scan.json" },
  );
  expect(files(json.pass)).toEqual([".notes/contexts/a.md"]);
  expect(JSON.parse(readFileSync(join(directory, "out/scan.json"), "utf8"))).toEqual(json);
  expect(text).toMatch(/Wrote to `out\/scan\.json`.*Tags: `@ana` &lt;b&gt;/s);
});

test.each([{ task: " " }, { threshold: "70" }, { threshold: "high" }, { dir: "a.md" }, { output: "a.md" }])(
  "%j is refused",
  async (flags) => {
    await expect(scan({ "a.md": "Text." }, flags)).rejects.toThrow(InputError);
  },
);

test("a score in front matter that is never closed is not called missing", async () => {
  const { json } = await scan({ "a.md": "---\nquality_score: 0.9\n\n# Title\n", "b.md": "---\n\nA rule above.\n" });
  expect(json.no_quality.map(({ reason }) => reason)).toEqual([
    "Not read: its front matter has no closing fence",
    expect.stringMatching(/^Missing/),
  ]);
});

test("--output replaces an earlier scan, and no other file", async () => {
  const { json } = await scan({ "a.md": page("quality_score: 1") });
  const { directory } = await scan({ "scan.json": JSON.stringify(json) }, { output: "scan.json" });
  expect(JSON.parse(readFileSync(join(directory, "scan.json"), "utf8")).total_scanned).toBe(0);
  await expect(scan({ "package.json": "{}" }, { output: "package.json" })).rejects.toThrow("not an earlier report");
});

test("with no scores, the reason is given once, and the pages that fit the task are listed", async () => {
  const others = Object.fromEntries(Array.from({ length: 9 }, (_, i) => [`api/${i}.md`, "# Part\n"]));
  const { text } = await scan({ ...others, "z.md": "# Authenticating users\n", "faq.md": "# Questions\n\nOAuth2.\n" });
  expect(text.match(/Missing quality/g)).toHaveLength(1);
  expect(text).toMatch(/1\. Authenticating users, `z\.md` \(authentication\)\n2\. Part, `api\/0\.md` \(api\)/);
  expect(text).not.toContain("faq.md");
});
