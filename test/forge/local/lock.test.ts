import { mkdirSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Interrupted } from "../../../src/core/errors.ts";
import { silentLog } from "../../../src/core/log.ts";
import { afterOtherRuns, lockOn } from "../../../src/forge/local/lock.ts";
import { scratch } from "../../support/repository.ts";

const impatient = { log: silentLog, signal: AbortSignal.abort(new Interrupted("Stop.")) };

it("keeps a second run waiting until it is stopped, and lets the tracker be written meanwhile", async () => {
  const directory = scratch();
  await afterOtherRuns(directory, impatient, async () => {
    await expect(afterOtherRuns(directory, impatient, async () => "ran")).rejects.toThrow(Interrupted);
    expect(await lockOn(directory)(() => "written")).toBe("written");
    expect(readdirSync(directory)).toEqual(["contenthawk-runs.lock"]);
  });
  expect(readdirSync(directory)).toEqual([]);
});

it("does not wait for a run that has long been silent", async () => {
  const directory = scratch();
  const [lock, lastSeen] = [join(directory, "contenthawk-runs.lock"), new Date(Date.now() - 60_000)];
  mkdirSync(lock);
  utimesSync(lock, lastSeen, lastSeen);
  expect(await afterOtherRuns(directory, impatient, async () => "ran")).toBe("ran");
});
