import { describe, expect, test } from "vitest";
import { recogniseCheck } from "../../../src/checks/registry.ts";
import { changesBetween, relocated } from "./support.ts";

const changes = async (files, intent) => changesBetween(files, (await relocated(files, intent)).files);

test.each([
  ["Move docs/a.md to docs/b.md", [["docs/a.md", "docs/b.md"]]],
  ["Move the docs/old folder to docs/new and keep the old URLs working", [["docs/old", "docs/new"]]],
  ["Rename docs/a.md to b.md", [["docs/a.md", "docs/b.md"]]],
  ['Move "my notes/a.md" into guides', [["my notes/a.md", "guides/a.md"]]],
  [
    "Move a.md to x/a.md and b.md to y/b.md",
    [
      ["a.md", "x/a.md"],
      ["b.md", "y/b.md"],
    ],
  ],
])("reads %j", (intent, moves) => {
  expect(recogniseCheck(intent)).toMatchObject({ kind: "move", moves: moves.map(([from, to]) => ({ from, to })) });
});

test.each(["Move the examples to the appendix", "Move warnings to the top", "Move a.md to b.md and shorten it"])(
  "%j is no move",
  (intent) => expect(recogniseCheck(intent)?.kind).not.toBe("move"),
);

test("links to and from a page keep their style, and code is left alone", async () => {
  const page = (up) => `# A\n\n[B](${up}b.md#top) ![Map](${up}img/map.png) [Top](#a) [Out](https://example.org/b.md)\n`;
  const links = (to) =>
    `\ufeff[1](${to}.md#a "A") [2](./${to}.md?x=1) [3](/docs/${to}/) <a href="${to}.html">4</a> [5]\r\n\r\n` +
    `\`[6](a.md)\`\r\n\r\n[5]: <${to}.md>\r\n`;
  const files = { "docs/a.md": page(""), "docs/b.md": links("a"), "docs/img/map.png": "" };
  expect(await changes(files, "Move docs/a.md to docs/deep/c.md")).toEqual({
    "docs/a.md": null,
    "docs/deep/c.md": page("../"),
    "docs/b.md": links("deep/c"),
  });
});

test("a folder takes its other files along, and links within it stay", async () => {
  const files = {
    "old/a.md": "[B](b.md) ![](i.png)\n",
    "old/b.md": "# B\n",
    "old/i.png": "x",
    "c.md": "![](old/i.png)\n",
  };
  expect((await relocated(files, "Move old to new")).files).toEqual({
    "new/a.md": files["old/a.md"],
    "new/b.md": "# B\n",
    "new/i.png": "x",
    "c.md": "![](new/i.png)\n",
  });
});

test("translations and imports follow, and a released version stays", async () => {
  const translated = "i18n/fr/docusaurus-plugin-content-docs/current";
  const importing = (path) => `import Part from '${path}';\n\n<Part />\n`;
  const files = {
    "docusaurus.config.js": "export default {};\n",
    "docs/a.mdx": importing("./_part.mdx"),
    "docs/_part.mdx": "Part.\n",
    [`${translated}/a.mdx`]: "# Un\n",
    "versioned_docs/version-1/a.mdx": "# A\n",
    "versioned_docs/version-1/b.md": "[A](a.mdx)\n",
  };
  expect(await changes(files, "Move docs/a.mdx into docs/guide")).toEqual({
    "docs/a.mdx": null,
    "docs/guide/a.mdx": importing("../_part.mdx"),
    [`${translated}/a.mdx`]: null,
    [`${translated}/guide/a.mdx`]: "# Un\n",
  });
});

test("the PR lists what still names the old path, and says how to get redirects", async () => {
  const files = {
    "mkdocs.yml": "site_name: Boats\n",
    "docs/oars.md": "# Oars\n",
    "tools/pdf.sh": "pandoc docs/oars.md\n",
  };
  const { notes, files: after } = await relocated(files, "Move docs/oars.md to docs/gear/oars.md");
  expect(after["mkdocs.yml"]).toBe(files["mkdocs.yml"]);
  expect(notes).toEqual([
    expect.stringMatching(/^No redirects were found.*mkdocs-redirects.*\/oars\/ to \/gear\/oars\/\.$/),
    "tools/pdf.sh still names docs/oars.md (line 1).",
  ]);
});

describe("retiring", () => {
  test("leads links to the successor, and keeps only the anchors that it has", async () => {
    const files = { "a.md": "## Oars\n\n## Steam\n", "b.md": "## Oars\n", "c.md": "[1](a.md#oars) [2](a.md#steam)\n" };
    expect(await changes(files, "Retire a.md and redirect it to b.md")).toEqual({
      "a.md": null,
      "c.md": "[1](b.md#oars) [2](b.md)\n",
    });
  });

  test("hands a page's own old addresses on", async () => {
    const files = {
      "hugo.toml": "title = 'Boats'\n",
      "content/a.md": "---\naliases: [/older/]\n---\n",
      "content/b.md": "---\ntitle: B\n---\n",
    };
    const after = await changes(files, "Retire content/a.md and redirect it to content/b.md");
    expect(after["content/b.md"]).toMatch(/aliases:.*\/a\/.*\/older\//s);
  });

  test("takes its line out of a menu that is a page", async () => {
    const files = {
      "book.toml": "[book]\n",
      "src/SUMMARY.md": "- [A](a.md)\n- [B](b.md)\n",
      "src/a.md": "",
      "src/b.md": "",
    };
    const after = await changes(files, "Retire src/a.md and redirect it to src/b.md");
    expect(after["src/SUMMARY.md"]).toBe("- [B](b.md)\n");
  });
});

const SITE = {
  "mkdocs.yml": "site_name: Boats\nmarkdown_extensions: [pymdownx.snippets]\n",
  "docs/a.md": "# A\n",
  "docs/b.md": '--8<-- "docs/part.md"\n',
  "docs/part.md": "Part.\n",
  "docs/c/index.md": "# C\n",
};

test.each([
  ["Move docs/a.md to docs/b.md", "docs/b.md already exists"],
  ["Move docs/aa.md to docs/d.md", "Did you mean docs/a.md?"],
  ["Move docs/a.md to ../a.md", "outside the site"],
  ["Move docs/a.md to .github/workflows/a.md", "outside the site"],
  ["Move docs/a.md to notes/a.md", "MkDocs takes its pages from docs"],
  ["Move docs/c to docs/c/d", "into itself"],
  ["Move docs/a.md to docs/c.md", "already has the address"],
  ["Retire docs/a.md and redirect it to docs/gone.md", "does not exist"],
  ["Retire docs/part.md and redirect it to docs/a.md", "docs/b.md includes docs/part.md"],
])("refuses %j", async (intent, reason) => {
  await expect(relocated(SITE, intent)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining(reason),
  });
});
