import { expect, test } from "vitest";
import { checkChanges } from "../../src/api/pr-check.ts";
import { environmentOf } from "../support/checks.ts";
import { commitAll, commitChanges, git, scratch, writeFiles } from "../support/repository.ts";

const KNOTS = "# Knots\n\n## Bowline\n\nSee [the old page](lost.md).\n";
const SITE = {
  "docs/knots.md": KNOTS,
  "docs/deck.md": "[Tie](knots.md#bowline)\n\n![Chart](sea%20chart.png)\n\n[Crew](crew/)\n",
  "docs/crew/index.md": "# Crew\n",
  "docs/far.md": "[Gone](never.md)\n",
  "docs/sea chart.png": "x",
};

async function broken(files) {
  const directory = commitAll(writeFiles(scratch(), SITE));
  git(directory, ["switch", "-qc", "work"]);
  commitChanges(directory, files);
  const { checked, findings } = await checkChanges("main", { ...environmentOf(), env: {}, directory });
  return { checked, places: findings.map(({ path, line }) => `${path}:${line}`) };
}

test.each([
  ["an edit beside a link that was broken before", { "docs/knots.md": `Intro.\n\n${KNOTS}` }, []],
  [
    "a second copy of that link",
    { "docs/knots.md": `${KNOTS}\n[Again](lost.md)\n` },
    [expect.stringContaining("knots.md")],
  ],
  ["a new page's link", { "docs/new.md": "[No](nowhere.md)\n" }, ["docs/new.md:1"]],
  ["a heading that another page links to", { "docs/knots.md": KNOTS.replace("Bowline", "Hitch") }, ["docs/deck.md:1"]],
  ["a moved page", { "docs/knots.md": null, "docs/ropes.md": KNOTS }, ["docs/deck.md:1"]],
  ["a deleted image", { "docs/sea chart.png": null }, ["docs/deck.md:3"]],
  ["a deleted index page", { "docs/crew/index.md": null }, ["docs/deck.md:5"]],
])("after %s, only what is newly broken is reported", async (_, files, places) => {
  expect((await broken(files)).places).toEqual(places);
});

test("pages that name no changed file are not checked", async () => {
  expect((await broken({ "docs/knots.md": `${KNOTS}More.\n` })).checked).toBe(2);
});

test("a base that git does not know is refused with the remedy", async () => {
  const directory = commitAll(writeFiles(scratch(), SITE));
  await expect(checkChanges("origin/main", { ...environmentOf(), env: {}, directory })).rejects.toThrow(
    /fetch-depth: 0/,
  );
});
