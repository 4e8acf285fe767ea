// npm run bench -- [FOLDER] [--term WORDS] [--runs 5] [--only catalogue,links] [--checks stale,imported] [--factor 1]
import { statSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { removeScratch } from "../test/support/repository.ts";
import { agreement } from "./benchmarks/agreement.ts";
import { campaign } from "./benchmarks/campaign.ts";
import { requests, startUp } from "./benchmarks/github.ts";
import { growth } from "./benchmarks/growth.ts";
import { judge, shards } from "./benchmarks/model.ts";
import { catalogue, health, links, million, prCheck, replace, scale } from "./benchmarks/pages.ts";
import { traffic } from "./benchmarks/traffic.ts";
import { GENERATED_TERM, generateSite } from "./generate-site.ts";
import { type Benchmark, type Course, HEADING } from "./rows.ts";

const BENCHMARKS: Readonly<Record<string, Benchmark>> = {
  catalogue,
  replace,
  links,
  health,
  "pr-check": prCheck,
  campaign,
  "start-up": startUp,
  requests,
  judge,
  shards,
  traffic,
  scale,
  growth,
  agreement,
  million,
};
/** It writes 5 GB of pages, and so runs only when it is named. */
const USUAL = Object.keys(BENCHMARKS).filter((name) => name !== "million");

function readArguments(): { course: Course; names: string[] } {
  const text = (fallback: string) => ({ type: "string", default: fallback }) as const;
  const options = {
    term: text(GENERATED_TERM),
    runs: text("5"),
    only: text(USUAL.join()),
    checks: text(""),
    factor: text("1"),
  };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });

  let folder = positionals[0] && resolve(process.env.INIT_CWD ?? ".", positionals[0]);
  if (folder && !statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`There is no folder at ${folder}. Name one that holds pages, or none for a generated site.`);
  const [runs, factor] = (["runs", "factor"] as const).map((flag) => {
    if (!/^[1-9]\d*$/.test(values[flag]))
      throw new Error(`--${flag} is "${values[flag]}". Give a whole number above 0.`);
    return Number(values[flag]);
  });
  const names = values.only.split(",");
  const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
  if (unknown !== undefined)
    throw new Error(`There is no benchmark "${unknown}". Choose from ${Object.keys(BENCHMARKS).join(", ")}.`);

  const site = (): string => {
    folder ||= generateSite(10_000);
    return folder;
  };
  return {
    course: { site, term: values.term, runs, factor, checks: values.checks ? values.checks.split(",") : undefined },
    names,
  };
}

process.on("exit", removeScratch);
process.on("SIGINT", () => process.exit(130));
try {
  const { course, names } = readArguments();
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}`;
  console.log(`Node ${process.versions.node} on ${machine}.\n\n${HEADING}`);
  for (const name of names) for await (const row of BENCHMARKS[name](course)) console.log(`| ${row.join(" | ")} |`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
// The stand-ins are still listening.
process.exit();
