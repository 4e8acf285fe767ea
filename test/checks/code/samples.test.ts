import { expect, test } from "vitest";
import { auditorOf } from "../../support/checks.ts";
import { siteOf } from "../../support/site.ts";

async function problemsOf(files, text) {
  const site = siteOf({ ...files, "docs/a.md": `${text}\n` });
  const auditor = await auditorOf("Find broken code samples", site);
  return (await auditor.judge(site.page("docs/a.md"))).findings.map(({ problem }) => problem);
}

/** A generator's file, its marks around the region `oars`, and how it includes a file, a region and a line. */
test.each([
  [
    "mdBook",
    { "book.toml": "" },
    "// ANCHOR: oars",
    (file) => `{{#include ${file}}}`,
    (name) => `{{#include b.rs:${name}}}`,
    (line) => `{{#include b.rs:${line}}}`,
  ],
  [
    "MkDocs",
    { "mkdocs.yml": "markdown_extensions: [pymdownx.snippets]\n" },
    "// --8<-- [start:oars]",
    (file) => `--8<-- "docs/${file}"`,
    (name) => `--8<-- "docs/b.rs:${name}"`,
    (line) => `--8<-- "docs/b.rs:${line}"`,
  ],
  [
    "VitePress",
    { "docs/.vitepress/config.ts": "" },
    "// #region oars",
    (file) => `<<< @/${file}`,
    (name) => `<<< ./b.rs#${name}`,
    null,
  ],
  [
    "Learn's :::code",
    {},
    "// <oars>",
    (file) => `:::code source="${file}":::`,
    (name) => `:::code source="b.rs" id="${name}":::`,
    (line) => `:::code source="b.rs" range="${line}":::`,
  ],
  [
    "Learn's [!code]",
    {},
    "// <oars>",
    (file) => `[!code-rust[](${file})]`,
    (name) => `[!code-rust[](b.rs#${name})]`,
    (line) => `[!code-rust[](b.rs#L${line})]`,
  ],
])("%s", async (_, config, mark, whole, region, line) => {
  const files = { ...config, "docs/b.rs": `\ufeff${mark}\r\nrow();\r\n` };
  for (const sound of [whole("b.rs"), region("oars"), line?.(2) ?? ""])
    expect(await problemsOf(files, sound)).toEqual([]);
  expect(await problemsOf(files, whole("c.rs"))).toEqual(["The included file docs/c.rs does not exist."]);
  expect(await problemsOf(files, region("sails"))).toEqual(['docs/b.rs has no region "sails".']);
  if (line)
    expect(await problemsOf(files, line(7))).toEqual(["docs/b.rs has 2 lines, and the sample asks for line 7."]);
});

test.each(["\\{{#include c.rs}}", "{{#include ../../other/c.rs}}", "{{#include built/c.rs}}", '`--8<-- "c.rs"`'])(
  "%s is no finding",
  async (text) => {
    expect(await problemsOf({ "book.toml": "", "mkdocs.yml": "", ".gitignore": "built/\n" }, text)).toEqual([]);
  },
);
