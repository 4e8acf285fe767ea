import { expect, test } from "vitest";
import { folderHealth } from "../../src/api/health.ts";
import { previewFolder } from "../../src/api/preview.ts";
import { healthCommand } from "../../src/hosts/cli/handlers/health.ts";
import { environmentOf } from "../support/checks.ts";
import { scratch, writeFiles } from "../support/repository.ts";

const folder = (files) => ({ ...environmentOf(), env: {}, directory: writeFiles(scratch(), files) });
const SITE = {
  "guide/a.md": "---\nlastmod: 2012-01-01\n---\n[B](B.md) [C](gone.md)\n\nTODO: write.\n",
  "guide/b.md": "[A](a.md)\n",
  "blog/c.md": "TODO: sail.\n",
  "blog/exempt.md": "---\ncontenthawk: false\n---\nTODO: rest.\n",
};

test("each check's sentence finds what health counted", async () => {
  const environment = folder(SITE);
  const { pages, checks, folders } = await folderHealth(environment);
  const failing = checks.filter(({ findings }) => findings > 0);
  expect([pages, ...failing.map(({ id, findings, pages, fixable }) => [id, findings, pages, fixable])]).toEqual([
    4,
    ["broken-links", 2, 1, 1],
    ["placeholders", 2, 2, 0],
    ["stale", 1, 1, 0],
  ]);
  expect(folders).toMatchObject([
    { path: "guide", findings: 4, affected: 1 },
    { path: "blog", findings: 1 },
  ]);
  for (const { intent, findings } of failing)
    expect((await previewFolder({ intent }, environment)).findings).toHaveLength(findings);
});

test("it prints the command for each, and what it could not check", async () => {
  const { text } = await healthCommand({ C: "my site" }, folder(SITE));
  expect(text).toMatch(/^5 findings on 2 of 4 pages. ContentHawk can fix 1 by itself./);
  expect(text).toContain("contenthawk preview -C 'my site' --intent 'Fix broken links'");
  expect(text).toMatch(/stale: .*No date in its front matter or in git \(2\)/);
});

test("a folder without pages is no clean bill of health", async () => {
  await expect(folderHealth(folder({ "a.txt": "" }))).rejects.toThrow(/no Markdown page/);
});
