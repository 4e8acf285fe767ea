// Jobs that need more than one page, through the bundled actions.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { jobFor, node } from "../support/product.ts";
import { commitChanges } from "../support/repository.ts";
import { world } from "./world.ts";

test("a move is one PR, which carries a picture as it is", async () => {
  const picture = Buffer.from([0x89, 0x50, 0, 0xff]);
  const w = await world({ "docs/a.md": "[B](old/b.md)\n", "docs/old/b.md": "![](i.png)\n", "docs/old/i.png": picture });
  const blob = w.repo.git(["rev-parse", "HEAD:docs/old/i.png"]);
  await w.start("Move docs/old to docs/new");
  for (const stage of ["judge", "fixer"]) await w.run(stage);
  expect(w.open("fixer")[0].body).toContain("No redirects were found");
  expect(w.merge("fixer")).toHaveLength(1);
  expect(w.repo.paths().filter((path) => path.startsWith("docs/"))).toEqual([
    "docs/a.md",
    "docs/new/b.md",
    "docs/new/i.png",
  ]);
  expect([w.repo.read("docs/a.md"), w.repo.git(["rev-parse", "HEAD:docs/new/i.png"])]).toEqual([
    "[B](new/b.md)\n",
    blob,
  ]);
});

test("a campaign on the code fetches its history, and closes an issue once the name is back", async () => {
  const code = { "src/a.js": "export function hoistSail() {}\n" };
  const w = await world({ ...code, "docs/a.md": "Call `hoistSail()`.\n" });
  w.repo.push({ "src/a.js": "export {};\n" }, undefined, undefined, "Take the sails down");
  await w.start("Find references to removed code");
  await w.run("judge");
  expect(w.audits()).toMatchObject([{ state: "open", body: expect.stringContaining("Take the sails down") }]);
  w.repo.push(code);
  await w.run("fixer");
  expect(w.audits()[0].state).toBe("closed");
});

test("with no intent, the detective starts a standing campaign, once it finds something", async () => {
  const definition = { ".github/ContentHawk/campaigns/links.yml": "intent: Fix broken links\nevery: 1 month\n" };
  const w = await world({ ...definition, "docs/a.md": "# A\n" });
  await w.run("detective");
  expect(w.github.writes).toEqual([]);
  w.repo.push({ "docs/a.md": "[B](gone.md)\n" });
  for (const _ of ["first", "again"]) await w.run("detective");
  expect(w.open("TODO").map(({ head }) => head)).toEqual(["ContentHawk/TODO/links-run-1"]);
});

test("the check on a pull request marks only what it broke, and asks GitHub nothing", async () => {
  const w = await world({ "a.md": "[B](b.md#oars) [Old](gone.md)\n", "b.md": "## Oars\n" });
  const { main, cwd, env } = jobFor(w.github, w.repo, "pr-check");
  commitChanges(cwd, { "b.md": "## Sails\n" });
  const { code, output } = await node([main], { cwd, env });
  expect(code).toBe(1);
  expect(output.match(/^::error title.*?::/gm)).toEqual(["::error title=ContentHawk,file=a.md,line=1::"]);
  expect(readFileSync(env.GITHUB_STEP_SUMMARY, "utf8")).toContain("This pull request breaks 1 thing.");
  expect(w.github.requests).toEqual([]);
});
