import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ignoredRanges } from "../../src/site/ignored.ts";
import { withTimeLimit } from "../../src/site/markdown/parser.ts";
import { parseMarkdown, rangeOf } from "../../src/site/markdown.ts";
import { parsePage } from "../../src/site/parse-page.ts";
import { splitAtHeadings } from "../../src/site/sections.ts";
import { markdown, runs } from "./arbitrary.ts";

const slice = (text, { start, end }) => text.slice(start, end);

test.each([
  ["a.md", "\ufeff# A\r\n\r\nB", ["heading", "paragraph"], 3],
  ["a.md", "+++\na = 1\n+++\n# A\n\nB", ["heading", "paragraph"], 6],
  ["a.mdx", "\ufeff# A\n\n<B />", ["heading", "mdxJsxFlowElement"], 3],
  ["a.mdx", "---\na: 1\n---\n# A {#a}\n\n<!-- b -->", ["heading", "mdxFlowExpression"], 6],
  ["a.mdx", "# A\n\n{ not MDX", ["heading", "paragraph"], 3],
])("positions in the tree of %s, %j, are the page's", async (path, text, types, lastLine) => {
  const { children } = await parseMarkdown(parsePage(path, text));
  expect(children.map((node) => node.type)).toEqual(types);
  expect(text.startsWith("# A", rangeOf(children[0]).start)).toBe(true);
  expect(children[1].position.end).toMatchObject({ offset: text.length, line: lastLine });
});

test.each([
  ["a.md", "A\n\n<!-- contenthawk-ignore -->\nB\nC\n\nD", ["B\nC"]],
  ["a.md", "<!--contenthawk-ignore: history-->\r\n\r\n- B\r\n- C\r\n\r\nD", ["- B\r\n- C"]],
  ["a.md", "> <!-- contenthawk-ignore -->\n> B\n>\n> C", ["B"]],
  ["a.md", "- A\n  <!-- contenthawk-ignore -->\n- B\n- C", ["- B"]],
  ["a.md", "A <!-- contenthawk-ignore -->\n\nB", ["A <!-- contenthawk-ignore -->"]],
  ["a.md", "|A|\n|-|\n|B <!-- contenthawk-ignore -->|\n|C|", ["|B <!-- contenthawk-ignore -->|"]],
  ["a.md", "{/* contenthawk-ignore */}\n\nB\n\nC", ["B"]],
  ["a.md", "{/* contenthawk-ignore */}\n# B\n\nC", ["# B"]],
  ["a.mdx", "<A>\n  {/* contenthawk-ignore */}\n  B\n\n  C\n</A>", ["B"]],
  ["a.mdx", "<!-- contenthawk-ignore -->\n<B>\n  b\n</B>\n\nC", ["<B>\n  b\n</B>"]],
  ["a.md", "```\n<!-- contenthawk-ignore -->\n```\n\nType `<!-- contenthawk-ignore -->`\n\nB", []],
  ["a.md", "A\n\n<!-- contenthawk-ignore -->", []],
])("what is ignored in %s, %j", async (path, text, ignored) => {
  expect((await ignoredRanges(parsePage(path, text))).map((range) => slice(text, range))).toEqual(ignored);
});

describe("limits", () => {
  test.each([
    ["quotes", `${">".repeat(50_000)} a`, /more than 100 deep/],
    ["lists on one line", `${"- ".repeat(50_000)}a`, /more than 100 deep/],
    ["lists", Array.from({ length: 120 }, (_, depth) => `${"  ".repeat(depth)}- a\n`).join(""), /more than 100 deep/],
    ["brackets", "[".repeat(100_000), /more than 100 deep/],
    ["emphasis", "*a_ ".repeat(100_000), /block at line 1 is too long/],
    ["links", `a\n\n${"[a](b (c ".repeat(100_000)}`, /block at line 3 is too long/],
    ["addresses", "www.a_".repeat(100_000), /too long/],
    ["lines", `> a\n${"a\n".repeat(200_000)}`, /too long/],
  ])("a page of %s is refused", async (_, text, reason) => {
    await expect(parseMarkdown(parsePage("a.md", text))).rejects.toThrow(reason);
  });

  test("so is one of JSX", async () => {
    const page = parsePage("a.mdx", `${"<A>\n".repeat(101)}${"</A>\n".repeat(101)}`);
    await expect(parseMarkdown(page)).rejects.toThrow(/more than 100 deep/);
  });

  test("code may hold any marks", async () => {
    const { children } = await parseMarkdown(parsePage("a.md", `\`\`\`\n${"[*a_ ".repeat(20_000)}\n\`\`\`\n`));
    expect(children.map((node) => node.type)).toEqual(["code"]);
  });
});

describe("splitting", () => {
  const parts = (text, size) => splitAtHeadings(parsePage("a.md", text), size).map((range) => slice(text, range));

  test("cuts at headings, and not at a comment in code", () => {
    const sections = ["# A\n\na\n\n", "## B\n\n```\n# c\n```\n", "D\n---\nd\n"];
    expect(parts(sections.join(""), 24)).toEqual(sections);
  });

  test("loses nothing, and keeps to the size", () => {
    const property = fc.property(markdown, fc.integer({ min: 2, max: 60 }), (source, size) => {
      const text = source.replaceAll("o", "🦅");
      expect(parts(text, size).join("")).toBe(text);
      expect(parts(text, size).filter((part) => part.length > size || !part.isWellFormed())).toEqual([]);
    });
    fc.assert(property, runs(200));
  });
});

describe("the time limit", () => {
  test("does not count time in which the process stood still", () => {
    let tries = 0;
    const pausedOnce = () =>
      tries++ === 0 ? Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5000) : "parsed";
    expect(withTimeLimit(pausedOnce, 0.5)).toBe("parsed");
  });

  test("costs an attempt, and is no verdict on the page", () => {
    const endless = () => {
      for (;;);
    };
    expect(() => withTimeLimit(endless, 0.05)).toThrow(expect.objectContaining({ name: "PageError" }));
  });
});
