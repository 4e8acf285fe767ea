import { expect, test } from "vitest";
import { findUnrelated } from "../../../src/checks/model/relevance.ts";
import { wordFilter } from "../../../src/checks/model/required-words.ts";
import { SystemicError } from "../../../src/core/errors.ts";
import { silentLog } from "../../../src/core/log.ts";
import { modelsOf, scriptedModel } from "../../support/models.ts";
import { completion, type Script } from "../../support/scripted-model.ts";
import { siteOf } from "../../support/site.ts";

const titled = Array.from({ length: 120 }, (_, index) => [`${100 + index}.md`, `# Title ${index}\n\nBody text.\n`]);
const site = siteOf({ ...Object.fromEntries(titled), "untitled.md": "", "bare.md": "# Only a title\n" });
const everything = { unrelated: [...site.pages, "invented.md"] };

async function screen(script: Script, maxModelCalls?: number, on = site) {
  const model = Object.assign(await scriptedModel(), { script });
  const warnings: string[] = [];
  const unrelated = await findUnrelated(on.pages.map(on.facts), {
    site: on,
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

test("a page without a summary is screened by its headings, and one that the intent names is not screened", async () => {
  const few = siteOf({
    "a.md": "# Billing\n\nText.\n\n## Invoices\n\n## Old browsers\n",
    "b.md": "# Browser advice\n\nText.\n",
    "browser/index.md": "# Start\n\nText.\n",
  });
  const { unrelated, model } = await screen(() => ({ unrelated: few.pages }), undefined, few);
  expect([...unrelated.keys()]).toEqual(["a.md"]);
  expect(model.calls[0].prompt).toContain("Invoices; Old browsers");
});

test.each([
  ["Use INTERNET\r\n> **Explorer**.", "Internet Explorer, MSIE", true],
  ["See internet-explorer.html", "Internet Explorer", true],
  ["Nothing of the kind.", "Internet Explorer, MSIE", false],
  ["Has msie.", '“Netscape”; "MSIE",', true],
  ["# Kiosks\n", "MSIE", true],
  ["Anything.", " - ", true],
])("whether %j is read, with the required words %j", (text, words, isRead) => {
  expect(wordFilter(siteOf({ "page.md": text }), "Update the kiosks", words)("page.md")).toBe(isRead);
});
