import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError, Interrupted } from "../../../src/core/errors.ts";
import { createPacer, writeIntervalOf } from "../../../src/forge/github/pacer.ts";
import { fakeClock, recordingLog } from "./fakes.ts";

const HOUR = 3_600_000;

function start(intervalMs: number, deadlineIn?: number) {
  const [clock, log, stop] = [fakeClock(), recordingLog(), new AbortController()];
  const pacer = createPacer({
    intervalMs,
    clock,
    deadline: deadlineIn === undefined ? undefined : new Date(clock.now() + deadlineIn),
  });
  const waiter = { signal: stop.signal, log };
  const send = (traffic) => pacer.turn(traffic, waiter, async () => clock.now());
  const repeat = async (traffic, times) => {
    for (let i = 0; i < times; i++) await send(traffic);
  };
  return { clock, log, stop, pacer, waiter, send, repeat };
}

describe("pacing", () => {
  it("spaces writes that are asked for at once, and not reads", async () => {
    const { clock, send } = start(1000);
    const begun = clock.now();
    expect(await Promise.all([send("read"), send("read")])).toEqual([begun, begun]);
    expect(await Promise.all([send("git"), send("content"), send("git")])).toEqual([begun, begun + 1000, begun + 2000]);
  });

  it("goes on after a write that failed", async () => {
    const { pacer, waiter, send, clock } = start(1000);
    await expect(pacer.turn("git", waiter, () => Promise.reject(new Error("lost")))).rejects.toThrow("lost");
    await send("git");
    expect(clock.sleeps).toEqual([1000]);
  });

  it("has no pause and no budget at interval 0, but still obeys a hold", async () => {
    const { clock, pacer, send, repeat } = start(0);
    await repeat("content", 1000);
    expect(clock.sleeps).toEqual([]);
    pacer.hold("content", 2000);
    await send("content");
    expect(clock.sleeps).toEqual([2000]);
  });

  it("still writes past the deadline, and without pauses once told to stop", async () => {
    const { clock, stop, repeat } = start(1000, -1);
    await repeat("git", 2);
    stop.abort();
    await repeat("git", 3);
    expect(clock.sleeps).toEqual([1000]);
  });
});

describe("the hourly budget", () => {
  it("stops issues first, and keeps enough to save progress", async () => {
    const { send, repeat } = start(1000, HOUR / 2);
    await repeat("content", 420);
    await expect(send("content")).rejects.toThrow(Interrupted);
    await repeat("git", 60);
    await expect(send("git")).rejects.toThrow(/writes are used up/);
    await send("read");
  });

  it("is waited for, aloud, if there is no deadline", async () => {
    const { log, send, repeat } = start(1000);
    const first = await send("content");
    await repeat("content", 419);
    expect(await send("content")).toBe(first + HOUR);
    expect(log.infos).toEqual([expect.stringMatching(/Waiting 54 minutes/)]);
  });

  it("lets no hour hold 500 writes, whatever their mix", async () => {
    const bursts = fc.array(fc.tuple(fc.constantFrom("git", "content"), fc.integer({ min: 200, max: 600 })), {
      minLength: 3,
      maxLength: 5,
    });
    await fc.assert(
      fc.asyncProperty(bursts, fc.integer({ min: 1, max: 5000 }), async (runs, interval) => {
        const { send } = start(interval);
        const times = [];
        for (const [traffic, length] of runs) for (let i = 0; i < length; i++) times.push(await send(traffic));
        expect(Math.min(...times.slice(499).map((time, index) => time - times[index]))).toBeGreaterThanOrEqual(HOUR);
      }),
      { numRuns: 20 },
    );
  });
});

describe("waits", () => {
  it("lets progress be saved while issues are blocked, and nothing through while reads are", async () => {
    const { pacer, send } = start(0, 1000);
    pacer.hold("content", 60_000);
    await expect(send("content")).rejects.toThrow(Interrupted);
    await Promise.all([send("git"), send("read")]);
    pacer.hold("read", 60_000);
    await expect(send("git")).rejects.toThrow(Interrupted);
  });

  it("holds a write that was already in line", async () => {
    const { clock, pacer, waiter, send } = start(1000);
    const begun = clock.now();
    const limited = pacer.turn("content", waiter, async () => pacer.hold("content", 60_000));
    const [, next] = await Promise.all([limited, send("content")]);
    expect(next).toBeGreaterThanOrEqual(begun + 60_000);
  });

  it("ends a real wait as soon as the signal is aborted", async () => {
    const stop = new AbortController();
    const waiting = createPacer({ intervalMs: 0 }).wait(HOUR, "Limited", { signal: stop.signal, log: recordingLog() });
    stop.abort();
    await expect(waiting).rejects.toThrow(Interrupted);
  });
});

describe("CONTENTHAWK_WRITE_INTERVAL_MS", () => {
  it.each([
    [undefined, 1000],
    ["", 1000],
    ["0", 0],
    [" 250\n", 250],
  ])("reads %j as %i", (value, ms) => {
    expect(writeIntervalOf({ CONTENTHAWK_WRITE_INTERVAL_MS: value })).toBe(ms);
  });

  it.each(["-1", "1s", "1.5", "off", "99999999999"])("refuses %j", (value) => {
    expect(() => writeIntervalOf({ CONTENTHAWK_WRITE_INTERVAL_MS: value })).toThrow(InputError);
  });
});
