import { expect, test } from "vitest";
import { codeOwnersOf } from "../../src/site/code-owners.ts";
import { ownersOf } from "../../src/site/owners.ts";
import { siteOf } from "../support/site.ts";
import { A, B, C, rehearse, SNAPSHOT } from "./rehearsal.ts";

const KETCH = 'Replace "Sloop" with "Ketch"';
const page = (frontMatter) => `---\n${frontMatter}\n---\n\nA Sloop.\n`;
const openFixes = (site) => site.all().filter(({ branch, state }) => branch?.includes("/fixer/") && state === "open");
const closed = (site) => openFixes(site).map(({ body }) => body.match(/(?<=^Closes #)\d+/gm).map(Number));

/** Its fix for each page also adds that page to one shared list. */
const LISTING = {
  ".github/ContentHawk/checks/listed.mjs": `export default { create: ({ site }) => ({ path }) =>
    String(site.files.read("list.txt")).includes(path) ? [] : [{ problem: "It is not listed.",
      changes: [{ kind: "edit", path: "list.txt", edits: [{ start: 0, end: 0, text: path + "\\n" }] }] }] };`,
  "list.txt": "end\n",
  [A]: "A\n",
  [B]: "B\n",
};

test.each(["1 per PR", "5 per PR"])(
  "with %s, a file that two fixes change is in one PR at a time",
  async (prPreferences) => {
    const site = await rehearse({ files: LISTING, intent: "List the pages", check: "listed", prPreferences });
    await site.runAll("judge", "fixer", "pr-creator");
    expect(closed(site)).toEqual([[2]]);
    expect(await site.next()).toEqual(["merge or close the fix #4", "merge or close another fix of the same page #4"]);

    site.merge(4);
    await site.run("fixer");
    site.merge(site.pull("fixer").number);
    expect(site.read("list.txt")).toBe(`${B}\n${A}\nend\n`);
  },
);

test.each([
  ["by category", { [A]: page("category: x"), [B]: page("category: y"), [C]: page("category: x") }],
  ["by owner", { [A]: page("a: b"), [B]: page("owner: bo"), [C]: page("a: b"), CODEOWNERS: "* @ana\n" }],
])("bundles %s never mix", async (prPreferences, files) => {
  const site = await rehearse({ files, intent: KETCH, prPreferences });
  await site.runAll("judge", "fixer");
  expect(closed(site)).toEqual([[2, 4], [3]]);
});

test("with setLastUpdated, a fix dates its page", async () => {
  const files = { [A]: page("lastmod: 2020-01-01") };
  const site = await rehearse({ files, intent: KETCH, config: { setLastUpdated: true } });
  await site.runAll("judge", "fixer");
  expect(site.read(A, site.pull("fixer").branch)).toBe("---\nlastmod: 2026-03-05\n---\n\nA Ketch.\n");
});

test("the snapshot shows the check, and an edit of its options takes effect", async () => {
  const site = await rehearse({ files: { [A]: page("a: b") }, intent: KETCH });
  expect(site.read(SNAPSHOT)).toContain("| Check | `replace` |");
  site.rewrite(SNAPSHOT, /(?<=^\| Check Options .*)Ketch/m, "Yawl");
  await site.runAll("judge", "fixer", "pr-creator");
  expect(site.read(A, site.pull("fixer").branch)).toContain("A Yawl.");
  expect(await site.next()).toEqual(["merge or close the fix #3"]);
});

test("a check that this release lacks asks for an upgrade, and no model is asked", async () => {
  const site = await rehearse({ files: { [A]: page("a: b") }, intent: KETCH });
  site.rewrite(SNAPSHOT, /(?<=`|")replace(?=`|")/g, "telepathy");
  expect((await site.run("judge")).failures).toEqual([expect.stringMatching(/"telepathy".*upgrade/)]);
  expect(site.asked).toEqual([]);
});

test.each([
  ["docs/a.md", ["acme/writers"]],
  ["docs/api/b.md", ["ana", "bo"]],
  ["docs/api/deep/c.md", ["acme/writers"]],
  ["docs/free.md", []],
  ["d.md", ["lead"]],
])("the last line of CODEOWNERS that matches %s decides", (path, owners) => {
  const text = "* @lead\ndocs/ @acme/writers # all of it\ndocs/api/* @ana @bo cy@example.com\n/docs/free.md\n";
  expect(codeOwnersOf(siteOf({ ".github/CODEOWNERS": text }).files, [path])).toEqual(owners);
});

test.each([
  ["owner: ana", ["ana"]],
  ['owners: ["@ana", acme/docs]', ["ana", "acme/docs"]],
  ["owner: Ada Lovelace", ["lead"]],
])("a page that says %s", (frontMatter, owners) => {
  const site = siteOf({ CODEOWNERS: "* @lead", [A]: page(frontMatter) });
  expect(ownersOf(site.page(A), site)).toEqual(owners);
});
