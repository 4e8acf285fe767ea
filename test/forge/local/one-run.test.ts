import { spawnSync } from "node:child_process";
import { existsSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Interrupted } from "../../../src/core/errors.ts";
import { silentLog } from "../../../src/core/log.ts";
import { afterOtherRuns } from "../../../src/forge/local/one-run.ts";
import { requireGit } from "../../../src/git/git.ts";
import { checkout } from "./checkout.ts";

/** A run that gives up as soon as it has to wait. */
function impatientRun(holder: number, silentForMs = 0) {
  const git = requireGit(checkout().directory);
  const [file, lastSeen] = [join(git.gitDirectory, "contenthawk-run.lock"), new Date(Date.now() - silentForMs)];
  writeFileSync(file, String(holder));
  utimesSync(file, lastSeen, lastSeen);
  const signal = AbortSignal.abort(new Interrupted("Stop."));
  return { file, result: afterOtherRuns(git, { log: silentLog, signal }, async () => "ran") };
}

it("waits for a living holder until it is stopped, and leaves its lock", async () => {
  const { file, result } = impatientRun(process.pid);
  await expect(result).rejects.toThrow(Interrupted);
  expect(existsSync(file)).toBe(true);
});

it.each([
  ["has died", () => impatientRun(spawnSync("git", ["--version"]).pid)],
  ["has long been silent", () => impatientRun(process.pid, 60_000)],
])("does not wait for a holder that %s", async (_, start) => {
  const { file, result } = start();
  expect([await result, existsSync(file)]).toEqual(["ran", false]);
});
