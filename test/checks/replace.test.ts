import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { recogniseReplace } from "../../src/checks/replace/intent.ts";
import replace from "../../src/checks/replace.ts";
import { applyEdits } from "../../src/site/edits.ts";
import { parseMarkdown } from "../../src/site/markdown.ts";
import { parsePage } from "../../src/site/parse-page.ts";
import { syntaxBroken } from "../../src/site/syntax.ts";
import { markdown, runs, textOf } from "../site/arbitrary.ts";
import { auditorOf } from "../support/checks.ts";
import { siteOf } from "../support/site.ts";

const specOf = (from, to, target = "prose") => ({ kind: "replace", pairs: [{ from, to }], targets: [target] });
const RENAME = specOf("Azure AD", "Entra ID");

async function find(spec, text, path = "a.md") {
  const auditor = await auditorOf(spec, siteOf({}));
  return (await auditor.judge(parsePage(path, text))).findings;
}

async function fixed(spec, text, path = "a.md") {
  return applyEdits(
    text,
    (await find(spec, text, path)).flatMap((finding) => finding.edits ?? []),
  );
}

/** In a pattern, `@` is a term that must change and `§` one that must stay. */
async function expectRenamed(pattern, path, spec = RENAME) {
  const [{ from, to }] = spec.pairs;
  const filled = (term) => pattern.replaceAll("@", term).replaceAll("§", from);
  expect(await fixed(spec, filled(from), path)).toBe(filled(to));
  const windows = (term) => `\ufeff${filled(term).replaceAll("\n", "\r\n")}`;
  expect(await fixed(spec, windows(from), path)).toBe(windows(to));
}

describe("the intent", () => {
  test.each([
    ['REPLACE  "a b" WITH "c".', "a b>c", "prose"],
    ["Please replace all occurrences of “a” with “c” in all pages", "a>c", "prose"],
    ["Replace ‘don’t’ with ‘do not’", "don’t>do not", "prose"],
    ["Rename 'users' guide' to 'it's'", null, null],
    ["Change `a` to `c` in code blocks.", "a>c", "code"],
    ['Replace "a" with "b", "c" with "d", and replace "e" with ""\nin links', "a>b c>d e>", "links"],
    ['Use "b" instead of "a" in code', "a>b", "code"],
    ['Update "a" to "b"', "a>b", "prose"],
    ['Replace "a" with "b" EVERYWHERE', "a>b", "everywhere"],
    ['Replace "a" with "b" in prose and code', "a>b", "prose,code"],
    ['Replace "a  b" with "in code."', "a  b>in code.", "prose"],
    ['Replace “say "a"” with “b”', 'say "a">b', "prose"],
    ['Replace "a" with "b" where it means the product', null, null],
    ['Replace "a" with "b" in code and "c" with "d"', null, null],
    ['Replace "a" with "b" and "a" with "c"', null, null],
    ['Replace "" with "b"', null, null],
    ['Replace "a" with "a"', null, null],
    ["Replace old screenshots with new ones", null, null],
  ])("%j", (intent, pairs, targets) => {
    const spec = recogniseReplace(intent);
    expect(spec?.pairs.map(({ from, to }) => `${from}>${to}`).join(" ") ?? null).toBe(pairs);
    expect(spec?.targets.join() ?? null).toBe(targets);
  });
});

describe("what is prose", () => {
  test.each([
    "# @ {#x}\n\n@\n===\n\n_@_, **@**, ~~@~~, (@), @'s, @-joined, 使用@登录",
    "§FS, x§, §2, my_§, §_x, §é, §.exe",
    "- @\n\n  @\n\n      §\n\n> ```\n> §\n> ```\n\n    §\n\n``a ` §`` @",
    "1. a\n\n   ```sh\n   §\n\n   §\n   ```\n\n1. @",
    "[@](<§> \"@\") ![@ `§`](a.png '@') [a](§.md) [![@](b.png)](c)",
    '[@][§] [a][§]\n\n[§]: <§> "@"',
    "a[^1] [b][§]\n\n[^1]: @",
    '<div class="§" title="@">\n@ <code>§</code> `§` <img alt=\'@\' src="§">\n<!-- § -->\n</div>',
    '@ <kbd>§</kbd> <a href="§">@</a> <!-- § -->\n\n<pre>\n§\n\n§\n</pre>\n\n<script>"§"</script>\n\n<!--\n\n§\n\n-->',
    '{{ "§" | upcase }} @ {% if a == "§" %}@{% endif %}\n\n{% comment %}\n§\n{% endcomment %}',
    "{% highlight sh %}\n\n§\n\n{% endhighlight %}\n\n@ {% raw %}§{% endraw %} @",
    '{{< note title="§" >}}\n@\n{{< /note >}}\n\n{{% figure\n  caption="§" %}}',
    "`{{` @ `}}` and an unclosed {{\n\n@ }} {% raw %} @",
    '> [!NOTE]\n> @\n\n[!INCLUDE [§](a.md)] @\n\n[!code-cpp[§](a.cpp "§")]',
    ':::image source="§.png" alt-text="@":::\n\n::: zone pivot="§"\n@\n::: zone-end\n\n:::tip @\n@\n:::',
    '!!! note "@"\n\n    @\n\n        §\n\n=== "@"\n\n    @',
    '--8<-- "§.md"\n\n--8<-- "§"\n\n::: a.b\n    title: §\n\n@ $§ --§ a--@',
    '{{< tab name="a" codelang="sh" >}}\n§\n{{< /tab >}}\n\n{{< tab name="b" >}}\n@\n{{< /tab >}}',
    'import A from "§";\n\n$$\n§\n$$\n\n[[§]] [[§|@]]',
    "| @ | `§` |\n|-|-|\n| a | b |\n| @ | [@](b) |",
    "---\ntitle: '@' # §\nDescription: >\n  @ and\n  @\nnav:\n  title: §\n§: a\n---\n",
    '---\ntitle: @: a guide\ndescription: "@"\nkeys: [§\n---\n',
    '+++\ntitle = "@" # §\ndescription = """\n@\n"""\nslug = "§"\n[menu]\ntitle = "§"\n+++\n',
    '{\n  "menu": { "title": "§" },\n  "title": "@",\n  "slug": "§"\n}\n@',
    "---\ncontenthawk: false\n---\n§",
    "<!-- contenthawk-ignore -->\n§\n\n@",
  ])("%j", (pattern) => expectRenamed(pattern, "a.md"));

  test.each([
    'import A from "§"\n\nexport const b = "§"\n\n{"§"} @ {/* § */}',
    '---\ntitle: @\n---\n<A id="§" alt="@" b={"§"} c={<>\n  **@** `§` <i title="@" id="§">@</i> <code>§</code>\n</>} />',
    "<A>\n    @\n\n    ```\n    §\n    ```\n</A>\n\n<code>§</code> {on && <b>@</b>}",
    "# @ {#a}\n\n<!-- § -->\n\n<A b={<>@</>} />",
    'import A from "§"\n\n@ {"§"} <unclosed>',
    "{/* contenthawk-ignore */}\n§\n\n@",
  ])("in MDX, %j", (pattern) => expectRenamed(pattern, "a.mdx"));

  test.each([
    [
      "sloop",
      "# @ {#§}\n\n<https://a.example/§> https://a.example/§ www.a.example/§ [a https://a.example/§ ./§/a §.example @.",
    ],
    ["knife", "§-ec2, §-ec-restore, §-google (`§-google`), but @-edge, @-to-@ and multi-@-set"],
    ["knife-ec2", "@ and `§`"],
    ["amp", "a &§; @"],
    ["note", "::: §\n@\n:::\n\n!!! §\n    @"],
    ["C", "@, §++, §#, @."],
    ["C++", "@, §17, (@)"],
    [".NET", "@ and ASP§"],
    ["1.2", "@ but not §.3 or 0.§"],
    ["a.*b", "@ but not axb"],
  ])("for the term %j", (term, pattern) => expectRenamed(pattern, "a.md", specOf(term, "X")));

  test.each([
    ["code", "§ `@` <code>@</code> [§](§)\n\n```\n@ §_x\n```\n\n{% highlight c %}@{% endhighlight %}"],
    ["links", '§ `§` [§](/@/ "§") <a href="@.md">§</a> https://@.example [a]({{< ref "@" >}}) [b][§]\n\n[§]: @.md'],
    ["everywhere", '---\n§: [@]\n---\n@ `@` [@](@) {{ @ }} <!-- @ --> <a id="@"> [a][§]\n\n[§]: @'],
  ])("the target %s", (target, pattern) => expectRenamed(pattern, "a.md", specOf("old", "new", target)));
});

test.each([
  ["Azure AD", "Entra", "- a Azure\r\n  AD b", "- a Entra b"],
  ["Azure AD", "The Entra ID", "a Azure\nAD b", "a The\nEntra ID b"],
  ["Azure AD", "Entra - 2", "a Azure\nAD b", "a Entra - 2 b"],
  ["Azure AD", "X", "Azure\n\nAD\n\n# Azure\nAD\n\n> Azure\n>\n> AD", null],
  ["Azure AD", "X", "Azure\u00a0AD, Azure&nbsp;AD, Azure  AD", "X, X, X"],
  ["R&D", "X", "R&D, R&amp;D", "X, X"],
  ["a_b", "X", "a_b, a\\_b", "X, X"],
  ["don't", "do not", "---\ntitle: 'I don''t'\n---\nI don’t", "---\ntitle: 'I do not'\n---\nI do not"],
  ["simply", "", "You simply run it simply.", "You run it."],
  ["npm", "`npm`", "Run npm or `npm`.", "Run `npm` or `npm`."],
  [
    "Teams",
    "Microsoft Teams",
    "Microsoft\nTeams, **Microsoft** Teams, [Microsoft](a) Teams, my Teams",
    "Microsoft\nTeams, **Microsoft** Teams, [Microsoft](a) Teams, my Microsoft Teams",
  ],
  ["Sloop", "A | B", "Sloop", "A | B"],
  ["Sloop", "C# #", "# Sloop", "# C# \\#"],
  ["Sloop", "1. A", "Sloop and Sloop", "1\\. A and 1. A"],
  [
    "Sloop",
    "X",
    "[Sloop][] ![Sloop]\n\n[a Sloop\nSloop]\n\n[sloop]: a\n[a sloop sloop]: b",
    "[X][Sloop] ![X][Sloop]\n\n[an X\nX][a Sloop Sloop]\n\n[sloop]: a\n[a sloop sloop]: b",
  ],
])("%j to %j in %j", async (from, to, text, expected) => {
  expect(await fixed(specOf(from, to), text)).toBe(expected ?? text);
});

test("handles, keys and icons are not prose", async () => {
  const kept = "@acme ++ctrl+acme++ :acme: :simple-acme:";
  expect(await fixed(specOf("acme", "zed"), `${kept} acme: a`)).toBe(`${kept} zed: a`);
});

test("the longest term wins, and no pair sees another's result", async () => {
  const spec = recogniseReplace('Replace "Azure" with "Sky" and "Azure AD" with "Entra" and "Sky" with "Blue"');
  expect(await fixed({ ...spec, kind: "replace" }, "Azure AD, Azure, Sky")).toBe("Entra, Sky, Blue");
});

test("in links, part of an address is a term", async () => {
  const spec = specOf("http://old.example", "https://new.example", "links");
  expect(await fixed(spec, "[a](http://old.example/b) <http://old.examples>")).toBe(
    "[a](https://new.example/b) <http://old.examples>",
  );
  expect(await fixed(specOf("a b", "c (d)", "links"), "[a b](a%20b.md)")).toBe("[a b](c%20%28d%29.md)");
});

test("a finding quotes its line, or its sentence if the line is long, and names its issue", async () => {
  const filler = "Words go by. ".repeat(30);
  const findings = await find(RENAME, `> - Use Azure AD, Azure AD.\n\n${filler}Then **Azure AD** asks. ${filler}`);
  expect(findings.map(({ line, quote }) => [line, quote])).toEqual([
    [1, "Use Azure AD, Azure AD."],
    [3, "Then **Azure AD** asks."],
  ]);
  expect(replace.summarise(findings, RENAME)).toBe('Replace "Azure AD" with "Entra ID" on 2 lines');
});

describe("any replacement", () => {
  const replacement = textOf([..."ab1 .:#|\"'<>{}[]()*_&\\-!~%,=+", "&amp;", "{{", "true"], 5)
    .map((text) => text.trim().replace(/ +/g, " "))
    .filter(Boolean);
  const shown = (node) => node.value ?? node.alt ?? node.children.map(shown).join("");

  test.each([
    ["a.md", "Sloop"],
    ["a.md", "- x Sloop y"],
    ["a.md", "# Sloop"],
    ["a.md", "| x Sloop |\n|-|"],
    ["a.md", "[x Sloop](a)"],
    ["a.md", "![Sloop](a)"],
    ["a.mdx", "x Sloop"],
    ["a.mdx", "<A>x Sloop</A>"],
  ])("stays text in %s, %j", (path, text) => {
    const property = fc.asyncProperty(replacement, async (to) => {
      const after = parsePage(path, await fixed(specOf("Sloop", to), text, path));
      expect(await syntaxBroken(parsePage(path, text), after)).toBeNull();
      const before = shown(await parseMarkdown(parsePage(path, text)));
      expect(shown(await parseMarkdown(after))).toBe(before.replace("Sloop", () => to));
    });
    return fc.assert(property, runs(60));
  });

  test.each([
    "---\ntitle: Sloop\n---\n",
    "---\n{ title: Sloop, a: b }\n---\n",
    "---\ntitle: 'Sloop'\n---\n",
    '---\ntitle: "Sloop"\n---\n',
    "---\ntitle: |-\n  Sloop\n---\n",
    "+++\ntitle = 'Sloop'\n+++\n",
    '+++\ntitle = "Sloop"\n+++\n',
    '{ "title": "Sloop" }\n',
  ])("stays the title in %j", (text) => {
    const property = fc.asyncProperty(replacement, async (to) => {
      const { frontMatter } = parsePage("a.md", await fixed(specOf("Sloop", to), text));
      expect([frontMatter.valid, frontMatter.data.title]).toEqual([true, to]);
    });
    return fc.assert(property, runs(60));
  });
});

test("a fix changes only the term, and leaves nothing to find", () => {
  const property = fc.asyncProperty(
    markdown,
    fc.constantFrom("prose", "code", "links", "everywhere"),
    async (text, target) => {
      const spec = specOf("Sloop", "SloopX", target);
      const after = await fixed(spec, text);
      const withoutLabels = (source) => source.replaceAll("SloopX", "Sloop").replace(/\[\^?Sloop\]/g, "");
      expect(withoutLabels(after)).toBe(withoutLabels(text));
      expect(await find(spec, after)).toEqual([]);
    },
  );
  return fc.assert(property, runs(200));
});
