import { expect, test, vi } from "vitest";
import { silentLog } from "../../src/core/log.ts";
import { readConfigFile } from "../../src/site/config-files/read.ts";
import {
  descendants,
  entriesOf,
  findAll,
  flagAt,
  nodeAt,
  stringAt,
  stringsAt,
} from "../../src/site/config-files/tree.ts";
import { linkGraph } from "../../src/site/links/graph.ts";
import { siteOf } from "../support/site.ts";

const read = (path, files) => readConfigFile(siteOf(files).files, path);

const SAMPLES = {
  "a.yml":
    '# "no"\nbook:\n  src: "é docs"\n  on: true\nnav: [a.md, \'b.md\']\nto:\n  /old: /new\nx: !!python/name:a.b\n',
  "a.toml": '# "no"\nnav = ["a.md", \'b.md\']\n["book"]\nsrc = "é docs"\non = true\n[to]\n"/old" = """/new"""\n',
  "a.json": '{ // "no"\n"book": { "src": "é docs", "on": true }, "nav": ["a.md", "b.md",], "to": { "/old": "/new" } }',
  "a.ts": `const src = "é docs" as const;\nconst more = () => [\`b.md\`];
    export default defineConfig({ book: { src, on: true }, nav: ["a.md", ...more()], async to() { return { "/old": "/new" }; } });`,
  "a.cjs": `const rest = { nav: ["a.md", "b.md"], to: { "/old": "/new" } };
    module.exports = function () { return { book: { src: "é docs", on: true }, ...rest }; };`,
};

test.each(Object.entries(SAMPLES))(
  "%s gives its values and where each string is, BOM and CRLF or not",
  async (path, clean) => {
    for (const text of [clean, `\ufeff${clean.replaceAll("\n", "\r\n")}`]) {
      const config = await read(path, { [path]: text });
      expect(stringAt(config, "book", "src")).toBe("é docs");
      expect(flagAt(config, "book", "on")).toBe(true);
      expect(stringsAt(config, "nav")).toEqual(["a.md", "b.md"]);
      const strings = [...descendants(config), entriesOf(nodeAt(config, "to"))[0].key].filter(
        ({ kind }) => kind === "string",
      );
      expect(strings.map(({ start, end }) => text.slice(start, end)).sort()).toEqual([
        "/new",
        "/old",
        "a.md",
        "b.md",
        "é docs",
      ]);
    }
  },
);

test("imports are followed, and a loop of them ends", async () => {
  const config = await read("c/a.mjs", {
    "c/a.mjs": 'import { nav } from "./b.js";\nimport old from "../old.json";\nexport default { nav, old };',
    "c/b.ts": 'import a from "./a.mjs";\nexport const nav = [{ link: "/x", a }];',
    "old.json": '["/y"]',
  });
  expect(findAll(config, "link")).toMatchObject([{ path: "c/b.ts", value: "/x" }]);
  expect(stringsAt(config, "old")).toEqual(["/y"]);
});

test("what only running would tell is marked as computed", async () => {
  const script = "const a = b, b = a;\nexport default { a, base: process.env.BASE ?? '/', ...other };";
  const config = await read("a.js", { "a.js": script });
  expect([config.partial, nodeAt(config, "a").kind, nodeAt(config, "base").kind]).toEqual([
    true,
    "computed",
    "computed",
  ]);
  expect(nodeAt(await read("a.yml", { "a.yml": "url: !ENV [URL, x]" }), "url").kind).toBe("computed");
});

test.each(["a.yml", "a.toml", "a.json", "a.js", "gone.yml"])("%s gives nothing if it is not valid", async (path) => {
  expect(await read(path, { [path.replace("gone", "b")]: '{ "a": [' })).toBeUndefined();
});

test("a generator's configuration that is not valid is named once, to whatever reads the site", async () => {
  const warn = vi.fn();
  const site = siteOf({ "mkdocs.yml": "nav: [", "docs/a.md": "# A\n" }, { log: { ...silentLog, warn } });
  await (await linkGraph(site)).after([{ path: "docs/b.md", from: "docs/a.md", content: "# A\n" }]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("mkdocs.yml is not valid")]]);
});
