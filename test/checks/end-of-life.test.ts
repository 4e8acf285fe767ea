import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { faultIn } from "../../src/checks/examples.ts";
import { examplesOf } from "../../src/checks/own/run-in-worker.ts";
import { checkFor } from "../../src/checks/registry.ts";
import { serveWeb } from "../http/web.ts";
import { auditorOf, environmentOf } from "../support/checks.ts";
import { siteOf } from "../support/site.ts";

const CHECK = {
  ".github/ContentHawk/checks/end-of-life.mjs": readFileSync(
    new URL("../../examples/checks/end-of-life.mjs", import.meta.url),
    "utf8",
  ),
};

function product(label, ends) {
  const releases = ends.map(([name, eolFrom, isEol = false]) => ({ name, releaseDate: "2019-01-01", isEol, eolFrom }));
  return [200, {}, JSON.stringify({ schema_version: "1.2.0", result: { label, releases } })];
}

async function serveApi() {
  const web = await serveWeb({
    "/products/nodejs": product("Node.js", [
      ["24", "2028-04-30"],
      ["12", "2022-04-30", true],
      ["1", null, true],
    ]),
    "/products/python": product("Python", [
      ["3.10", "2026-10-31"],
      ["3.6", "2021-12-23", true],
      ["3.1", "2012-04-09", true],
    ]),
  });
  return { ...web, api: `http://127.0.0.1:${web.port}` };
}

async function judge(text, api) {
  const site = siteOf({ ...CHECK, "a.md": text });
  return (await auditorOf({ kind: "end-of-life", api }, site)).judge(site.page("a.md"));
}

test("its examples hold", async () => {
  const { api } = await serveApi();
  const environment = environmentOf(siteOf(CHECK));
  const check = checkFor("end-of-life", environment.site.files);
  for (const example of await examplesOf(check.id, environment))
    expect(await faultIn(check, { ...example, options: { api } }, environment), example.name).toBeNull();
});

test("a finding gives the date, the supported versions and its source, and each product is asked for once", async () => {
  const { api, paths } = await serveApi();
  const text = "\ufeffUse Node 12.\r\n\r\nUse Node 24, and install Python 3.10.\r\n\r\nUse Node 1.\r\n";
  expect((await judge(text, api)).findings).toMatchObject([
    {
      line: 1,
      problem: "Node.js 12 reached its end of life on 2022-04-30.",
      suggestion: "Use a supported version: 24.",
      sources: ["https://endoflife.date/nodejs"],
    },
    { line: 5, problem: "Node.js 1 reached its end of life." },
  ]);
  expect(paths()).toEqual(["/products/nodejs", "/products/python"]);
});

test("a failing API is no verdict", async () => {
  await expect(judge("Use Ruby 2.5.", (await serveApi()).api)).rejects.toThrow(/products\/ruby answered 404/);
});
