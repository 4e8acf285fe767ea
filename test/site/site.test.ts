import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openWorkingSite } from "../../src/api/working-site.ts";
import { DEFAULT_CONFIG } from "../../src/config/config.ts";
import { InputError, UnreadablePage } from "../../src/core/errors.ts";
import { silentLog } from "../../src/core/log.ts";
import { categoriesOf, indexEntries } from "../../src/site/categories.ts";
import { readFolder } from "../../src/site/folder.ts";
import { findField } from "../../src/site/keys.ts";
import { isPagePath } from "../../src/site/open-site.ts";
import { commitAll, scratch, writeFiles } from "../support/repository.ts";
import { siteOf } from "../support/site.ts";

const factsOf = (text, options?) => siteOf({ "a.md": text }, options).facts("a.md");
const page = (frontMatter) => `---\n${frontMatter}\n---\n`;

describe("a folder", () => {
  function folderOf(files) {
    const directory = mkdtempSync(join(tmpdir(), "folder-"));
    onTestFinished(() => rmSync(directory, { recursive: true }));
    for (const [path, text] of Object.entries<string>(files)) {
      mkdirSync(dirname(join(directory, path)), { recursive: true });
      writeFileSync(join(directory, path), text);
    }
    return directory;
  }

  test("lists files, and follows neither links nor submodules", () => {
    const directory = folderOf({
      "b/ü x.md": "b",
      "a.md": "a",
      ".git/x": "",
      "node_modules/x.md": "",
      "theme/.git": "",
      "theme/x.md": "",
    });
    symlinkSync("a.md", join(directory, "link.md"));
    symlinkSync(".", join(directory, "loop"));
    const files = readFolder(directory);
    expect([files.paths, files.links]).toEqual([
      ["a.md", "b/ü x.md"],
      ["link.md", "loop", "theme"],
    ]);
    for (const path of ["link.md", "loop/a.md", "b/../a.md"]) expect(() => files.read(path)).toThrow(UnreadablePage);
  });

  test("does not follow a link that took a file's place after the listing", () => {
    const directory = folderOf({ "a.md": "a", "b.md": "b" });
    const files = readFolder(directory);
    rmSync(join(directory, "a.md"));
    symlinkSync("b.md", join(directory, "a.md"));
    expect(() => files.read("a.md")).toThrow(UnreadablePage);
  });

  test("gives each file's own bytes, whatever its size and whatever is read later", () => {
    const texts = [0, 10, 700_000, 700_001, 3_000_000, 20].map((size, index) => String(index).repeat(size));
    const files = readFolder(folderOf(texts));
    const read = files.paths.map((path) => files.read(path));
    expect(read.map((bytes, index) => bytes.toString() === texts[index])).toEqual(texts.map(() => true));
  });

  test("must exist", () => expect(() => readFolder(join(folderOf({}), "none"))).toThrow(InputError));
});

test.each([
  ["a.md", true],
  ["docs/A.MDX", true],
  ["docs/vendor/venv/a.markdown", true],
  ["older/a.md", true],
  ["a.txt", false],
  [".github/a.md", false],
  ["web/node_modules/a.md", false],
  ["vendor/a.md", false],
  ["old/deep/a.md", false],
  ["docs/a.draft.md", false],
])("%s is a page: %s", (path, is) => {
  expect(isPagePath(path, { ...DEFAULT_CONFIG, exclude: ["./old/", "**/*.draft.md"] })).toBe(is);
});

test.each([
  ["Latin-1", Buffer.from(`${page("title: a")}café`, "latin1")],
  ["UTF-16", Buffer.from("\ufeffText", "utf16le")],
  ["UTF-16 with no mark", Buffer.from("Text", "utf16le")],
])("a page in %s is refused by name, and stops no other", (_, bytes) => {
  const site = siteOf({ "a.md": bytes, "b.md": page("category: Knots") });
  for (const read of [site.page, site.facts]) expect(() => read("a.md")).toThrow(/a\.md was not read: it is not UTF-8/);
  expect(categoriesOf(site)("b.md")).toEqual(["Knots"]);
});

test("a page that is a link is named", () => {
  const warn = vi.fn();
  siteOf({}, { links: ["a.md", "logo.png"], log: { warn } });
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/not read: a\.md\.$/)]]);
});

describe("facts", () => {
  test.each([
    [page("Title: Knots"), "Knots"],
    [page("title: |\n  Two\n  lines"), "Two lines"],
    [
      `${page("a: 1")}\`\`\`sh\n# comment\n\`\`\`\n<!--\n# old\n-->\n## The \`bow\` [line](a.md) {#id}\n`,
      "The bow line",
    ],
    ["\ufeffKnots\r\n=====\r\n", "Knots"],
    ["Just text", null],
  ])("the title of %j", (text, title) => expect(factsOf(text).title).toBe(title));

  test.each([
    page("title: a\nLast-Modified-At: 2024-01-13"),
    page("title: a\nlast_update:\n  date: 2024-01-13\n  author: Kim"),
    page("date:\n  created: 2020-01-01\n  updated: 2024-01-13"),
    page("title: a\nlastUpdated: true\nlastmod: 2024-01-13"),
    page('title: a\nnote: "x\n---x"\nlastmod: 2024-01-13'),
    "+++\n[extra]\nupdated = 2024-01-13\n+++\n",
    "+++\nms.date = 2024-01-13\n+++\n",
  ])("the last update of %j", (text) => expect(factsOf(text).lastUpdated).toBe("2024-01-13"));

  test("the site's own keys come first", () => {
    const keys = { ...DEFAULT_CONFIG.keys, lastUpdated: ["geprüft am", "checked"] };
    for (const key of ["geprüft am", "Checked"]) {
      const text = page(`title: a\nlastmod: 2020-01-01\n${key}: 2024-01-13`);
      expect(factsOf(text, { config: { keys } }).lastUpdated).toBe("2024-01-13");
    }
  });

  test("a field with a value beats an empty one, and 0 is a value", () => {
    const find = (data) => findField(data, "quality", DEFAULT_CONFIG);
    expect(find({ quality_score: 0.5, estimated_quality: 0 })).toEqual({ key: "estimated_quality", value: 0 });
    expect(find({ estimated_quality: null, params: { Quality: 1 } })).toEqual({ key: "params.Quality", value: 1 });
    expect([find({ quality: null }), find({})]).toEqual([{ key: "quality", value: null }, null]);
  });

  test.each(["tags: [a, b]", "tags: a, b", "tags:\n- tag: a\n- name: b", "taxonomies:\n  tags: [a, b, a]"])(
    "the tags of %j",
    (source) => {
      expect(factsOf(page(`title: t\n${source}`)).tags).toEqual(["a", "b"]);
    },
  );

  test("hold every key, and whether the page opts out", () => {
    const { data, summary, exempt } = factsOf(page('title: a\ndescription: "b"\nkeys: ["c"]\ncontenthawk: false'));
    expect([data, summary, exempt]).toEqual([
      { title: "a", description: "b", keys: ["c"], contenthawk: false },
      "b",
      true,
    ]);
    expect(factsOf(page("title: a\ncontenthawk: true")).exempt).toBe(false);
  });
});

describe("categories", () => {
  const site = siteOf({
    "groups/boats.md": page(
      "title: Boats\nindex:\n- rule: docs/oars/rule.mdx\n- ../docs/sails.md\n- flares\n- /docs/hull/\n- keel\n- oars\n- gone\n- twin\n- groups/boats.md",
    ),
    "groups/knots/index.md": page("title: Knots\ntype: category"),
    "docs/oars/rule.mdx": "",
    "docs/sails.md": page("categories: [boats, Rigging]"),
    "docs/signals.md": page("uri: flares"),
    "docs/hull/_index.md": page("categories:\n- category: groups/knots/index.md\n- groups/lost.md"),
    "site/docs/keel.md": "",
    "a/twin.md": "",
    "b/twin.md": "",
  });

  test("an index lists pages by path, slug or uri", () => {
    expect(indexEntries(site.facts("groups/boats.md"), site)).toEqual({
      pages: ["docs/oars/rule.mdx", "docs/sails.md", "docs/signals.md", "docs/hull/_index.md", "site/docs/keel.md"],
      dangling: ["gone", "twin"],
    });
    expect(indexEntries(site.facts("docs/sails.md"), site)).toBeNull();
  });

  test.each([
    ["docs/sails.md", ["Boats", "Rigging"]],
    ["docs/hull/_index.md", ["Knots", "lost", "Boats"]],
    ["groups/boats.md", []],
  ])("%s is in %j", (path, names) => expect(categoriesOf(site)(path)).toEqual(names));
});

test("git does not date a page's creation later than its author's last update", () => {
  const history = { dates: () => ({ created: "2020-05-05", lastUpdated: "2021-06-06" }) };
  const files = { "older.md": "---\nlastmod: 2016-11-04\n---\n", "newer.md": "---\nlastmod: 2020-05-05\n---\n" };
  const { facts } = siteOf(files, { history });
  expect([facts("older.md").created, facts("newer.md").created]).toEqual([null, "2020-05-05"]);
});

test.each([
  ["big.md", `version https://git-lfs.github.com/spec/v1\noid sha256:${"1".repeat(64)}\nsize 12\n`, "Git LFS pointer"],
  ["caf\ufffd.md", "# A\n", "its name is not UTF-8"],
  ["blank.md", page(`a: 1${"\n".repeat(100_000)}b: 2`), "blank lines in a row"],
])("%s is not read", (path, text, reason) => {
  expect(() => siteOf({ [path]: text }).facts(path)).toThrow(reason);
});

test("the folder on disk is read without what git ignores, unless that is tracked or is the whole site", async () => {
  const directory = commitAll(writeFiles(scratch(), { "a.md": "", "kept.tmp.md": "" }));
  writeFiles(directory, { ".gitignore": "_site/\n*.tmp.md\n", "_site/a.md": "", "new/b.md": "", "new/c.tmp.md": "" });
  const pagesIn = async (folder) => (await openWorkingSite({ directory: folder, log: silentLog })).pages;
  expect(await pagesIn(directory)).toEqual(["a.md", "kept.tmp.md", "new/b.md"]);
  expect(await pagesIn(join(directory, "_site"))).toEqual(["a.md"]);
});
