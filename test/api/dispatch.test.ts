import { expect, it } from "vitest";
import { backOff } from "../../src/api/dispatch/back-off.ts";
import { dispatchFromApp, dispatchFromJob } from "../../src/api/dispatch/dispatch.ts";
import { openWorkflows } from "../../src/api/dispatch/workflows.ts";
import { openApi } from "../../src/forge/github/api.ts";
import { openClaims } from "../../src/forge/github/claims.ts";
import { createClient } from "../../src/forge/github/client.ts";
import { createPacer } from "../../src/forge/github/pacer.ts";
import { recordingLog } from "../forge/github/fakes.ts";
import { listing, runOf, world } from "../hosts/app/harness.ts";
import { faultsOf } from "../support/github/openapi.ts";
import { ACTIONS_BOT } from "../support/github/repository.ts";

const HOUR = 60;
const ago = (minutes: number) => new Date(Date.now() - minutes * 60_000);

/** A repository whose judge has these runs, newest first, and whose dashboard last changed so long ago. */
async function judgeWith(runs: object[], movedMinutesAgo: number | null = 0) {
  const w = await world();
  w.on("GET actions/workflows/content-judge.yml/runs", () => listing(...runs));
  if (movedMinutesAgo !== null) {
    const dashboard = w.repo.open({ title: "Dashboard", labels: ["contenthawk-dashboard"] }, ACTIONS_BOT);
    dashboard.updated_at = ago(movedMinutesAgo).toISOString();
  }
  const [log, { signal }] = [recordingLog(), new AbortController()];
  const octokit = createClient({ token: "actions-token", apiUrl: w.github.url });
  const api = openApi({ octokit, owner: "acme", repo: "docs", pacer: createPacer({ intervalMs: 0 }), signal, log });
  const options = { workflows: openWorkflows(api), claim: openClaims(api, log), branch: "trunk", situation: "", log };
  const dispatch = (stages = ["judge"], by = dispatchFromApp) => by({ ...options, stages, now: new Date() });
  return Object.assign(w, { log, dispatch });
}

it.each([
  ["no run", [], 0, "dispatched"],
  ["a queued run", [["queued", 1]], 0, "under-way"],
  [
    "a run at work behind an evicted one",
    [
      ["cancelled", 1],
      ["in_progress", 30],
    ],
    0,
    "under-way",
  ],
  ["a run stuck for over a day", [["queued", 25 * HOUR]], 0, "dispatched"],
  ["a run that moved the campaign", [["success", 2]], 1, "dispatched"],
  ["a run that got nowhere", [["success", 2]], 10, "backing-off"],
  ["a run that never ran", [["skipped", 2]], 10, "dispatched"],
  ["a fresh failure", [["failure", 2]], 0, "backing-off"],
  ["a failure whose pause is over", [["failure", 6]], HOUR, "dispatched"],
  [
    "a second failure as old",
    [
      ["timed_out", 6],
      ["failure", 12],
    ],
    HOUR,
    "backing-off",
  ],
  [
    "a success after failures",
    [
      ["success", 2],
      ["failure", 6],
      ["failure", 12],
    ],
    1,
    "dispatched",
  ],
])("after %s", async (_, runs, moved, outcome) => {
  const w = await judgeWith(
    runs.map((run) => runOf(...run)),
    moved,
  );
  expect(await w.dispatch()).toEqual([outcome]);
  expect(w.repo.dispatches).toEqual(outcome === "dispatched" ? [{ workflow: "content-judge.yml", ref: "trunk" }] : []);
  expect(w.github.requests.flatMap(faultsOf)).toEqual([]);
});

it("takes any push for a move where there is no dashboard", async () => {
  const w = await judgeWith([runOf("success", 2)], null);
  w.repo.settings.pushed_at = ago(10).toISOString();
  expect(await w.dispatch()).toEqual(["backing-off"]);
  w.repo.settings.pushed_at = ago(1).toISOString();
  expect(await w.dispatch()).toEqual(["dispatched"]);
});

it("holds the progress PR back for a judge at work, but not the fixer", async () => {
  const w = await judgeWith([runOf("in_progress")]);
  expect(await w.dispatch(["judge", "pr-creator", "fixer"])).toEqual(["under-way", "under-way", "dispatched"]);
});

it.each([
  ["its own run, or another at work", runOf("in_progress", 50), "dispatched"],
  ["a run that has just failed", runOf("failure", 1), "dispatched"],
  ["a waiting run that may be skipped", { ...runOf("queued"), event: "issues" }, "dispatched"],
  ["a waiting run", runOf("pending"), "under-way"],
])("a job, which will not come back, decides after %s", async (_, run, outcome) => {
  const w = await judgeWith([run], HOUR);
  expect(await w.dispatch(["judge"], dispatchFromJob)).toEqual([outcome]);
});

it("lets one of several processes dispatch, before GitHub lists the run", async () => {
  const w = await judgeWith([]);
  for (const stage of ["judge", "fixer"]) {
    const outcomes = await Promise.all([1, 2, 3].map(() => w.dispatch([stage])));
    expect(outcomes.flat().sort()).toEqual(["dispatched", "under-way", "under-way"]);
  }
  expect([await w.dispatch(), w.log.warnings]).toEqual([["under-way"], []]);
});

it("dispatches with a warning where the ref for claims is refused", async () => {
  const w = await judgeWith([]);
  w.on("POST git/refs", () => ({ status: 403, body: { message: "Resource not accessible by integration" } }));
  expect([await w.dispatch(), w.log.warnings]).toEqual([["dispatched"], [expect.stringContaining("Another replica")]]);
});

it.each([
  [404, "Not Found", /not in \.github\/workflows on the default branch\. Run "contenthawk init"/],
  [422, "Cannot trigger a 'workflow_dispatch' on a disabled workflow", /It is disabled/],
  [422, "Workflow does not have 'workflow_dispatch' trigger", /must run on workflow_dispatch/],
  [403, "Resource not accessible by integration", /actions: write/],
  [502, "Bad Gateway", /not sent again/],
])("warns of %i %s, asks once, and goes on to the next stage", async (status, message, remedy) => {
  const w = await judgeWith([]);
  const name = "POST actions/workflows/content-judge.yml/dispatches";
  w.on(name, () => ({ status, body: { message } }));
  expect(await w.dispatch(["judge", "fixer"])).toEqual(["refused", "dispatched"]);
  expect([w.sent(name).length, w.log.warnings]).toEqual([1, [expect.stringMatching(remedy)]]);
});

it.each([
  ["nothing moves", () => 0, [5, 10, 20, 40, 80, 160, 320, 640, 720, 720]],
  ["the campaigns move", () => Date.now() + 1, [5, 10, 20, 30, 30, 30, 30, 30, 30, 30]],
])("doubles the pause with each failure while %s", (_, movedAt, minutes) => {
  const failures = minutes.map(() => runOf("failure"));
  const pauses = failures.map((_, last) => backOff(failures.slice(0, last + 1), movedAt(), new Date()));
  expect(pauses.map(({ ms }) => Math.round(ms / 60_000))).toEqual(minutes);
});
