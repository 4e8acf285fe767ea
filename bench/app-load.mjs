// Loads the built App on loopback:
//   node bench/app-load.mjs [--repositories 1000] [--installations 20] [--rounds 5] [--in-flight 50]
// It fails if a webhook takes over a second, if memory grows, or if work is not merged.
import { once } from "node:events";
import { availableParallelism, loadavg } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { burstOf, fleetOf, unrelatedOf } from "./app-load/fleet.mjs";
import { serveApp } from "./app-load/serve.mjs";

const DEFAULTS = { repositories: 1000, installations: 20, rounds: 5, "in-flight": 50 };
const MOST = { repositories: 10_000, installations: 10_000, rounds: 20, "in-flight": 500 };
const GITHUB_LATENCY_MS = 20;
const QUIET_MS = 2500;
const GIVE_UP_MS = 30 * 60_000;

const options = Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, { type: "string" }]));
const values = readFlags();
const [size, installations, rounds, inFlight] = Object.keys(DEFAULTS).map((name) => {
  const amount = Number(values[name] ?? DEFAULTS[name]);
  if (Number.isInteger(amount) && amount >= 2 && amount <= MOST[name]) return amount;
  return fail(`--${name} must be a whole number from 2 to ${MOST[name]}.`);
});
if (installations > size) fail("--installations must be no more than --repositories.");
setTimeout(() => fail("The load did not end in time."), GIVE_UP_MS).unref();
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => fail("Stopped."));

const fleet = fleetOf(size, installations);
const github = new Worker(new URL("./app-load/github.mjs", import.meta.url), {
  workerData: { fleet, latencyMs: GITHUB_LATENCY_MS },
});
const [apiUrl] = await once(github, "message");
const env = { GITHUB_API_URL: apiUrl, CONTENTHAWK_WRITE_INTERVAL_MS: "0" };
const phases = [];

// One process sweeps twice, and another takes the bursts, so that no sweep's requests are counted as theirs.
let app = await serveApp({ ...env, CONTENTHAWK_SWEEP_MINUTES: "0.02" });
await measure("first sweep", app.swept);
await measure("next sweep", app.swept);
const ends = [{ code: await app.stop(), warnings: app.warnings }];

app = await serveApp({ ...env, CONTENTHAWK_SWEEP_MINUTES: "60" });
await measure("sweep after a restart", app.swept);
const unrelated = await measure("unrelated events", () => send(fleet.flatMap(unrelatedOf)));
const bursts = [];
for (let round = 1; round <= rounds; round++)
  bursts.push(await measure(`burst ${round}`, () => send(fleet.flatMap(burstOf))));
ends.push({ code: await app.stop(), warnings: app.warnings });
const { unserved } = await tally();
await github.terminate();

const running = fleet.filter((repo) => repo.running).length;
console.log(
  `${size} repositories in ${installations} installations, ${running} with a campaign; ${inFlight} deliveries in flight`,
);
console.log(`Node ${process.version}, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}`);
console.log("The heap is measured after a collection, without compiled code.");
console.table(Object.fromEntries(phases));

const targets = {
  "every webhook is answered within a second": [unrelated, ...bursts].every((phase) => phase["max ms"] < 1000),
  "unrelated events cost no request": unrelated.requests === 0,
  "a burst is about one visit to each repository": bursts.every(({ visits }) => visits >= size && visits < size * 1.1),
  "each campaign's fixer is dispatched once": phases.every(([, { dispatches }], i) => dispatches === (i ? 0 : running)),
  "the heap grows by under a tenth after the first burst": bursts.at(-1)["heap MB"] < bursts[0]["heap MB"] * 1.1,
  "nothing warns, and SIGTERM ends it cleanly": ends.every(({ code, warnings }) => code === 0 && !warnings.length),
};
for (const [target, met] of Object.entries(targets)) console.log(`${met ? "met   " : "MISSED"} ${target}`);
for (const line of [...ends.flatMap(({ warnings }) => warnings), ...unserved].slice(0, 10)) console.error(line);
process.exitCode = Object.values(targets).every(Boolean) ? 0 : 1;

function readFlags() {
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return fail(`${error.message}. The flags are --${Object.keys(DEFAULTS).join(", --")}.`);
  }
}

async function tally() {
  github.postMessage("tally");
  return (await once(github, "message"))[0];
}

/** Delivers them, and waits until the App has stopped asking GitHub. */
async function send(events) {
  const times = await pLimit(inFlight).map(events, (event) => app.deliver(...event));
  const endedAt = Date.now();
  while (Date.now() - Math.max(endedAt, (await tally()).lastAt) < QUIET_MS) await delay(250);
  times.sort((a, b) => a - b);
  const at = (share) => Math.round(times[Math.floor((times.length - 1) * share)]);
  return { webhooks: times.length, "median ms": at(0.5), "p99 ms": at(0.99), "max ms": at(1), endedAt };
}

async function measure(name, work) {
  const [start, before] = [Date.now(), phases.length > 0 ? await tally() : { requests: 0, visits: 0, dispatches: 0 }];
  const outcome = await work();
  const { endedAt = 0, ...deliveries } = Array.isArray(outcome) ? {} : outcome;
  const [after, { heapData, rss }] = [await tally(), await app.memory()];
  const phase = {
    ...deliveries,
    ...Object.fromEntries(["visits", "requests", "dispatches"].map((key) => [key, after[key] - before[key]])),
    seconds: Math.round((Math.max(after.lastAt, endedAt) - start) / 100) / 10,
    "heap MB": Number((heapData / 2 ** 20).toFixed(1)),
    "RSS MB": Math.round(rss / 2 ** 20),
  };
  phases.push([name, phase]);
  console.error(`${name}: ${phase.seconds} s`);
  return phase;
}

function fail(message) {
  console.error(message);
  process.exit(1);
}
