import { describe, expect, test } from "vitest";
import { parsePage } from "../../../src/site/parse-page.ts";
import { siteOf } from "../../support/site.ts";
import { linkChecker } from "./link-checker.ts";

const front = (fields, body = "Text\n") => `---\n${fields}\n---\n\n${body}`;

/** A bare address stands for a Markdown link to it. */
const SITES = {
  "no generator": {
    from: "docs/a.md",
    files: {
      "docs/b.md":
        '# Über uns\n\n## `a_b()` & *c*\n\nSetext\n---\n\n## Twice\n\n## Twice\n\n<a name="old"></a>\n\n```\n# code\n```\n',
      "docs/my file.md": "",
      "docs/cafe\u0301.md": "",
      "docs/guide/README.md": "# Guide\n",
      "docs/img/a.png": "",
      "src/a.ts": "",
      "docs/latin.md": Buffer.from("# Café", "latin1"),
      "docs/deep.md": `${"> ".repeat(200)}# Deep`,
      ".gitignore": "docs/api/\n",
    },
    links: ["docs/theme"],
    sound: [
      ...[
        "b.md#über-uns",
        "b.md#%C3%BCber-uns",
        "b.md#a_b--c",
        "b.md#setext",
        "b.md#twice-1",
        "b.md#old",
        "b.md#Twice",
      ],
      ...[
        "/docs/b/",
        "b.html",
        "b",
        "../b/",
        "b.md?plain=1#L3",
        "my%20file.md",
        "<my file.md>",
        "café.md",
        "guide/#guide",
      ],
      ...[
        "../src",
        "/src/a.ts#x",
        "../../issues",
        "/pricing",
        "/blog/post/",
        "/docs/v2/",
        "/b",
        "#top",
        "#",
        "theme/x.md",
      ],
      ...[
        "api/x.md",
        "latin.md#any",
        "deep.md#any",
        "mailto:a@b.c",
        "//host/x",
        "URL",
        "path/to/x.md",
        "{{site}}/x.md",
        "$BASE/x.md",
      ],
      ...["[//]: # (a comment)", "    [a](gone.md)", 'Write href="gone.md" there'],
    ],
    broken: [
      ...["gone.md", "B.md", "../b.md", "gone.html", "/docs/gone/", "/docs/gone.md", "img/b.png", "../img/a.png"],
      ...["b.md#code", "b.md#twice-2", "/docs/b/#gone", "guide/#gone", "#gone", "www.example.com", "gone/x.md"],
      ...["[a]: gone.md", '<a href="gone.md">a</a>', "<img alt='' src='gone.png'>", "| a |\n|-|\n| [a](gone.md) |"],
    ],
  },
  Docusaurus: {
    from: "web/docs/01-start/a.mdx",
    files: {
      "web/docusaurus.config.ts":
        "export default { baseUrl: '/app/', redirects: [{ from: '/docs/start/old', to: '/' }] }",
      "web/docs/01-start/02-b.md": "# B\n\n## Set up {#setup}\n",
      "web/docs/01-start/c.md": front("slug: /hello"),
      "web/docs/01-start/d.md": front("id: dee"),
      "web/docs/01-start/e.mdx": "import Part from './_part.mdx'\n\n<Part />\n\n## Own {/* #mine */}\n",
      "web/docs/01-start/_part.mdx": "## Shared\n",
      "web/docs/api/api.md": "# API\n",
      "web/versioned_docs/version-1.0/start/f.md": "",
      "web/src/pages/team.tsx": "",
      "web/static/img/a.png": "",
    },
    sound: [
      ...[
        "02-b.md#setup",
        "b",
        "/docs/start/b#setup",
        "/app/docs/start/b",
        "/docs/hello",
        "dee",
        "api/api.md",
        "/docs/api#api",
      ],
      ...[
        "e.mdx#shared",
        "e.mdx#mine",
        "/docs/start/old",
        "/docs/1.0/start/f",
        "/team",
        "/img/a.png",
        "/docs/tags",
        "@site/static/img/a.png",
      ],
      ...["<img src={require('./x.png')} />", '{/* <a href="gone.md" /> */}'],
    ],
    broken: [
      ...[
        "b.md",
        "02-b.md#set-up",
        "02-b.md#Setup",
        "/docs/start/c",
        "/app/docs/start/gone",
        "e.mdx#gone",
        "/img/b.png",
      ],
      ...['<Link to="/docs/gone">a</Link>', '<Card\n  href="/docs/gone"\n/>'],
    ],
  },
  Starlight: {
    from: "src/content/docs/guides/a.mdx",
    files: {
      "astro.config.mjs": "export default { redirects: { '/guides/old': '/guides/b' } }",
      "src/content/docs/guides/My Page.md": front("title: Mine", "## One\n"),
      "src/content/docs/guides/b.md": front("slug: elsewhere/b"),
      "src/content/docs/fr/guides/other.md": "",
      "src/assets/a.png": "",
      "public/files/a.pdf": "",
    },
    sound: [
      "/guides/my-page/#one",
      "../my-page/#_top",
      "/elsewhere/b/",
      "/guides/old",
      "/fr/guides/my-page/",
      "../../../assets/a.png",
      "/files/a.pdf",
      "~/assets/a.png",
    ],
    broken: ["/guides/b/", "/guides/my-page/#two", "../gone/", "../../../assets/b.png", "/files/b.pdf"],
  },
  Hugo: {
    from: "content/en/docs/a.md",
    files: {
      "hugo.toml": 'baseURL = "https://example.org/"',
      "content/en/docs/_index.md": "## Start\n",
      "content/en/docs/Boats.md": '+++\naliases = ["/docs/ships/"]\n+++\n{{< readfile file="content/en/part.md" >}}\n',
      "content/en/docs/oars/index.md": front("slug: paddles"),
      "content/en/docs/oars/a.png": "",
      "content/en/docs/made.md": "{{< options-table >}}\n",
      "content/en/part.md": "## Part\n",
      "static/img/a.png": "",
    },
    sound: [
      ...[
        "/docs/#start",
        "/docs/boats/#part",
        "../boats/",
        "/docs/ships/",
        "/docs/paddles/",
        "../oars/a.png",
        "/docs/made/#any",
      ],
      ...['{{< ref "boats.md#part" >}}', '{{% relref "/docs" %}}', '{{< relref "part" >}}', '{{</* ref "gone" */>}}'],
      ...["/docs/index.xml", '{{< figure src="/img/a.png" >}}'],
    ],
    broken: [
      "/docs/gone/",
      "../gone/",
      "/docs/boats/#gone",
      '[a]({{< ref "gone.md" >}})',
      '[a]({{< relref "boats" >}}#gone)',
      '{{< figure src="/img/b.png" >}}',
    ],
  },
  "Hugo, with pages from other repositories": {
    from: "content/docs/a.md",
    files: { "content/_index.md": "[Old](/docs/1.0/)\n", "content/docs/b.md": "# B\n" },
    sound: ["/docs/mounted/", '{{< ref "mounted.md" >}}'],
    broken: ["/docs/b/#gone"],
  },
  "Hugo, with ids for terms and its own dashes": {
    from: "content/a.md",
    files: {
      "hugo.toml":
        '[markup.goldmark]\nparser.autoDefinitionTermID = true\nextensions.typographer.enDash = "--"\n[outputFormats.rss]\nbaseName = "news"\n',
      "content/b.md": "`OARS`\n: Two.\n\n## Oars\n\n## --mast\n\n## A _tall_ ship\n",
    },
    sound: ["news.xml", "/b/#oars", "/b/#oars-1", "/b/#--mast", "/b/#a-tall-ship", "/b/#a-_tall_-ship"],
    broken: ["/b/#oars-2", "/b/#mast"],
  },
  "Starlight, with pages that git ignores": {
    from: "src/content/docs/a.md",
    files: {
      "astro.config.mjs": "export default defineConfig({ integrations: [starlight({})] });",
      "src/content/docs/reference/.gitignore": "cli.mdx\n",
      "src/content/docs/reference/b.md": "",
    },
    sound: ["/reference/cli/#any"],
    broken: ["/reference/gone/"],
  },
  "a host's redirects": {
    from: "docs/a.md",
    files: {
      "docs/guide/b.md": "",
      _redirects: "/docs/old/* /docs/guide/:splat 301\n/docs/guide/v1-:name /docs/guide/:name\n",
      "docs/old/kept.md": "",
    },
    sound: ["/docs/old/b/", "/docs/guide/v1-b"],
    broken: ["/docs/guide/c/"],
  },
  Jekyll: {
    from: "docs/a.md",
    files: {
      "_config.yml": "baseurl: /site\n",
      "docs/b.md": front(
        "permalink: /docs/bee/\nredirect_from:\n  - /docs/old.html",
        "## 1. Start\n\nText\n{: #note}\n",
      ),
      "_posts/2020-01-02-hello.md": "",
      "_guides/c.md": "",
    },
    sound: [
      ...[
        "/docs/bee/#start",
        "/site/docs/bee/#1-start",
        "b.md#note",
        "/docs/old.html",
        "/2020/01/02/hello.html",
        "/guides/c",
      ],
      ...["{% link docs/b.md %}", "{% post_url 2020-01-02-hello %}", "{% raw %} {% link gone.md %} {% endraw %}"],
      "[a]({{ site.baseurl }}{% link docs/b.md %}#note)",
    ],
    broken: [
      "/docs/b/",
      "{% link docs/gone.md %}",
      "{% post_url 2020-01-02-gone %}",
      "[a]({{ site.baseurl }}/guides/gone)",
      "[a]({{ '/guides/gone' | relative_url }})",
    ],
  },
  Eleventy: {
    from: "src/docs/a.md",
    files: {
      "eleventy.config.js": "export const config = { dir: { input: 'src' } }",
      "src/docs/b.md": "## Q&A time\n",
      "src/docs/c.njk": "",
    },
    sound: ["/docs/b/#q-a-time", "../b/", "/docs/c/#any"],
    broken: ["/docs/gone/", "/docs/b/#gone"],
  },
  MkDocs: {
    from: "manual/use/a.md",
    files: {
      "mkdocs.yml": "docs_dir: manual\nplugins:\n  - redirects:\n      redirect_maps:\n        use/old.md: use/b.md\n",
      "manual/use/b.md": "## Über - uns\n\n## Twice\n\n## Twice\n\n!!! note\n\n    ## Inside\n",
      "manual/use/api.md": "::: boats.Oar\n",
      "manual/use/a.png": "",
    },
    sound: [
      "b.md#uber-uns",
      "b.md#twice_1",
      "b.md#inside",
      "../b/",
      "/use/old/",
      "api.md#boats.Oar",
      '<img src="../a.png">',
    ],
    broken: ["b.md#über---uns", "b.md#twice-1", "../b.png", '!!! note "Mind"\n\n    See [a](gone.md).'],
  },
  "MkDocs, with plugins": {
    from: "docs/a.md",
    files: {
      "mkdocs.yml": "plugins:\n  - gen-files\nmarkdown_extensions: [attr_list, pymdownx.emoji]\n",
      "docs/b.md": '#Tight\n\n## :material-sail: Sails\n\n## Oars { data-toc-label="O" }\n\n## 日本\n\n{!part.md!}\n',
      "docs/api.md": "::: boats\n",
      "docs/macro.md": "{{ table() }}\n",
      "part.md": "## Part\n",
    },
    sound: [
      ...["b.md#tight", "b.md#sails", "b.md#oars", "b.md#_1", "b.md#part"],
      ...["api.md#boats.Oar", "macro.md#any", "reference/boats.md"],
    ],
    broken: ["b.md#gone", "gone.md"],
  },
  "Docusaurus, with routes that have no file": {
    from: "docs/a.md",
    files: {
      "docusaurus.config.js": "",
      "docs/guides/_category_.yml": "link:\n  slug: /guides/all\n",
      "docs/guides/b.md": "",
      "blog/hello.md": front("date: 2020-05-06"),
      "blog/2020-05-06-other.md": "",
    },
    sound: ["/docs/guides/all", "/blog/2020/05/06/hello"],
    broken: ["/docs/guides/gone", "/blog/2020/05/06/gone"],
  },
  "Hugo, with a content adapter": {
    from: "content/docs/a.md",
    files: { "hugo.toml": "", "content/api/_content.gotmpl": "", "content/api/b.md": "" },
    sound: ["/api/made/", "/docs/_print/"],
    broken: ["/docs/gone/"],
  },
  "docsify, VitePress and Nextra": {
    from: "docs/guide/a.md",
    files: { "docs/_sidebar.md": "", "docs/guide/b.md": "## 1. First\n\n## Long [#short]\n" },
    sound: ["guide/b.md", "b.md#_1-first", "b.md#short"],
    broken: ["guide/gone.md", "b.md#_2-second"],
  },
  Sphinx: {
    from: "docs/a.md",
    files: { "docs/conf.py": "", "docs/b.md": "(knots)=\n## Rope\n" },
    sound: ["knots", "#knots", "b.md#knots"],
    broken: ["gone.md", "b.md#gone"],
  },
  mdBook: {
    from: "src/a.md",
    files: { "book.toml": "[book]\n", "src/part/README.md": "{{#include ../../notes.md}}\n", "notes.md": "# Notes\n" },
    sound: ["part/index.md#notes", "part/index.html", "../std/vec/struct.Vec.html", "print.html"],
    broken: ["part/gone.html", "part/index.html#gone"],
  },
  "Microsoft Learn": {
    from: "docs/windows/a.md",
    files: {
      "docs/docfx.json": '{ "breadcrumb_path": "/cpp/breadcrumb/toc.json" }',
      ".openpublishing.redirection.json": '{ "redirections": [{ "source_path": "docs/windows/old.md" }] }',
      "docs/windows/b.md": '## <a name="One"></a> First\n\n[!INCLUDE [x](../includes/x.md)]\n',
      "docs/includes/x.md": "## Included\n\n[a](#in-the-host)\n",
      "docs/windows/CPP/a.cpp": "",
    },
    sound: [
      "B.md#one",
      "b.md#included",
      "..\\windows\\b.md",
      "~/windows/b.md",
      "/cpp/windows/b?view=x",
      "/cpp/windows/old",
      "/windows/elsewhere",
      "/cpp/linux",
      "#tab/linux",
      "[!code-cpp[](cpp/a.cpp#1)]",
      "xref:System.String",
    ],
    broken: [
      "b.md#two",
      "~/windows/gone.md",
      "/cpp/windows/gone",
      "[!INCLUDE [x](gone.md)]",
      ':::image source="gone.png":::',
    ],
  },
};

describe.each(Object.entries(SITES))("%s", (_, { from, files, links, sound, broken }) => {
  const check = linkChecker(siteOf({ ...files, [from]: "" }, { links }));
  const brokenIn = (text) => check(parsePage(from, /^[^[]\S*$|^<my/.test(text) ? `[a](${text})\n` : `${text}\n`));

  test.each(sound)("lets %j be", async (text) => expect(await brokenIn(text)).toEqual([]));
  test.each(broken)("reports %j", async (text) => expect(await brokenIn(text)).toHaveLength(1));
});

test("configured content roots make routes checkable", async () => {
  const files = { "text/guide/a.md": "[a](/guide/gone) [b](/guide/a)\n" };
  const urls = async (site) => (await linkChecker(site)(site.page("text/guide/a.md"))).map(({ link }) => link.url);
  expect(await urls(siteOf(files))).toEqual([]);
  expect(await urls(siteOf(files, { config: { contentRoots: ["text"] } }))).toEqual(["/guide/gone"]);
});
