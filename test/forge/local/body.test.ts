import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { escapeBlock, escapeText } from "../../../src/core/escape.ts";
import { closedBy, withoutHiddenComments, withoutReferences } from "../../../src/forge/local/body.ts";

describe("closedBy", () => {
  it.each([
    ["Closes #1\r\nCloses #20 \r\nCloses #1", [1, 20]],
    ["fixes: #3.", [3]],
    ["This closes #3", []],
    ["Closes #3 and more", []],
    ["    Closes #3", []],
    ["> Closes #3", []],
    ["`Closes #3`", []],
    ["<!--\nCloses #3\n-->", []],
    ["~~~\nCloses #3\n```\nCloses #4\n~~~\nCloses #5", [5]],
    ["````\n```\nCloses #3\n```\n````\nCloses #4", [4]],
    ["``` span ```\nCloses #3", [3]],
    ["```\nCloses #3", []],
  ])("reads %j", (body, numbers) => expect(closedBy(body)).toEqual(numbers));

  it("is not swayed by quoted text", () => {
    const parts = fc.constantFrom("Closes #9", "\n", "`", "```", "~~~", "<!--", "-->", " ");
    const quoted = fc.array(parts).map((all) => all.join(""));
    fc.assert(
      fc.property(quoted, (text) => {
        expect(closedBy(`${escapeBlock(text)}\n\nSee ${escapeText(text)}\n\nCloses #1\n\n<!-- marker -->`)).toEqual([
          1,
        ]);
      }),
    );
  });
});

describe("withoutHiddenComments", () => {
  it.each([
    ["<!-- a -->\nText\n\n<!-- b\nc -->\n\nMore <!-- d -->\n", "Text\n\nMore"],
    ["`<!-- a -->` <!-- b -->", "`<!-- a -->`"],
    ["```\n<!-- a -->\n\n\n\n```\n<!-- b -->", "```\n<!-- a -->\n\n\n\n```"],
    ["An <!-- unclosed one", "An <!-- unclosed one"],
  ])("shows %j", (body, shown) => expect(withoutHiddenComments(body)).toBe(shown));

  it.each(["<!--", "`", "`` `"])("gets through a long run of %j", (part) => {
    expect(withoutHiddenComments(part.repeat(200_000))).toHaveLength(part.length * 200_000);
  });
});

it("leaves no reference in a commit message", () => {
  expect(withoutReferences("Fix #3, a/b#4 and gh-5 in C#")).toBe("Fix no. 3, a/bno. 4 and no. 5 in C#");
});
