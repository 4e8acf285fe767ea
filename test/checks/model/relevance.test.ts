import { expect, test } from "vitest";
import { findUnrelated } from "../../../src/checks/model/relevance.ts";
import { SystemicError } from "../../../src/core/errors.ts";
import { silentLog } from "../../../src/core/log.ts";
import { modelsOf, scriptedModel } from "../../support/models.ts";
import { completion, type Script } from "../../support/scripted-model.ts";
import { siteOf } from "../../support/site.ts";

const titled = Array.from({ length: 120 }, (_, index) => [`${100 + index}.md`, `# Title ${index}\n\nBody text.\n`]);
const site = siteOf({ ...Object.fromEntries(titled), "untitled.md": "" });
const everything = { unrelated: [...site.pages, "invented.md"] };

async function screen(script: Script, maxModelCalls?: number) {
  const model = Object.assign(await scriptedModel(), { script });
  const warnings: string[] = [];
  const unrelated = await findUnrelated(site.pages.map(site.facts), {
    models: modelsOf(model.env, { maxModelCalls }),
    intent: "Update browser advice",
    concurrency: 2,
    today: "2026-03-05",
    log: { ...silentLog, warn: (message) => warnings.push(message) },
  });
  return { unrelated, model, warnings };
}

test("pages are screened in batches, and each that is ruled out has a reason", async () => {
  const { unrelated, model } = await screen(() => ({
    unrelated: ["100.md", "219.md"],
    reasons: [{ path: "100.md", reason: "On\nbilling" }],
  }));
  expect([...unrelated]).toEqual([
    ["100.md", "unrelated: On billing"],
    ["219.md", "unrelated to the intent, by its title and summary"],
  ]);
  expect(model.calls).toHaveLength(3);
});

test("only a page that the model saw described can be ruled out", async () => {
  expect([...(await screen(() => everything)).unrelated.keys()]).toEqual(titled.map(([path]) => path));
});

test.each([
  ["an unusable reply", { http: completion("") }, undefined],
  ["an outage", { http: { status: 500, headers: { "retry-after": "0" }, body: {} } }, undefined],
  ["a spent budget", everything, 2],
])("after %s, that batch stays pending", async (_, lastAnswer, maxModelCalls) => {
  const { unrelated, warnings } = await screen(
    ({ prompt }) => (prompt.includes("219.md") ? lastAnswer : everything),
    maxModelCalls,
  );
  expect(unrelated.size).toBe(100);
  expect(warnings).toEqual([expect.stringMatching(/^20 pages could not be screened/)]);
});

test("a bad key stops it", async () => {
  await expect(screen(() => ({ http: { status: 401, body: {} } }))).rejects.toThrow(SystemicError);
});
