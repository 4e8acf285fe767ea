// Builds each small site, before and after ContentHawk's repairs, saves lychee's verdicts, and compares.
import { mkdirSync, writeFileSync } from "node:fs";
import { brokenLabels, withBuilt } from "./build.ts";
import { checkMoves } from "./check-moves.ts";
import { compare, findingsOf, keyOf, type Verdicts } from "./compare.ts";
import { MOVING_SITES } from "./moves.ts";
import { SITES } from "./sites/index.ts";
import { filesWithLinks, probesOf } from "./sites/site.ts";
import { installTools } from "./tools.ts";

const names = process.argv.slice(2);
const isChosen = ({ name }) => names.length === 0 || names.includes(name);
installTools();
mkdirSync(new URL("verdicts", import.meta.url), { recursive: true });

for (const site of SITES.filter(isChosen)) {
  const probes = probesOf(site);
  const { reported, repaired } = await findingsOf(site);
  const [before, after] = [filesWithLinks(site), repaired].map((files) =>
    withBuilt(site, files, (root) =>
      brokenLabels(
        root,
        probes.map(({ label }) => label),
      ),
    ),
  );
  const verdicts: Verdicts = {};
  for (const probe of probes) {
    const repair = after.has(probe.label) ? undefined : reported.get(keyOf(probe));
    verdicts[keyOf(probe)] = !before.has(probe.label) ? "sound" : repair ? `broken, repaired as ${repair}` : "broken";
  }
  writeFileSync(new URL(`verdicts/${site.name}.json`, import.meta.url), `${JSON.stringify(verdicts, null, 2)}\n`);

  const { broken, repairs, missed, falseAlarms, unprovenRepairs } = compare(verdicts, reported);
  console.log(
    `${site.name}: ${probes.length} links, ${broken.length} broken, ${broken.length - missed.length} found, ${repairs.length} repaired`,
  );
  for (const key of missed) console.log(`  missed       ${key}`);
  for (const key of falseAlarms) console.log(`  false alarm  ${key}`);
  for (const [key, repair] of unprovenRepairs) console.log(`  bad repair   ${key} -> ${repair}`);
  if (falseAlarms.length + unprovenRepairs.length > 0 || missed.length * 10 > broken.length) process.exitCode = 1;
}

for (const site of MOVING_SITES.filter(isChosen)) {
  const faults = await checkMoves(site);
  console.log([`${site.name}: ${faults.length} faults after moving and retiring`, ...faults].join("\n  "));
  if (faults.length > 0) process.exitCode = 1;
}
