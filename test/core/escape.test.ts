import fc from "fast-check";
import { remark } from "remark";
import remarkGfm from "remark-gfm";
import { expect, test } from "vitest";
import {
  escapeBlock,
  escapeCode,
  escapeLog,
  escapeText,
  escapeTitle,
  tableCell,
  withoutSecrets,
} from "../../src/core/escape.ts";

const runs = { numRuns: Number(process.env.FUZZ_RUNS ?? 500) };
const piece = fc.constantFrom(
  ..."`|\\*_~[]()<>!#&;:-+=$@1. \n\r\t\x1b",
  "a",
  "```",
  "<!--",
  "-->",
  "@bob",
  "#12",
  "GH-3",
  "fixes ",
  "https://a.example/b",
  "www.a.example",
  "&#64;",
  "::",
  "##[",
  "a@b.example",
);
const hostile = fc.array(piece, { maxLength: 12 }).map((parts) => parts.join(""));
const parser = remark().use(remarkGfm);
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const CLOSING = /\b(close[sd]?|fix(e[sd])?|resolve[sd]?):?\s+(#\d|GH-\d|https?:)/i;

test("as Markdown, text is only text and code, and mentions and references are code", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      const markdown = escapeText(text);
      const nodes = nodesOf(parser.parse(markdown));
      expect(
        nodes.map(({ type }) => type).filter((type) => !["root", "paragraph", "text", "inlineCode"].includes(type)),
      ).toEqual([]);
      for (const { value } of nodes.filter(({ type }) => type === "text"))
        expect(value).not.toMatch(/(?<!\w)@\w|#\d|\bGH-\d/);
      expect(markdown).not.toMatch(CLOSING);
    }),
    { ...runs, examples: [["\x1b -"], ["1."]] },
  );
});

test("code, a block and a cell cannot be ended by their content", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expect(parser.parse(escapeCode(text)).children).toMatchObject([{ children: [{ type: "inlineCode" }] }]);
      expect(parser.parse(`${escapeBlock(text)}\n\nafter`).children).toMatchObject([
        { type: "code" },
        { type: "paragraph" },
      ]);
      expect(
        parser.parse(`|a|b|\n|-|-|\n| ${tableCell(escapeText(text))} | z |`).children[0].children[1].children,
      ).toHaveLength(2);
    }),
    runs,
  );
});

test("a title names nobody and closes nothing, and a log commands nothing", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expect(escapeTitle(text)).not.toMatch(/@\w|#\d|\n/);
      expect(escapeTitle(text)).not.toMatch(CLOSING);
      expect(escapeLog(text)).not.toMatch(/^\s*::|##\[|\r/m);
      expect(escapeLog(text)).not.toContain("\x1b");
    }),
    runs,
  );
});

test.each([
  ["Используйте `a<b>` и snake_case.", "Используйте `a<b>` и snake_case."],
  ["Install @scope/pkg, see #3", "Install `@scope/pkg`, see `#3`"],
  ["C# & F#", "C# & F#"],
])("ordinary text stays readable: %s", (text, markdown) => {
  expect(escapeText(text)).toBe(markdown);
});

test("keys are hidden, and other variables are not", () => {
  expect(
    withoutSecrets("sk-123456789 in /home/someone", { OPENAI_API_KEY: "sk-123456789\n", HOME: "/home/someone" }),
  ).toBe("*** in /home/someone");
});
