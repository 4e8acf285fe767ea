import { describe, expect, test } from "vitest";
import { articleFor } from "../../src/checks/replace/articles.ts";
import { recogniseReplace } from "../../src/checks/replace/intent.ts";
import { applyEdits } from "../../src/site/edits.ts";
import { parsePage } from "../../src/site/parse-page.ts";
import { auditorOf } from "../support/checks.ts";
import { siteOf } from "../support/site.ts";

async function judge(options, text) {
  const auditor = await auditorOf({ kind: "replace", ...options }, siteOf({}));
  return (await auditor.judge(parsePage("a.md", text))).findings;
}

async function fixed(options, text) {
  const edits = (await judge(options, text)).flatMap((finding) => finding.edits ?? []);
  return applyEdits(text, edits);
}

/** In a pattern, `@` is a term that must change and `§` one that must stay. */
async function expectRenamed(options, pattern) {
  for (const ending of ["\n", "\r\n"]) {
    const filled = (term) => pattern.replaceAll("@", term).replaceAll("§", options.from).replaceAll("\n", ending);
    expect(await fixed(options, filled(options.from))).toBe(filled(options.to));
  }
}

test.each([
  ["Rename Azure AD to Microsoft Entra ID.", "Azure AD>Microsoft Entra ID"],
  ["please replace Office 365 with Microsoft 365 everywhere", "Office 365>Microsoft 365"],
  ["Change all mentions of Defender for Boats to Node.js in the docs", "Defender for Boats>Node.js"],
  ['Rename Sloop to Ketch and Yawl to "a junk", and keep the old links working', "Sloop>Ketch Yawl>a junk"],
  ["Rename whitelist to allowlist", "whitelist>allowlist"],
  ["Replace the word colour with color", "colour>color"],
  ["Change outdated advice to modern advice", null],
  ["Change Outdated Advice to Modern Advice", null],
  ["Replace screenshots with diagrams", null],
  ["Replace HTML with Markdown", null],
  ["Change British English to American English", null],
  ["Update Sloop 2 to Sloop 3", null],
  ["Rename Headings to Title Case", null],
  ["Rename everything to lowercase", null],
  ["Rename guides to tutorials", null],
  ["Rename Back to School to Term Time", null],
  ["Rename Sloop to Ketch where it means the product", null],
  ["Rename Sloop to Ketch and Yawl", null],
  ["Rename docs/a.md to docs/b.md", null],
  ["Rename README.md to Index.md", null],
  ['Rename "docs/a.md" to "docs/b.md"', null],
])("the terms of %j", (intent, pairs) => {
  const read = recogniseReplace(intent)?.pairs.map(({ from, to }) => `${from}>${to}`);
  expect(read?.join(" ") ?? null).toBe(pairs);
});

test.each([{}, { from: "a" }, { to: "b" }, { pairs: [] }])("the options %j name no pair", (options) =>
  expect(judge(options, "")).rejects.toThrow(/old term as from and the new one as to/),
);

describe("a sentence about the name", () => {
  test.each([
    "Ketch replaces\n§. Open @. Ketch is new.",
    "It was called **§**. [§](a) has been renamed. Yawl (formerly §) is now known as this.",
    "Rename a file in @. @ is now free. Previously @ cost money.",
    "| Old | New |\n|-|-|\n| § | Ketch |\n| @ | b |",
    "# Ketch\n@ is here.\n\n- Ketch\n- @",
    "---\ntitle: Ketch\ndescription: @\n---\nRun `Ketch` in [@](/Ketch/).",
  ])("%j", (pattern) => expectRenamed({ from: "Sloop", to: "Ketch" }, pattern));

  test.each([
    ["Github", "GitHub", "@ and GitHub agree. Write GitHub, not §."],
    ["Teams", "Microsoft Teams", "Microsoft Teams (§) is here. In Microsoft Teams, @ rings."],
    ["SST", "Ketch", "Sloop Studio Tools (§) is our planner (@)."],
    ["Sloop Studio", "Ketch", "§ (SS) is here, and @ (GA) too."],
    ["&", "and", "Salt @ pepper and oil."],
  ])("%j, which becomes %j", (from, to, pattern) => expectRenamed({ from, to }, pattern));

  test("is still reported, also where two old names would become one", async () => {
    const pairs = ["Sloop Studio", "SST"].map((from) => ({ from, to: "Ketch" }));
    const findings = await judge({ pairs }, "Open Sloop Studio (SST).\n");
    expect(findings.map(({ line, edits }) => [line, edits])).toEqual([[1, undefined]]);
  });
});

test.each([
  ["an", "hour Entra S3 HTTP npm mTLS 8-bit X11 uninstaller iOS `id` Ubuntu"],
  ["a", "user URL UI European one-off unit REST SCIM .NET 110 Microsoft host sync Hub my"],
  [null, "SQL FAQ 船"],
])("%s is the article of %s", (article, words) => {
  expect(words.split(" ").filter((word) => articleFor(word) !== article)).toEqual([]);
});

test.each([
  ["Sloop", "Ark", "A Sloop, a **Sloop**, a\n[Sloop](a).", "An Ark, an **Ark**, an\n[Ark](a)."],
  ["Sloop", "Ark", "Plan A Sloop, via Sloop, `a` Sloop", "Plan A Ark, via Ark, `a` Ark"],
  ["Sloop", "Ark", "Accede a Sloop con la clave.", "Accede a Ark con la clave."],
  ["Ark", "Sloop", "Senden Sie das an Ark.", "Senden Sie das an Sloop."],
  ["Sloop", "Ark: 2", "---\ntitle: Rig a Sloop\n---\n", '---\ntitle: "Rig an Ark: 2"\n---\n'],
  ["simple", "", "See a simple example.", "See an example."],
  ["content view", "view template", "A [content view](a) template.", "A [view](a) template."],
  ["content view", "view template", "A [content view][a] template.", "A [view][a] template."],
  ["content view", "view template", "Two content view\ntemplates.", "Two view\ntemplates."],
  ["content view", "view template", "A content view. Template it.", "A view template. Template it."],
  ["Hub", "the Portal", "The Hub is at Hub.", "The Portal is at the Portal."],
])("the words round %j, as %j, in %j", async (from, to, text, expected) => {
  expect(await fixed({ from, to }, text)).toBe(expected);
});

test.each([
  "$O(\\§ n)$ and $§(x)$, but $5 for a @ or $6, and \\[a @\\]",
  "\\(§_2 n\\) @\n\n\\[\n§ n\n\\]\n\n\\begin{align}\n§ n\n\\end{align}",
  "(keep-a-§)=\n# @\n\n{§}`a`\n\n:::{note} A @\n:name: §\n@\n:::\n\n:::{figure} a-§-b\n:alt: @\n:::",
  "::::{code-block} c\n:::\n§\n::::\n\n@",
  "#§ #ship/§ #ship-§ @",
])("what is not prose in %j", (pattern) => expectRenamed({ from: "log", to: "journal" }, pattern));

test.each([
  "[a](@a.example) [@b.example](@b.example) <@localhost.example.org>",
  "[a](§localhost:80) §127.0.0.1/ §192.168.0.2 §[::1]/ §nas.local/ §backend/a §localhost.",
  '@archive.example/2020/§a.example @a.example/?to=§b.example <svg xmlns="§www.w3.org/2000/svg">',
])("a change of scheme in %j", (pattern) =>
  expectRenamed({ from: "http://", to: "https://", targets: ["everywhere"] }, pattern),
);
