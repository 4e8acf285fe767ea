// npm run simulate -- 1-10000   runs those seeds, and lists the ones that fail
// npm run simulate -- 42        replays one, with its trace
import { loadSimulation } from "./bundle.ts";

const [first, last] = (/^(\d+)(?:-(\d+))?$/.exec(process.argv[2] ?? "") ?? []).slice(1).map(Number);
if (first === undefined || last < first) {
  console.error("Give one seed to replay, such as 42, or a range to run, such as 1-10000.");
  process.exit(2);
}

const simulate = await loadSimulation();
await (Number.isNaN(last) ? replay(first) : sweep(first, last));

async function replay(seed: number): Promise<void> {
  const { trace, violation } = await simulate(seed);
  console.log([...trace, "", violation ?? "Every check held."].join("\n"));
  if (violation) process.exitCode = 1;
}

async function sweep(from: number, to: number): Promise<void> {
  const totals: Record<string, number> = {};
  let failed = 0;
  for (let seed = from; seed <= to; seed++) {
    const { violation, counts, trace } = await simulate(seed);
    for (const [event, times] of Object.entries(counts)) totals[event] = (totals[event] ?? 0) + times;
    if (violation) failed++;
    if (violation) console.log(`seed ${seed} (${trace.length} lines): ${violation.split("\n")[0].slice(0, 160)}`);
    if (seed % 1000 === 0 && seed < to) console.log(`${failed} failed from ${from} to ${seed}, in ${timeSoFar()}.`);
  }
  for (const event of Object.keys(totals).sort()) console.log(`${String(totals[event]).padStart(8)}  ${event}`);
  console.log(`${failed} of ${to - from + 1} seeds failed, in ${timeSoFar()}.`);
  if (failed > 0) process.exitCode = 1;
}

function timeSoFar(): string {
  return `${Math.round(process.cpuUsage().user / 1e6)} s of processor time`;
}
