import fc from "fast-check";
import { expect, test } from "vitest";
import { parsePage } from "../../../src/site/parse-page.ts";
import { siteOf } from "../../support/site.ts";
import { linkChecker } from "./link-checker.ts";
import { fastReading, plainReading } from "./plain-path.ts";

const LINES = [
  ...[
    "",
    "",
    "",
    "Text",
    "```",
    "````",
    "~~~",
    "``` js",
    "---",
    "===",
    "<div>",
    "</div>",
    "<pre>",
    "</pre>",
    "<!--\n\n# Hid\n-->",
  ],
  ...[
    "# One",
    "## One",
    "## `a_b` and *`c`*",
    "### snake_case ##",
    "## A *b* &amp; [c](h.md)",
    "#No",
    "## <a id='x'></a> Two",
  ],
  ...[
    "[a](a.md)",
    "![a](<b c.png> 'T')",
    "[a](c(1).md)",
    "[a](d\\).md)",
    "[a](\ne.md\n)",
    "[![a](f.png)](g.md#x)",
    "[a](i j.md)",
  ],
  ...[
    "`[a](k.md)`",
    "`",
    "\\[a](l.md)",
    "x[0](m)",
    "[r]: n.md",
    '[s]:\n  <o.md> "T"',
    "[r] [^1]: p.md",
    "[a](q.md?a&amp;b)",
  ],
  ...["| a | b |\n|-|-|", "| [a](r.md) | `[a](s.md)` |"],
];
const line = fc.tuple(
  fc.constantFrom("", "", "", "", "", "  ", "   ", "    ", "\t", "> ", "- ", "1. "),
  fc.constantFrom(...LINES),
);
const page = fc
  .tuple(fc.array(line, { maxLength: 14, size: "max" }), fc.constantFrom("\n", "\r\n", "\n\n"))
  .map(([lines, ending]) =>
    parsePage("a.md", `Start\n\n${lines.map(([lead, text]) => text.replace(/^/gm, lead)).join(ending)}`),
  );

test("scanning and confirming finds the links and headings that a whole parse finds", async () => {
  await fc.assert(
    fc.asyncProperty(page, async (each) => {
      expect(await fastReading(each)).toEqual(plainReading(each));
    }),
    { numRuns: 400 },
  );
});

test.each([
  "](",
  "](a",
  "](<",
  "]: ",
  ' src="',
  "{#",
  "{{< ref ",
  "{% link ",
  "<!--",
  "# `a` ",
  "{{ '",
  "<A ",
  "[!include[",
  "{a ",
])("a page of nothing but %j is checked in linear time", async (piece) => {
  const site = siteOf({ "a.md": "[a](b.md#gone)\n", "b.md": `~~~\n${piece.repeat(60_000 / piece.length)}\n~~~\n` });
  const check = linkChecker(site);
  expect(await check(site.page("b.md"))).toEqual([]);
  expect((await check(site.page("a.md"))).length).toBeLessThan(2);
});
