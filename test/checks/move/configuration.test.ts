// What a move does to each generator's menus and redirects.
import { describe, expect, test } from "vitest";
import { relocated } from "./support.ts";

const STARLIGHT = (rest) =>
  `export default defineConfig({\n  integrations: [starlight({ sidebar: [${rest}] })],\n  redirects: {\n`;

/** The folder of pages, and each file before and after `a.md` has moved to `guide/c.md`. `b.md` stays. */
const SITES = {
  MkDocs: [
    "docs",
    {
      "mkdocs.yml": [
        "nav:\n  - Oars: a.md  # first\n  - 'b.md'\nplugins:\n  - redirects:\n      redirect_maps:\n        older.md: a.md\n",
        "nav:\n  - Oars: guide/c.md  # first\n  - 'b.md'\nplugins:\n  - redirects:\n      redirect_maps:\n        older.md: guide/c.md\n        a.md: guide/c.md\n",
      ],
    },
  ],
  mdBook: [
    "src",
    {
      "book.toml": [
        '[book]\n\n[output.html.redirect]\n"/older.html" = "a.html"\n\n[output.html.search]\n',
        '[book]\n\n[output.html.redirect]\n"/older.html" = "guide/c.html"\n"/a.html" = "guide/c.html"\n\n[output.html.search]\n',
      ],
      "src/SUMMARY.md": ["- [A](./a.md)\n- [B](b.md)\n", "- [A](./guide/c.md)\n- [B](b.md)\n"],
    },
  ],
  Docusaurus: [
    "docs",
    {
      "docusaurus.config.js": [
        "export default {\n  plugins: [['@docusaurus/plugin-client-redirects', {\n    redirects: [\n      { from: '/docs/older', to: '/docs/a' },\n    ],\n  }]],\n};\n",
        "export default {\n  plugins: [['@docusaurus/plugin-client-redirects', {\n    redirects: [\n      { from: '/docs/older', to: '/docs/guide/c' },\n      { from: '/docs/a', to: '/docs/guide/c' },\n    ],\n  }]],\n};\n",
      ],
      "sidebars.js": [
        "// The a page\nexport default { docs: [{ type: 'doc', id: 'a', label: 'A' }, 'b'] };\n",
        "// The a page\nexport default { docs: [{ type: 'doc', id: 'guide/c', label: 'A' }, 'b'] };\n",
      ],
    },
  ],
  Starlight: [
    "src/content/docs",
    {
      "astro.config.mjs": [
        `${STARLIGHT("{ slug: 'a' }, { link: '/a/' }, 'b'")}    '/older': '/a/',\n  },\n});\n`,
        `${STARLIGHT("{ slug: 'guide/c' }, { link: '/guide/c/' }, 'b'")}    '/older': '/guide/c/',\n    '/a/': '/guide/c/',\n  },\n});\n`,
      ],
    },
  ],
  "VitePress on Netlify": [
    "docs",
    {
      "docs/.vitepress/config.ts": [
        "export default { themeConfig: { sidebar: [{ text: 'A', link: '/a' }, { text: 'B', link: '/b' }] } };\n",
        "export default { themeConfig: { sidebar: [{ text: 'A', link: '/guide/c' }, { text: 'B', link: '/b' }] } };\n",
      ],
      "docs/public/_redirects": [
        "/older /a 301\n# The rest\n/v1/* /:splat 301\n",
        "/older /guide/c 301\n/a.html /guide/c.html 301\n# The rest\n/v1/* /:splat 301\n",
      ],
    },
  ],
  Mintlify: [
    "",
    {
      "docs.json": [
        '{\n  "$schema": "https://mintlify.com/docs.json",\n  "navigation": { "pages": ["a", "b"] },\n  "redirects": [\n    { "source": "/older", "destination": "/a" }\n  ]\n}\n',
        '{\n  "$schema": "https://mintlify.com/docs.json",\n  "navigation": { "pages": ["guide/c", "b"] },\n  "redirects": [\n    { "source": "/older", "destination": "/guide/c" },\n    { "source": "/a", "destination": "/guide/c" }\n  ]\n}\n',
      ],
    },
  ],
  Learn: [
    "docs",
    {
      "docs/docfx.json": Array(2).fill('{ "breadcrumb_path": "/boats/toc.json" }'),
      "docs/toc.yml": ["- name: A\n  href: a.md\n- href: b.md\n", "- name: A\n  href: guide/c.md\n- href: b.md\n"],
      ".openpublishing.redirection.json": [
        '{\n  "redirections": [\n    { "source_path": "docs/older.md", "redirect_url": "/boats/a" }\n  ]\n}\n',
        '{\n  "redirections": [\n    { "source_path": "docs/older.md", "redirect_url": "/boats/guide/c" },\n    { "source_path": "docs/a.md", "redirect_url": "/boats/guide/c", "redirect_document_id": false }\n  ]\n}\n',
      ],
    },
  ],
};

const AS_SAVED = { LF: (text) => text, "a BOM and CRLF": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}` };

describe.each(Object.entries(SITES))("%s", (_, [folder, versions]) => {
  const at = (name) => [folder, name].filter(Boolean).join("/");
  const filesAt = (index, saved) =>
    Object.fromEntries(Object.entries(versions).map(([path, texts]) => [path, saved(texts[index])]));
  const pages = { [at("a.md")]: "# A\n", [at("b.md")]: "# B\n" };

  test.each(Object.entries(AS_SAVED))("menus and redirects follow a move, with %s", async (_, saved) => {
    const moved = await relocated({ ...filesAt(0, saved), ...pages }, `Move ${at("a.md")} to ${at("guide/c.md")}`);
    expect(moved).toEqual({
      files: { ...filesAt(1, saved), [at("guide/c.md")]: "# A\n", [at("b.md")]: "# B\n" },
      notes: [],
    });
  });

  test("a page that moves back is not hidden by its own redirect", async () => {
    const files = { ...filesAt(1, AS_SAVED.LF), [at("guide/c.md")]: "# A\n", [at("b.md")]: "# B\n" };
    const moved = await relocated(files, `Move ${at("guide/c.md")} to ${at("a.md")}`);
    const text = Object.values(moved.files).join("");
    expect(text.match(/guide\/c/g)).toHaveLength(1);
    expect(text.length).toBeLessThanOrEqual(Object.values(files).join("").length);
  });

  test("a retired page leaves the menu, and its addresses lead to its successor", async () => {
    const intent = `Retire ${at("a.md")} and redirect it to ${at("b.md")}`;
    const { files, notes } = await relocated({ ...filesAt(0, AS_SAVED.LF), ...pages }, intent);
    const text = Object.values(files)
      .join("")
      .replace(/\/\/ The.*/, "");
    expect(notes).toEqual([]);
    expect(text.match(/\ba\b/g)).toHaveLength(1);
    expect(text.match(/\bb\b/g)).toHaveLength(3);
  });
});

test.each([
  ["hugo.toml", "title = 'Boats'\n", "content", '+++\ntitle = "A"\n+++\n', /aliases = \["\/a\/"\]/],
  [
    "_config.yml",
    "plugins: [jekyll-redirect-from]\n",
    "pages",
    "---\ntitle: A\n---\n",
    /redirect_from:.*\/pages\/a\.html/s,
  ],
])("with %s, a page lists its own old address", async (name, config, folder, page, expected) => {
  const { files } = await relocated(
    { [name]: config, [`${folder}/a.md`]: page },
    `Move ${folder}/a.md to ${folder}/c.md`,
  );
  expect(files[`${folder}/c.md`]).toMatch(expected);
});

test("a page whose address stays needs no redirect", async () => {
  const page = "---\nurl: /oars/\n---\n";
  const moved = await relocated({ "hugo.toml": "", "content/a.md": page }, "Move content/a.md to content/gear/a.md");
  expect(moved).toEqual({ files: { "hugo.toml": "", "content/gear/a.md": page }, notes: [] });
});

test.each([
  ["netlify.toml", '[[redirects]]\n  from = "/older"\n  to = "/b/"\n', 'from = "/a/"\n  to = "/c/"\n  status = 301'],
  [
    "vercel.json",
    '{ "redirects": [{ "source": "/older", "destination": "/b/" }] }',
    '"destination": "/c/", "permanent": true',
  ],
])("a host's %s gets the redirect, if the site uses it", async (name, text, added) => {
  const site = { "mkdocs.yml": "site_name: Boats\n", "docs/a.md": "", "docs/b.md": "", [name]: text };
  expect((await relocated(site, "Move docs/a.md to docs/c.md")).files[name]).toContain(added);
});
