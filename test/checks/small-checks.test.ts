import { expect, test, vi } from "vitest";
import altText from "../../src/checks/alt-text.ts";
import { checkAuditor } from "../../src/checks/auditor.ts";
import codeLanguage from "../../src/checks/code-language.ts";
import headingLevels from "../../src/checks/heading-levels.ts";
import mentions from "../../src/checks/mentions.ts";
import { readPhrases } from "../../src/checks/phrasing.ts";
import { parsePage } from "../../src/site/parse-page.ts";
import { auditorOf, environmentOf } from "../support/checks.ts";
import { siteOf } from "../support/site.ts";

async function linesFound(check, text, path = "a.md") {
  const auditor = await checkAuditor(check, { kind: check.id }, environmentOf(siteOf({})));
  return (await auditor.judge(parsePage(path, text))).findings.map(({ line }) => line);
}

test.each([
  ["List pictures that have no alt text", altText, true],
  ["Check for missing alt text", altText, true],
  ["Add alt text to images", altText, false],
  ["Make sure every image has alt text.", altText, false],
  ["Improve the alt text of images", altText, null],
  ["Find unlabelled code fences", codeLanguage, true],
  ["Add a language to code blocks that lack one", codeLanguage, false],
  ["Find code blocks in the wrong language", codeLanguage, null],
  ["Find headings that skip a level", headingLevels, true],
  ["Fix skipped heading levels", headingLevels, false],
  ["Fix headings", headingLevels, null],
  ["Where do we mention 'Sloop'?", mentions, true],
  ['Remove all mentions of "Sloop"', mentions, false],
  ["Find pages that mention deprecated features", mentions, null],
  ['Find pages that mention "Sloop" and "Ketch"', mentions, null],
])("whether %j only reports", (intent, check, reportOnly) => {
  expect(readPhrases(check, intent)?.reportOnly ?? null).toBe(reportOnly);
});

test.each([
  ["![](a.png) ![](b.png) ![B](b.png)", [1, 1]],
  ['![](a.png){alt="A"} \\![](a.png) vec![] <IMG ALT="A"> <img {...props} />', []],
  ['<img src="alt.png" data-alt-size="2">\n\n:::image source="a.png":::', [1, 3]],
  ["A stray ` mark.\n\n![](a.png) `b`", [3]],
  ["`<!--` ![](a.png) `-->`\n\n<pre>\n<img src=a>\n</pre>", [1]],
  ["- a\n\n    ![](a.png)\n\n!!! note\n\n    ![](a.png)", [3, 7]],
  ["---\nimage: '![](a.png)'\n---\n{% highlight md %}\n![](a.png)\n{% endhighlight %}", []],
])("images without alt text in %j", async (text, lines) => {
  expect(await linesFound(altText, text)).toEqual(lines);
});

test.each([
  ["``` sh\na\n```\n\n```{r}\na\n```\n\n```a``` b ```", "a.md", []],
  ["- ```\n  a\n  ```\n\n```\n    ```\n```", "a.md", [1, 5]],
  ["<Tab>\n    ```\n    a\n    ```\n</Tab>\n\n{/*\n```\na\n```\n*/}", "a.mdx", [2]],
  ["{% raw %}\n```\na\n```\n{% endraw %}", "a.md", [2]],
])("bare fences in %j", async (text, path, lines) => {
  expect(await linesFound(codeLanguage, text, path)).toEqual(lines);
});

test.each([
  ["### A\n\n# B\n\n### C\n\n### D", [5]],
  ["---\ntitle: A\n# note\n---\n\n#### B\n\n#tag\n\n##### C", []],
  ["## A\n\n<!--\n### B\n-->\n\n#### C", [7]],
  ["### A\n\n- item\n---\n\n#### B\n\n    # code\n\n##### C", []],
  ["# A\n\n<Install />\n\n### B\n\n[!INCLUDE [c](c.md)]\n\n##### D", []],
])("skipped levels in %j", async (text, lines) => {
  expect(await linesFound(headingLevels, text)).toEqual(lines);
});

test.each(["`", "<!--", "<img ", "![](", "<pre>", "{% highlight c %}", "#", "a `b "])(
  "a page full of %j takes no long time",
  async (mark) => {
    const text = `${mark.repeat(20_000)}\n\n# A\n\n### B\n\n![](a.png)\n\n\`\`\`\na\n\`\`\`\n`;
    const started = process.cpuUsage();
    for (const check of [altText, codeLanguage, headingLevels]) await linesFound(check, text);
    expect(process.cpuUsage(started).user).toBeLessThan(3_000_000);
  },
);

test.each([
  [{}, 1],
  [{ "layouts/page.html": "{{ if .Params.Archived }}" }, 0],
])("archiving beside %j warns %i times that nothing reads the flag", async (files, times) => {
  const site = siteOf({ "a.md": "---\ntitle: A\n---\n", ...files });
  const warn = vi.fn();
  const auditor = await auditorOf("Archive all pages", site, { log: { warn } });
  const { notes } = await auditor.fix({ page: site.page("a.md") });
  expect(notes).toEqual(Array(times).fill(expect.stringContaining('seems to read "archived"')));
  expect(warn.mock.calls.flat()).toEqual(notes);
});
