// Times whole processes, from start to exit.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bareEnv, inProject } from "../test/support/product.ts";
import { scratch } from "../test/support/repository.ts";

export interface Entrant {
  readonly command: readonly [string, ...string[]];
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  /** A linter exits with another code than 0 when it has found something. */
  readonly exitCodes?: readonly number[];
}

export interface Timing {
  readonly seconds: number;
  /** Null without GNU time. */
  readonly megabytes: number | null;
  readonly stdout: string;
}

const GNU_TIME = ["/usr/bin/time", "--quiet", "--format=%M"] as const;
const hasGnuTime = spawnSync(GNU_TIME[0], [...GNU_TIME.slice(1), "true"]).status === 0;

export function contenthawk(...args: string[]): Entrant["command"] {
  return [process.execPath, inProject("dist/cli.js"), ...args];
}

export function isInstalled(program: string): boolean {
  return spawnSync(program, ["--version"]).status === 0;
}

export async function time({ command, cwd, env, exitCodes = [0] }: Entrant): Promise<Timing> {
  const folder = scratch();
  const [stdout, stderr, memory] = [join(folder, "stdout"), join(folder, "stderr"), join(folder, "memory")];
  const [program, ...args] = hasGnuTime ? [...GNU_TIME, `--output=${memory}`, ...command] : command;
  const outputs = [stdout, stderr].map((file) => openSync(file, "w"));
  const options = { cwd: cwd ?? folder, env: { ...bareEnv(), ...env } };

  const start = performance.now();
  const [code] = await once(spawn(program, args, { ...options, stdio: ["ignore", ...outputs] }), "exit");
  const seconds = (performance.now() - start) / 1000;

  outputs.forEach(closeSync);
  const read = (file: string): string => readFileSync(file, "utf8");
  if (!exitCodes.includes(code))
    throw new Error(`${command.join(" ")} exited with ${code}.\n${(read(stdout) + read(stderr)).slice(-2000)}`);
  return { seconds, megabytes: hasGnuTime ? Number(read(memory)) / 1024 : null, stdout: read(stdout) };
}

/** Runs the entrants in turn, after one round that warms the file cache. Gives each one's median time and peak memory. */
export async function race(entrants: readonly Entrant[], runs: number): Promise<Timing[]> {
  const laps = entrants.map((): Timing[] => []);
  for (let round = 0; round <= runs; round++)
    for (const [lane, entrant] of entrants.entries()) laps[lane].push(await time(entrant));
  return laps.map(([, ...timings]) => ({
    ...timings.toSorted((a, b) => a.seconds - b.seconds)[Math.floor(timings.length / 2)],
    megabytes: hasGnuTime ? Math.max(...timings.map(({ megabytes }) => megabytes ?? 0)) : null,
  }));
}
