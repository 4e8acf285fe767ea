// These samples are what released versions stored. They are never edited: a change that breaks one needs a migration.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readLedger } from "../../src/campaign/ledger.ts";
import { readMarker } from "../../src/campaign/marker.ts";
import { readSnapshot } from "../../src/campaign/snapshot/read.ts";
import { attemptsOf, filedAs, PENDING, skipped } from "../../src/campaign/snapshot/row.ts";
import { inputsOf } from "../../src/campaign/snapshot/snapshot.ts";
import { conversationOn } from "../../src/campaign/trust.ts";
import { parsePlan } from "../../src/plan/stored.ts";

const sample = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

test("a snapshot opens whole, with its plan", () => {
  const { fields, rows, plan, warnings } = readSnapshot(sample("snapshot.md"), "snapshot.md");
  expect(warnings).toEqual([]);
  expect(fields).toMatchObject({
    intent: 'Replace "Harbour Console" with "Studio | Web"',
    label: "tidy",
    tracker: "local",
    followed: expect.stringMatching(/^0123\w{36} 0acf\w{36}$/),
  });
  expect(rows.slice(0, 3).map(({ result }) => result)).toEqual([filedAs(2), skipped(""), filedAs(3)]);
  expect(rows.map(attemptsOf)).toEqual([0, 0, 0, 2, 0]);
  expect(parsePlan(plan)).toMatchObject({
    inputs: inputsOf(fields),
    issuesPerRun: 2,
    grouping: "folder",
    task: { check: { pairs: [{ to: "Studio | Web" }] } },
  });
});

test("a snapshot in the original's layout opens whole", () => {
  const { fields, rows, plan } = readSnapshot(sample("original-snapshot.md"), "snapshot.md");
  expect([fields.label, fields.issuePreferences, plan]).toEqual(["stale-advice", "10", null]);
  expect(rows.map(({ result }) => result)).toEqual([filedAs(336), skipped(""), PENDING]);
});

test("markers, ours and the original's, are read", async () => {
  const bodies = JSON.parse(sample("markers.json"));
  for (const kind of ["catalog", "progress", "done", "dashboard"]) expect(readMarker(bodies[kind])?.kind).toBe(kind);
  expect(readMarker(bodies.audit)).toMatchObject({
    kind: "audit",
    label: "tidy",
    path: "docs/b--c.md",
    listedAs: "docs/a.md",
    findings: [{ quote: "Ask @bob <now>" }],
  });
  expect(readMarker(bodies.withdrawnAudit)).toMatchObject({ path: "docs/a.md", withdrawn: true });
  expect(readMarker(bodies.fix)).toMatchObject({
    branch: "ContentHawk/fixer/tidy/1",
    withdrawn: true,
    fixes: [{ issue: 2, path: "docs/a.md", closes: true }],
  });
  expect(readMarker(bodies.originalAudit)).toEqual({ kind: "audit", path: "docs/a.md" });
  expect(readMarker(bodies.originalFix)?.fixes?.map(({ issue }) => issue)).toEqual([4, 5]);

  const tracker = { comments: async () => [{ id: 1, author: { isBot: true }, body: bodies.comment }] };
  expect((await conversationOn(tracker, { number: 1 })).own).toMatchObject([{ purpose: "handed-over" }]);
});

test("a ledger opens whole", async () => {
  expect(await readLedger({ readFile: async () => sample("ledger.json") }, "tip")).toMatchObject({
    paused: true,
    usage: { calls: 12, inputTokens: 3400, outputTokens: 600, searches: 1 },
    answers: [{ key: "9f2c", page: "docs/a.md" }],
  });
});
