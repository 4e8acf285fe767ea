import { describe, expect, test } from "vitest";
import { applyEdits } from "../../../src/site/edits.ts";
import { auditorOf } from "../../support/checks.ts";
import { commitAll, commitChanges, git, scratch, writeFiles } from "../../support/repository.ts";
import { siteOf } from "../../support/site.ts";

/** The findings on some pages, which are committed with the first of the commits. */
async function findingsOn(pages, [first, ...later], options = {}) {
  const directory = commitAll(writeFiles(scratch(), { ...pages, ...first }));
  for (const files of later) commitChanges(directory, files);
  return judge(pages, directory, options);
}

async function judge(pages, directory, options) {
  const site = siteOf(pages);
  const auditor = await auditorOf({ kind: "code-references", ...options }, site, { directory });
  const verdicts = await Promise.all(site.pages.map((path) => auditor.judge(site.page(path))));
  return verdicts.flatMap(({ findings }) => findings);
}

const causes = (findings) => findings.map(({ cause }) => cause);
const naming = (...names) => ({ "docs/a.md": names.map((name) => `Use \`${name}\`.\n`).join("\n") });
const fixed = (text, findings) =>
  applyEdits(
    text,
    findings.flatMap(({ edits = [] }) => edits),
  );

test("finds what each language makes public, and nothing that it hides", async () => {
  const files = {
    "src/a.js": "export function hoistSail() {}\nfunction hideSail() {}\nconst depth = process.env.BOAT_DEPTH;\n",
    "src/b.ts": "export class Boat {\n  dropAnchor(): void {}\n  private hideAnchor(): void {}\n}\n",
    "boat/c.py": "def tie_knot(rope):\n    pass\n\ndef _hide_knot():\n    pass\n",
    "d.go": "package boat\n\nfunc TurnWheel() {}\n\nfunc hideWheel() {}\n",
    "src/e.rs": "pub fn bail_water() {}\nfn hide_water() {}\n",
    "src/F.java": "public class F {\n  public void ringBell() {}\n  private void hideBell() {}\n}\n",
    "src/G.cs": "public class G\n{\n    public void RaiseFlag() {}\n    internal void HideFlag() {}\n}\n",
    "src/cli.js": 'program.option("--dry-dock");\n',
    "package.json": '{\n  "scripts": {\n    "build:hull": "make"\n  }\n}\n',
    "tools/paint-hull.sh": "paint\n",
  };
  const shown = [
    "hoistSail",
    "BOAT_DEPTH",
    "dropAnchor",
    "tie_knot",
    "TurnWheel",
    "bail_water",
    "ringBell",
    "RaiseFlag",
    "--dry-dock",
  ];
  const hidden = [
    "hideSail",
    "hideAnchor",
    "_hide_knot",
    "hideWheel",
    "hide_water",
    "hideBell",
    "HideFlag",
    "neverOurs",
  ];
  const emptied = {
    ...Object.fromEntries(Object.keys(files).map((path) => [path, "\n"])),
    "tools/paint-hull.sh": null,
  };
  const pages = naming(...shown, "npm run build:hull", "tools/paint-hull.sh", ...hidden);
  expect(causes(await findingsOn(pages, [files, emptied]))).toEqual([...shown, "build:hull", "tools/paint-hull.sh"]);
});

const BEFORE = { "src/a.js": "export function hoistSail(height) {\n  return height;\n}\n" };
const REMOVED = { "src/a.js": "export {};\n" };

test("a finding names the commit, and shows the removed line", async () => {
  const [finding] = await findingsOn(naming("hoistSail"), [BEFORE, REMOVED]);
  expect(finding.problem).toMatch(/^hoistSail was removed in commit \w{10} of [\d-]{10}, "Edit pages"\.$/);
  expect(finding.evidence).toContain("src/a.js:1\n-export function hoistSail(height) {");
  expect(finding.edits).toBeUndefined();
});

test.each([
  ["a test", { "test/a.test.js": "hoistSail();\n" }, 1],
  ["a comment", { "src/b.js": "// Once hoistSail\n" }, 1],
  ["vendored code", { "vendor/b.js": "export function hoistSail() {}\n" }, 1],
  ["a later edit of the page", { "docs/a.md": "# Sails\n\nUse `hoistSail`.\n" }, 1],
  ["another file of the product", { "src/b.js": "export function hoistSail() {}\n" }, 0],
])("with the name in %s, there are %i findings", async (_, files, amount) => {
  expect(await findingsOn(naming("hoistSail"), [BEFORE, REMOVED, files])).toHaveLength(amount);
});

test("pages and sentences about the past are left alone", async () => {
  const plain = "Use `hoistSail`.\n";
  const pages = {
    ...Object.fromEntries(
      ["CHANGELOG.md", "docs/migrating.md", "blog/a.md", "versioned_docs/version-1/a.md"].map((path) => [path, plain]),
    ),
    "docs/said.md": "`hoistSail` was removed in 2.0.\n",
    "docs/heading.md": `## Breaking changes\n\n${plain}`,
    "docs/today.md": plain,
  };
  expect((await findingsOn(pages, [BEFORE, REMOVED])).map(({ path }) => path)).toEqual(["docs/today.md"]);
});

test.each([
  [
    "a sample defines it for itself",
    { "docs/a.md": "```js\nfunction hoistSail() {}\nhoistSail();\n```\n" },
    [BEFORE, REMOVED],
  ],
  [
    "the page takes it from another library",
    { "docs/a.md": '```js\nimport { hoistSail } from "rigging";\nhoistSail();\n```\n' },
    [BEFORE, REMOVED],
  ],
  [
    "the tests or tools still use it",
    { "CONTRIBUTING.md": "Use `hoistSail`.\n" },
    [BEFORE, { ...REMOVED, "test/a.js": "hoistSail();\n" }],
  ],
  [
    "the page is about another package",
    { "sdks/java/README.md": "Use `hoistSail`.\n" },
    [{ "sdks/node/a.js": BEFORE["src/a.js"], ...REMOVED }, { "sdks/node/a.js": null }],
  ],
])("a name is shown only on request if %s", async (doubt, pages, commits) => {
  expect(await findingsOn(pages, commits)).toEqual([]);
  expect((await findingsOn(pages, commits, { doubtful: true }))[0].problem).toContain(`This is doubtful: ${doubt}.`);
});

describe("a fix", () => {
  const renamed = (name) => ({ "src/a.js": BEFORE["src/a.js"].replace("hoistSail", name) });

  test("follows a clear rename", async () => {
    const text = "## `hoistSail()`\n\nCall `hoistSail(2)`.\n";
    const findings = await findingsOn({ "docs/a.md": text }, [BEFORE, renamed("raiseSail")]);
    expect(fixed(text, findings)).toBe("## `raiseSail()`\n\nCall `raiseSail(2)`.\n");
  });

  test("follows a file", async () => {
    const text = "Run `tools/paint-hull.sh`.\n";
    const moves = [
      { ...BEFORE, "tools/paint-hull.sh": "paint\n" },
      { "tools/paint-hull.sh": null, "bin/paint-hull.sh": "paint\n" },
    ];
    expect(fixed(text, await findingsOn({ "docs/a.md": text }, moves))).toBe("Run `bin/paint-hull.sh`.\n");
  });

  test("is not guessed if the new name means something else", async () => {
    const [finding] = await findingsOn(naming("hoistSail"), [BEFORE, renamed("hoistSailAsync")]);
    expect(finding).toMatchObject({ cause: "hoistSail" });
    expect(finding.edits).toBeUndefined();
  });
});

test("`code` names another checkout, and `since` limits the search", async () => {
  const code = commitAll(writeFiles(scratch(), { ...BEFORE, "src/b.js": "export function dropAnchor() {}\n" }));
  const since = commitChanges(code, REMOVED);
  commitChanges(code, { "src/b.js": "\n" });
  const pages = naming("hoistSail", "dropAnchor");
  expect(causes(await judge(pages, scratch(), { code }))).toEqual(["hoistSail", "dropAnchor"]);
  expect(causes(await judge(pages, scratch(), { code, since }))).toEqual(["dropAnchor"]);
});

test("without the whole history, it says how to get it", async () => {
  const whole = commitAll(writeFiles(scratch(), BEFORE));
  commitChanges(whole, REMOVED);
  const shallow = scratch();
  git(shallow, ["clone", "-q", "--depth=1", `file://${whole}`, "."]);
  await expect(judge(naming("hoistSail"), shallow, {})).rejects.toThrow("git fetch --unshallow");
  await expect(judge(naming("hoistSail"), scratch(), {})).rejects.toThrow("Run it in a clone");
});
