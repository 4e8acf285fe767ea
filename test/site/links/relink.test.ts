import { expect, test } from "vitest";
import { applyEdits } from "../../../src/site/edits.ts";
import { auditorOf } from "../../support/checks.ts";
import { siteOf } from "../../support/site.ts";

async function relinked(from, text, files, renames = {}) {
  const history = {
    renamedTo: (path) => renames[path] ?? null,
    formerPaths: () => Object.keys(renames),
    untracedPaths: () => [],
    dates: () => ({}),
    revisions: (path) =>
      Object.keys(renames)
        .filter((old) => renames[old] === path)
        .map((old) => ({ path: old })),
    textAt: () => null,
  };
  const paths = [...files, ...Object.values(renames)];
  const site = siteOf({ ...Object.fromEntries(paths.map((path) => [path, "# Top\n"])), [from]: text }, { history });
  const { findings } = await (await auditorOf("Fix broken links", site)).judge(site.page(from));
  expect(findings).toHaveLength(1);
  return applyEdits(text, findings[0].edits ?? []);
}

test.each([
  ['[a](old.md?x=1#top "Title")', '[a](guides/new%20one.md?x=1#top "Title")'],
  ["[a](./old.md)", "[a](./guides/new%20one.md)"],
  ["[a](/docs/old.md)", "[a](/docs/guides/new%20one.md)"],
  ["[a](/docs/old/#top)", "[a](/docs/guides/new%20one/#top)"],
  ["[a](old.html)", "[a](guides/new%20one.html)"],
  ["[a](old)", "[a](guides/new%20one)"],
  ['<a href="old.md">a</a>', '<a href="guides/new%20one.md">a</a>'],
])("follows a rename in %j", async (before, after) => {
  expect(await relinked("docs/a.md", before, ["other/old.md"], { "docs/old.md": "docs/guides/new one.md" })).toBe(
    after,
  );
});

test.each([
  ["[a](/docs/old/page/)", "[a](/docs/new/)"],
  ["[a](../old/page/)", "[a](../new/)"],
  ['[a]({{< ref "old/page.md#top" >}})', '[a]({{< ref "new/index.md#top" >}})'],
  ['[a]({{< ref "/docs/old/page" >}})', '[a]({{< ref "/docs/new" >}})'],
  ["![a](/img/old.png)", "![a](/media/new.png)"],
])("follows a rename in Hugo's %j, though its folder is gone", async (before, after) => {
  const renames = {
    "content/docs/old/page.md": "content/docs/new/index.md",
    "static/img/old.png": "static/media/new.png",
  };
  expect(await relinked("content/docs/a.md", before, ["hugo.toml"], renames)).toBe(after);
});

test.each([
  ["the letter case", "[a](B.MD)", ["docs/b.md", "x/b.md"], "[a](b.md)"],
  ["the one file of that name", "![a](a.png)", ["img (1)/a.png"], "![a](../img%20%281%29/a.png)"],
  ["another extension", "[a](b.md)", ["docs/b.mdx"], "[a](b.mdx)"],
  ["a page that became a folder", "[a](b.md)", ["docs/b/index.md"], "[a](b/index.md)"],
  ["Jekyll's tag", "{% link docs/b.md %}", ["_config.yml", "x/b.md"], "{% link x/b.md %}"],
  ["nothing, from two files of that name", "[a](b.md)", ["x/b.md", "y/b.md"], "[a](b.md)"],
  ["nothing, from another folder's index", "[a](b/index.md)", ["x/index.md"], "[a](b/index.md)"],
  ["nothing, from the page itself", "[a](x/a.md)", [], "[a](x/a.md)"],
])("repairs %s", async (_, before, files, after) => {
  expect(await relinked("docs/a.md", before, files)).toBe(after);
});

test.each([
  ["hugo.toml", "content/docs/a.md", "![a](x.png)", "static/img/x.png", "![a](../../img/x.png)"],
  ["hugo.toml", "content/docs/a.md", "![a](x.png)", "content/docs/img/x.png", "![a](../img/x.png)"],
  ["hugo.toml", "content/docs/index.md", "![a](x.png)", "content/docs/img/x.png", "![a](img/x.png)"],
  ["hugo.toml", "content/docs/a.md", "![a](/docs/x.png)", "themes/t/x.png", null],
  ["hugo.toml", "content/docs/a.md", "![a](/docs/x.png)", "static/img/x.png", "![a](/img/x.png)"],
  ["_config.yml", "_posts/2020-01-02-a.md", "![a](x.png)", "assets/x.png", "![a](../../../assets/x.png)"],
  ["mkdocs.yml", "docs/a.md", "[a](notes.md)", "notes.md", null],
  ["mkdocs.yml", "docs/a.md", '<img src="x.png">', "docs/img/x.png", '<img src="../img/x.png">'],
  ["mkdocs.yml", "docs/a.md", "![a](x.png)", "docs/img/x.png", "![a](img/x.png)"],
  ["mkdocs.yml", "docs/a.md", "[a](/guide/b.md)", "docs/guide/b.md", "[a](guide/b.md)"],
  ["book.toml", "src/a.md", "![a](x.png)", "theme/x.png", null],
  ["book.toml", "src/x/a.md", "[a](./y/b.md)", "src/y/b.md", "[a](../y/b.md)"],
  ["docusaurus.config.js", "docs/a.md", "[a](./b.md)", "versioned_docs/version-1/b.md", null],
  ["docusaurus.config.js", "docs/a.md", "![a](x.png)", "static/x.png", "![a](../static/x.png)"],
])("repairs only to what is served: %s, %s, %s, %s", async (config, from, before, target, after) => {
  expect(await relinked(from, before, [config, target])).toBe(after ?? before);
});

test("repairs the links of a page that itself moved", async () => {
  const renames = { "docs/a.md": "docs/deep/a.md" };
  expect(await relinked("docs/deep/a.md", "[b](b.md)", ["docs/b.md", "x/b.md"], renames)).toBe("[b](../b.md)");
});

test("leaves a language's suffix out of an address", async () => {
  const renames = { "pages/docs/cache.en-US.md": "pages/docs/more/cache.en-US.md" };
  expect(await relinked("pages/docs/a.en-US.md", "[a](/docs/cache)", [], renames)).toBe("[a](/docs/more/cache)");
});
