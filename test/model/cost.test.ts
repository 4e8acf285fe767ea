import { existsSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { Interrupted, PageError } from "../../src/core/errors.ts";
import { silentLog } from "../../src/core/log.ts";
import { diskAnswers, memoryAnswers } from "../../src/model/answer-store.ts";
import { createMeter } from "../../src/model/meter.ts";
import type { Model, StoredAnswer } from "../../src/model/model.ts";
import { BLUE, modelsOf, serve } from "../support/models.ts";
import { completion } from "../support/scripted-model.ts";

const blueServer = () => serve(() => completion(BLUE));
const DAY_MS = 86_400_000;

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "contenthawk-answers-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

describe("budgets", () => {
  test("exactly the budget's calls are sent, however many ask at once, and stored answers stay free", async () => {
    const { env, requests } = await blueServer();
    const { ask } = modelsOf(env, { maxModelCalls: 3 });
    const results = await Promise.allSettled(Array.from({ length: 20 }, (_, page) => ask(`Page ${page}`)));
    expect(results.findLastIndex(({ status }) => status === "fulfilled")).toBe(2);
    await expect(ask("Page 3")).rejects.toThrow(new Interrupted("The budget of 3 model calls is spent.").message);
    expect(await ask("Page 1")).toEqual({ colour: "blue" });
    expect(requests).toHaveLength(3);
  });

  test("retries count", async () => {
    const { env, requests } = await serve(() => ({ status: 500, headers: { "retry-after": "0" }, body: {} }));
    await expect(modelsOf(env, { maxModelCalls: 2 }).ask()).rejects.toThrow(Interrupted);
    expect(requests).toHaveLength(2);
  });

  test("a token budget is used nearly to its end and never passed, at any concurrency", async () => {
    const call = fc.record({
      inputTokens: fc.integer({ min: 1, max: 900 }),
      outputTokens: fc.nat(500),
      ticks: fc.nat(9),
    });
    await fc.assert(
      fc.asyncProperty(fc.nat(20_000), fc.array(call, { maxLength: 40, size: "max" }), async (maxTokens, calls) => {
        const meter = createMeter({ maxTokens });
        const results = await Promise.allSettled(
          calls.map(async ({ ticks, ...tokens }) => {
            const reservation = await meter.reserve(tokens.inputTokens);
            for (let tick = 0; tick < ticks; tick++) await null;
            reservation.settle(tokens);
          }),
        );
        const left = maxTokens - meter.usage().inputTokens - meter.usage().outputTokens;
        expect(left).toBeGreaterThanOrEqual(0);
        if (results.some(({ status }) => status === "rejected")) expect(left).toBeLessThan(900 * 1.5 + 500);
      }),
    );
  });

  test("a stand-in for the model is cached, checked and budgeted like any other", async () => {
    const answers = [{ colour: 3 }, { colour: "red" }];
    const override = { name: "agent", ask: async () => answers.shift() } as Model;
    const { ask, judge, fixer } = modelsOf({ CONTENTHAWK_MODEL: "nonsense" }, { override, maxModelCalls: 2 });
    await expect(ask()).rejects.toThrow(PageError);
    expect([await ask(), await ask()]).toEqual([{ colour: "red" }, { colour: "red" }]);
    await expect(ask("The sea?")).rejects.toThrow(Interrupted);
    expect(fixer).toBe(judge);
  });
});

describe("the cache", () => {
  test("asks again if the model, the schema, the instructions or the prompt differs, and only then", async () => {
    const { env, requests } = await blueServer();
    const store = memoryAnswers();
    await modelsOf(env, { store }).ask();
    const { ask } = modelsOf(env, { store });
    await ask();
    expect(requests).toHaveLength(1);
    await modelsOf(env, { store, model: "openai-compatible:other" }).ask();
    await ask(undefined, { schema: z.object({ colour: z.string().min(1) }) });
    await ask(undefined, { instructions: "Name a hue." });
    await ask("The sea?");
    expect(requests).toHaveLength(5);
  });

  test("tells the model the date, yet keeps an answer for 30 days", async () => {
    const { env, requests } = await blueServer();
    const { ask } = modelsOf(env);
    onTestFinished(() => void vi.useRealTimers());
    const sent = [];
    for (const today of ["2026-01-31", "2026-02-01", "2026-03-01", "2026-03-03"]) {
      vi.setSystemTime(today);
      await ask(undefined, { today });
      sent.push(requests.length);
    }
    expect(sent).toEqual([1, 1, 1, 2]);
    expect(requests[1].body.messages[0].content).toContain("Today is 2026-03-03.");
  });

  test("asks identical questions in flight once, and keeps the answer under its page", async () => {
    const { env, requests } = await blueServer();
    const kept: StoredAnswer[] = [];
    const { ask } = modelsOf(env, { store: { get: () => undefined, put: (answer) => kept.push(answer) } });
    await Promise.all([1, 2, 3].map(() => ask(undefined, { page: "a.md" })));
    expect(requests).toHaveLength(1);
    expect(kept).toMatchObject([{ page: "a.md" }]);
  });

  test.each([null, "blue", { at: "never", answer: { colour: "red" } }, { at: new Date(), answer: { colour: 3 } }])(
    "does not believe the stored value %j",
    async (value) => {
      const { env } = await blueServer();
      const { ask } = modelsOf(env, { store: { get: (key) => ({ key, value }), put() {} } });
      expect(await ask()).toEqual({ colour: "blue" });
    },
  );

  test("loses no answer, and warns once, if it cannot be written", async () => {
    const { env } = await blueServer();
    const file = join(scratchFolder(), "file");
    writeFileSync(file, "");
    const warn = vi.fn();
    const { ask } = modelsOf(env, { store: diskAnswers(join(file, "answers")), log: { ...silentLog, warn } });
    expect([await ask(), await ask("The sea?")]).toEqual([{ colour: "blue" }, { colour: "blue" }]);
    expect(warn).toHaveBeenCalledOnce();
  });
});

describe("answers on disk", () => {
  const answer = { key: "a".repeat(64), page: "a.md", value: [1] };

  test("leave no trace until one is put, and are shared by two stores", () => {
    const folder = join(scratchFolder(), "answers");
    const [one, other] = [diskAnswers(folder), diskAnswers(folder)];
    expect([other.get(answer.key), existsSync(folder)]).toEqual([undefined, false]);
    one.put(answer);
    expect(other.get(answer.key)).toEqual(answer);
    writeFileSync(join(folder, `${answer.key}.json`), '{"key":');
    expect(other.get(answer.key)).toBeUndefined();
  });

  test("are removed once they lapse, and other files are not", () => {
    const folder = scratchFolder();
    const longAgo = new Date(Date.now() - 31 * DAY_MS);
    for (const name of [`${"b".repeat(64)}.json`, "notes.json"]) {
      writeFileSync(join(folder, name), "{}");
      utimesSync(join(folder, name), longAgo, longAgo);
    }
    diskAnswers(folder).put(answer);
    expect(readdirSync(folder).sort()).toEqual([`${answer.key}.json`, "notes.json"]);
  });
});
