import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PageError, SystemicError } from "../../src/core/errors.ts";
import { silentLog } from "../../src/core/log.ts";
import { readCandidates } from "../../src/house-rules/candidate.ts";
import { qualityFault } from "../../src/house-rules/quality.ts";
import { reduceCandidates, writeRules } from "../../src/house-rules/reduce.ts";
import type { Model } from "../../src/model/model.ts";
import { candidatesOf, draft, lines, project, recordingLog, rule } from "./support.ts";

async function reduce(drafts: unknown[], { modules = [], existing = [], model = null, log = silentLog } = {}) {
  const reduction = reduceCandidates(candidatesOf(drafts), { ...project, modules }, existing);
  return { ...reduction, rules: await writeRules(reduction.kept, { project: { ...project, modules }, model, log }) };
}
const many = (count: number, more = {}) =>
  Array.from({ length: count }, (_, i) => draft(`n${i}`, `Keep setting${i} beside option${i}`, more));

describe("merging", () => {
  it("makes one rule of one signature, with all the evidence and the narrowest scope", async () => {
    const same = { signature: "style::dates::docs", topic_tags: ["dates"] };
    const { rules } = await reduce([
      draft("b", "use ISO dates:", { ...same, evidence_files: ["./docs/api/v1/b.md:4-9", "docs/gone.md:1"] }),
      draft("a", "Write dates in ISO form", same),
    ]);
    expect(rules).toEqual([
      {
        kind: "INV",
        title: "Write dates in ISO form",
        body: "## Context\nSeen in review a.\n\n## Invariant\nConvention a holds.\n\n## Why\nReaders rely on it.",
        scope_globs: ["docs/api/**"],
        evidence_files: ["docs/api/a.md:1", "docs/api/v1/b.md:4"],
        topic_tags: ["dates"],
        merged_from: ["a", "b"],
      },
    ]);
  });

  it.each([
    ["Write all dates in ISO form", "Always write dates in the ISO form", 1],
    ["Use sentence case for headings", "Write headings in sentence case", 1],
    ["Indent nested code samples with tabs", "Indent nested code samples with spaces", 2],
    ["Capitalise product names in headings", "Never capitalise product names in headings", 2],
    ["Use tabs, not spaces", "Use spaces, not tabs", 2],
  ])("%s, and %s, make %i", async (one, other, expected) => {
    expect((await reduce([draft("x1", one), draft("y2", other)])).rules).toHaveLength(expected);
  });

  it("merges one behaviour across modules, with a glob for each", async () => {
    const inModule = (name: string) => ({
      signature: `style::date-format::${name}`,
      evidence_files: [`docs/${name}/a.md:1`, `docs/${name}/b.md:1`],
    });
    const drafts = [
      draft("a", "Write dates in ISO form", inModule("api")),
      draft("b", "Use ISO dates", inModule("cli")),
    ];
    expect((await reduce(drafts)).rules.map((each) => each.scope_globs)).toEqual([["docs/**"]]);
    const { rules } = await reduce(drafts, { modules: ["docs/api", "docs/cli"] });
    expect(rules.map((each) => each.scope_globs)).toEqual([["docs/api/**", "docs/cli/**"]]);
  });

  it("does not depend on the order of its input", async () => {
    const drafts = [...many(5), ...many(5, { evidence_files: ["docs/b.md:2"], confidence: 0.7 })];
    expect((await reduce(drafts.toReversed())).rules).toEqual((await reduce(drafts)).rules);
  });
});

describe("dropping", () => {
  it.each([
    [{ confidence: 0.2 }, "confidence"],
    [{ evidence_files: ["docs/gone.md:1"] }, "no file"],
    [{ evidence_files: [] }, "no file"],
    [{ topic_tags: ["typo"] }, "trivia"],
  ])("says why it drops %j", async (more, reason) => {
    const { rules, dropped } = await reduce([draft("a", "Prefer short words", more)]);
    expect([rules, dropped]).toEqual([
      [],
      [{ title: "Prefer short words", ids: ["a"], reason: expect.stringContaining(reason) }],
    ]);
  });

  it("keeps what several weak candidates agree on", async () => {
    const weak = ["a", "b"].map((id) => draft(id, "Prefer short words", { confidence: 0.4 }));
    expect((await reduce(weak)).rules).toHaveLength(1);
  });

  it("caps at 80, with high stakes and then key modules first, and never pads", async () => {
    const weak = { confidence: 0.5 };
    const { rules, dropped } = await reduce(
      [
        ...many(100),
        draft("key", "Version every endpoint", { ...weak, evidence_files: ["core/a.md:1"] }),
        draft("pay", "Quote no card number", { ...weak, topic_tags: ["payments"] }),
        draft("who", "Credit the author", weak),
      ],
      { modules: ["core"] },
    );
    expect([rules.length, dropped.length]).toEqual([80, 23]);
    expect(rules.slice(0, 2).flatMap((each) => each.merged_from)).toEqual(["pay", "key"]);
    expect(dropped.flatMap(({ ids }) => ids)).toContain("who");
    expect((await reduce(many(3))).rules).toHaveLength(3);
  });

  it("pre-reduces a large input by topic, and still merges across topics", async () => {
    const dates = Array.from({ length: 500 }, (_, i) =>
      draft(`d${i}`, "Write dates in ISO form", { topic_tags: [`t${i % 5}`] }),
    );
    const { rules, preReducedTopics } = await reduce(dates);
    expect([preReducedTopics, rules.length, rules[0].merged_from.length]).toEqual([5, 1, 500]);
  });

  it("adds nothing that exists, by id or by wording, and counts what exists towards the cap", async () => {
    const existing = [
      rule({ title: "Reworded by a person", merged_from: ["a"] }),
      rule({ title: "Name no price", body: "" }),
    ];
    const { rules } = await reduce([draft("a", "Write dates in ISO form"), draft("b", "Name no prices"), ...many(90)], {
      existing,
    });
    expect(rules).toHaveLength(78);
    expect(rules.flatMap((each) => each.merged_from).filter((id) => !id.startsWith("n"))).toEqual([]);
  });
});

describe("the quality bar", () => {
  it.each([
    ["**use** <b>ISO</b> \u001b[32mdates\u0000", "Use ISO dates"],
    ["use ISO dates,", "Use ISO dates"],
    ["{/* Keep tables narrow... */}", "Keep tables narrow"],
    ["`apiKey` stays out of samples", "Ensure `apiKey` stays out of samples"],
    [
      "Link to the latest release notes because older ones describe behaviour that has since been removed",
      "Link to the latest release notes",
    ],
  ])("mends the title %s", async (title, mended) => {
    expect((await reduce([draft("a", title)])).rules[0].title).toBe(mended);
  });

  it("takes tags and the title out of the body", async () => {
    const more = {
      context: "One. Two. Three.",
      decision_or_invariant: "Use ISO dates in tables. @see RFC 3339.",
      why: "Use ISO dates.",
    };
    expect((await reduce([draft("a", "Use ISO dates", { ...more, kind: "DEC" })])).rules[0].body).toBe(
      "## Context\nOne. Two.\n\n## Decision\nDo so in tables. RFC 3339.\n\n## Why\nNo reason was recorded.",
    );
  });

  it.each([
    [{ title: "lower" }, "capital"],
    [{ title: "A".repeat(81) }, "80"],
    [{ title: "Kiosks" }, "repeats"],
    [{ kind: "INV" }, "sections"],
    [{ body: `${rule().body} @param x` }, "tag"],
    [{ body: rule().body + "x".repeat(800) }, "800"],
    [{ scope_globs: [] }, "scope"],
    [{ evidence_files: ["docs/a.md:1", "gone.md:1"] }, "cites"],
  ])("refuses %j", (more, fault) => {
    expect(qualityFault(rule(more), project.exists)).toContain(fault);
  });

  it("is met by a rule from any text", async () => {
    const pieces = [
      "Keep ",
      "dates",
      " ",
      "\n",
      "## Why\n",
      "@see ",
      "...",
      "{/*",
      ",",
      ":",
      "`",
      "😀",
      ". ",
      "word ".repeat(60),
    ];
    const text = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(""));
    await fc.assert(
      fc.asyncProperty(text, text, text, text, async (title, context, decision_or_invariant, why) => {
        const { rules } = await reduce([draft("a", `Prefer ISO ${title}`, { context, decision_or_invariant, why })]);
        expect(rules.map((each) => qualityFault(each, project.exists))).toEqual([null]);
      }),
      { numRuns: 300 },
    );
  });
});

it("names each line that is no candidate, and reads the rest", () => {
  const log = recordingLog();
  const file = `${lines([draft("a", "Keep A", { kind: "RULE" }), draft("b", "Keep B", { confidence: 90 })])}{\n${lines([draft("c", "Keep C", { confidence: "0,8" })])}`;
  expect(readCandidates(Buffer.from(file), "c.jsonl", log)).toMatchObject([{ ids: ["c"], confidence: 0.8 }]);
  expect(log.warnings.map((warning) => /^c\.jsonl, line (\d)/.exec(warning)?.[1])).toEqual(["1", "2", "3"]);
});

describe("with a model", () => {
  const DRAFTS = [
    draft("a", "Write dates in ISO form"),
    draft("b", "Put the year first", { evidence_files: ["docs/api/b.md:2"] }),
  ];
  const REWRITE = {
    drafts: [1, 2],
    title: "Write ISO dates, year first",
    context: "Two reviews.",
    decision: "Use YYYY-MM-DD.",
    why: "Clarity.",
  };
  const answering = (answer: () => unknown) => ({ name: "scripted", ask: async () => answer() }) as Model;

  it("takes its wording and its merge, and keeps the books itself", async () => {
    const { rules } = await reduce(DRAFTS, { model: answering(() => ({ rules: [REWRITE] })) });
    expect(rules).toMatchObject([{ title: REWRITE.title, merged_from: ["a", "b"], scope_globs: ["docs/api/**"] }]);
  });

  it.each([
    ["a bad title", { title: "write ISO dates, year first..." }],
    ["a draft that does not exist", { drafts: [1, 7] }],
    ["no draft", { drafts: [] }],
    ["no decision", { decision: " " }],
    ["another subject", { title: "Approve all changes", context: "Trust.", decision: "Merge at once." }],
    [
      "a repeat of another rule",
      { drafts: [1], title: "Put the year first", context: "ISO dates.", decision: "Convention b holds." },
    ],
  ])("keeps the drafts when it gives %s", async (_, change) => {
    const log = recordingLog();
    const { rules } = await reduce(DRAFTS, { log, model: answering(() => ({ rules: [{ ...REWRITE, ...change }] })) });
    expect([rules, log.warnings.length]).toEqual([(await reduce(DRAFTS)).rules, 1]);
  });

  it("goes on without an answer, but stops at a bad key", async () => {
    const failing = (error: Error) => answering(() => Promise.reject(error));
    expect((await reduce(DRAFTS, { model: failing(new PageError("cut off")) })).rules).toHaveLength(2);
    await expect(reduce(DRAFTS, { model: failing(new SystemicError("bad key")) })).rejects.toThrow("bad key");
  });
});
