import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readSimpleYaml } from "../../src/site/front-matter/simple-yaml.ts";
import { readYaml } from "../../src/site/front-matter/yaml.ts";
import { splitBlocks } from "../../src/site/markdown/blocks.ts";
import { blockParser } from "../../src/site/markdown/parse.ts";
import { parserOf } from "../../src/site/markdown/parser.ts";
import { parseMarkdown } from "../../src/site/markdown.ts";
import { parsePage } from "../../src/site/parse-page.ts";
import { plainRegions } from "../../src/site/regions/plain.ts";
import { treeRegions } from "../../src/site/regions/tree.ts";
import { markdown, runs, textOf } from "./arbitrary.ts";

const INLINE_PIECES = [
  ...["Sloop", "Sloop", "a b", " ", " ", " ", "**Sloop**", "**(a)**", "`Sloop`", "[Sloop](a.md)", "[x](#a)"],
  ...["\n", "\r\n", "\n\n", "# ", "- ", "* ", "1. ", "2. ", "**", "`", "[", "](a)", "]"],
  ..."().,:!>&^=-é\t\u00a0",
  ...["www", "//", "&amp;", "http:"],
];
const parseWhole = parserOf();
const wholeRegions = (source) =>
  treeRegions({ tree: parseWhole("a.md", source), source, lead: 0, shift: 0, mdx: false }, false);
/** Where each "Sloop" is said to be. The end of a code block may differ by the blank lines after it. */
const places = (text, regions) =>
  [...text.matchAll(/Sloop/g)].map(({ index }) => {
    const region = regions.find(({ start, end }) => start <= index && index < end);
    return region && [region.kind, region.layers, region.keepLabel];
  });

describe("simple YAML", () => {
  const PIECES = [
    ..."ab01.,:#-'\"[]{}\\ e_/&*!|>%@~?é\t\u3000",
    "true",
    "Null",
    "0x",
    "1e3",
    ": ",
    " #",
    '", "',
    "\\n",
    "\\u00e9",
  ];
  const value = fc.tuple(
    textOf(PIECES, 5),
    fc.constantFrom(["", ""], ["", ""], ['"', '"'], ["'", "'"], ["[", "]"], ['["', '"]']),
  );
  const start = fc.constantFrom(
    "a: ",
    "b.c: ",
    "d:",
    "e:\n- ",
    "f:\n  - ",
    "- ",
    "  - ",
    "  ",
    "# ",
    "true: ",
    "constructor: ",
  );
  const line = fc.tuple(start, value).map(([key, [text, [open, close]]]) => `${key}${open}${text}${close}\n`);

  test("reads what the parser reads, or gives up", () => {
    let read = 0;
    const property = fc.property(fc.array(line, { minLength: 1, maxLength: 3 }), (lines) => {
      const data = readSimpleYaml(lines.join(""));
      if (data === null) return;
      read += 1;
      expect(data).toEqual(readYaml(lines.join("")));
    });
    fc.assert(property, runs(5_000));
    expect(read).toBeGreaterThan(100);
  });

  test("reads a list in brackets as the parser does, or gives up", () => {
    const piece = fc.constantFrom(
      ...`a|b c|1|1.0|null|/x|-|.|"a"|"\\n"|"a, b"|'b'|''|"|'|,|,|, |, | |#|:|[|]`.split("|"),
    );
    let read = 0;
    const property = fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      const source = `k: [${pieces.join("")}]\n`;
      const data = readSimpleYaml(source);
      if (data === null) return;
      read += 1;
      expect(data).toEqual(readYaml(source));
    });
    fc.assert(property, runs(5_000));
    expect(read).toBeGreaterThan(100);
  });

  test("takes the usual front matter", () => {
    const source = 'title: "A: b"\r\nms.date: 11/04/2016\r\nk: ["a", "b"]\r\ntags:\r\n  - x\r\ndraft: false\r\n';
    expect(readSimpleYaml(source)).toEqual({
      title: "A: b",
      "ms.date": "11/04/2016",
      k: ["a", "b"],
      tags: ["x"],
      draft: false,
    });
  });
});

describe("a block parsed alone", () => {
  test("has the regions that it has in its page", () => {
    const property = fc.property(markdown, (text) => {
      const page = parsePage("a.md", text);
      const blocks = splitBlocks(page);
      const parse = blockParser(page, blocks);
      const regions = blocks.flatMap((block) => treeRegions(parse(block), false));
      expect(places(text, regions)).toEqual(places(text, wholeRegions(text)));
    });
    fc.assert(property, runs(300));
  });

  test.each([
    ["blocks", markdown],
    ["inline marks", textOf(INLINE_PIECES, 8).map((text) => `Top\n\n${text}`)],
  ])("needs no parser if it is plain, among random %s", (_, pages) => {
    const property = fc.property(pages, (text) => {
      const whole = wholeRegions(text);
      for (const block of splitBlocks(parsePage("a.md", text))) {
        const parsed = whole.filter(({ start }) => start >= block.start && start < block.end);
        expect(plainRegions(text, block) ?? parsed).toEqual(parsed);
      }
    });
    fc.assert(property, runs(500));
  });

  test("is plain with bold, code and a simple link", () => {
    const text = "## Steps\n\n1. Open **A** > `b`, as in [C](../c.md#d).\nThen stop.\n";
    expect(plainRegions(text, { start: 0, end: text.length })).toEqual(wholeRegions(text));
  });

  test("joins the others in the tree of the whole page", async () => {
    const rows = Array.from({ length: 300 }, (_, index) => `| [row] ${index} | **b** |\n`).join("");
    const items = Array.from({ length: 300 }, (_, index) => `- item ${index} of [row]\n`).join("");
    const text = `# Top\n\n| a | b |\n|---|---|\n${rows}\n\`\`\`\nx\n\ny\n\`\`\`\n\nList:\n\n${items}\n[row]: /r\n`;
    const page = parsePage("a.md", text);
    expect(new Set(splitBlocks(page).map((block) => block.continues))).toEqual(new Set([undefined, "table", "list"]));
    expect((await parseMarkdown(page)).children).toEqual(parseWhole("a.md", text).children);
  });
});
