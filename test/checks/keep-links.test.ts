import { expect, test } from "vitest";
import { makeFix } from "../../src/checks/make-fix.ts";
import { auditorOf } from "../support/checks.ts";
import { siteOf } from "../support/site.ts";

const RENAME = 'Replace "Sloop" with "Ketch"';

/** The new text of each file that the fix of a.md changes, or the reason that there is no fix. */
async function outcome(files, fix, path = "a.md") {
  const site = siteOf(files);
  const given = { kind: "edited", text: files[path], explanation: "Done.", complete: true, ...fix };
  const auditor = typeof fix === "string" ? await auditorOf(fix, site) : { fix: async () => given };
  const made = await makeFix(
    auditor,
    { page: site.page(path), report: "", comments: [] },
    { site, today: "2026-06-15" },
  );
  if (made.kind !== "edited") return made.reason;
  return Object.fromEntries(made.files.map(({ path, content }) => [path, content?.toString() ?? null]));
}

test.each([
  [
    "from the page itself and from others, in any form",
    {
      "a.md": "[Top](#rig-a-sloop)\n\n## Rig a Sloop\n",
      "blog/b.md":
        '\ufeff[A][r] <a href="../a.md#Rig-a-Sloop">A</a> `[A](../a.md#rig-a-sloop)`\r\n\r\n[r]: ../a.md#rig-a-sloop\r\n',
      "c.md": "## Rig a Sloop\n\n[Here](#rig-a-sloop) [A](a.md)\n",
    },
    {
      "a.md": "[Top](#rig-a-ketch)\n\n## Rig a Ketch\n",
      "blog/b.md":
        '\ufeff[A][r] <a href="../a.md#rig-a-ketch">A</a> `[A](../a.md#rig-a-sloop)`\r\n\r\n[r]: ../a.md#rig-a-ketch\r\n',
    },
  ],
  [
    "to a heading whose number changes with it",
    { "a.md": "Sloop\n---\n\n## Ketch\n", "b.md": "[1](a.md#sloop) [2](a.md#ketch)\n" },
    { "a.md": "Ketch\n---\n\n## Ketch\n", "b.md": "[1](a.md#ketch) [2](a.md#ketch-1)\n" },
  ],
  [
    "through a page that includes it",
    { "docfx.json": "{}", "a.md": "## Sloop\n", "b.md": "# B\n\n[!INCLUDE [a](a.md)]\n", "c.md": "[B](b.md#sloop)\n" },
    { "a.md": "## Ketch\n", "c.md": "[B](b.md#ketch)\n" },
  ],
  [
    "unless the heading keeps an id of its own",
    { "a.md": '## <a name="sloop"></a> The Sloop\n', "b.md": "[A](a.md#sloop)\n" },
    { "a.md": '## <a name="sloop"></a> The Ketch\n' },
  ],
])("links follow a renamed heading %s", async (_, files, expected) => {
  expect(await outcome(files, RENAME)).toEqual(expected);
});

const LINKED = {
  "a.md": "## One\n\n## Two\n\n[B](b.md) [Gone](gone.md)\n",
  "b.md": "[A](a.md#one) ![](i.png)\n",
  "i.png": "",
};

test.each([
  ["removes a linked heading", { text: "## Two\n" }, "a.md#one in b.md"],
  ["spoils one link while it mends another", { text: "## One\n\n[B](c.md) [Gone](b.md)\n" }, "c.md in a.md"],
  ["replaces part of an address", 'Replace "b.md" with "c.md" in links', "c.md in a.md"],
  ["deletes a linked image", { changes: [{ kind: "delete", path: "i.png" }] }, "i.png in b.md"],
  ["moves a page and leaves its links", { changes: [{ kind: "rename", path: "b.md", to: "c.md" }] }, "b.md in a.md"],
  [
    "adds a page with a broken link",
    { changes: [{ kind: "add", path: "c.md", content: "[D](d.md)" }] },
    "d.md in c.md",
  ],
])("a fix is not made if it %s", async (_, fix, link) => {
  expect(await outcome(LINKED, fix)).toBe(`The fix was not made. It would break 1 link: ${link}.`);
});

test.each([
  ["reorders sections", "## Two\n\n## One\n"],
  ["removes a heading that nothing links to", "## One\n"],
  ["rewrites a link that was already broken", "## One\n\n[B](b.md) [Gone](./gone.md)\n"],
])("a fix is made as it is if it %s", async (_, text) => {
  expect(await outcome(LINKED, { text })).toEqual({ "a.md": text });
});

test("a fix that unpublishes a linked page is not made", async () => {
  const files = { "hugo.toml": "", "content/a.md": "---\ntitle: A\n---\n", "content/b.md": "[A](/a/)\n" };
  expect(await outcome(files, "Set draft to true", "content/a.md")).toMatch(
    /would break 1 link: \/a\/ in content\/b.md/,
  );
});

test("everywhere passes over an address only if the new one would lead nowhere", async () => {
  const files = { "a.md": "[v1](v1/a.md) [b](v1/b.md)\n", "v1/a.md": "", "v1/b.md": "", "v2/b.md": "" };
  expect(await outcome(files, 'Replace "v1" with "v2" everywhere')).toEqual({ "a.md": "[v2](v1/a.md) [b](v2/b.md)\n" });
});

test("a fix of words alone reads no other page", async () => {
  const files = { "a.md": "# A\n\nA Sloop, and [B](b.md).\n" };
  Object.defineProperty(files, "b.md", { enumerable: true, get: () => expect.unreachable() });
  expect(await outcome(files, RENAME)).toEqual({ "a.md": "# A\n\nA Ketch, and [B](b.md).\n" });
});

test("a padded table stays aligned after a fix of any kind", async () => {
  const files = { "a.md": "| Boat  |\n| ----- |\n| Sloop |\n" };
  const text = files["a.md"].replace("Sloop", "Trawler");
  expect(await outcome(files, { text })).toEqual({ "a.md": "| Boat    |\n| ------- |\n| Trawler |\n" });
});
