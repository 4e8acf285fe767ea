// Work on a folder of pages, beside the tool that does only that work.
import { join } from "node:path";
import { inProject } from "../../test/support/product.ts";
import { scratch, writeFiles } from "../../test/support/repository.ts";
import { GENERATED_TERM, generateSite } from "../generate-site.ts";
import { contenthawk, type Entrant, isInstalled, race, type Timing } from "../race.ts";
import { type Course, type Row, ratioRow, sayGoal, sayTiming } from "../rows.ts";

export const renaming = (term: string): string => `Replace "${term}" with "Properties"`;
const preview = (cwd: string, intent: string, ...flags: string[]): Entrant => ({
  command: contenthawk("preview", "--intent", intent, ...flags),
  cwd,
});
const withPeer = (ours: Entrant, peer: Entrant): Entrant[] => (isInstalled(peer.command[0]) ? [ours, peer] : [ours]);

/** A preview's own count of what it did, so that doing nothing cannot win. */
function outcomeOf({ stdout }: Timing): string {
  const outcome = /^[\d,]+ findings? in [\d,]+ of the [\d,]+ pages?/m.exec(stdout) ?? /^[\d,]+ pages?/m.exec(stdout);
  if (!outcome) throw new Error(`The preview did not say what it found:\n${stdout.slice(0, 500)}`);
  return outcome[0].replace("of the", "of");
}

export async function* catalogue({ site, term, runs }: Course): AsyncIterable<Row> {
  const loop: Entrant = { command: [process.execPath, inProject("bench/peers/gray-matter.mjs"), site()] };
  const [ours, theirs] = await race([preview(site(), renaming(term), "--limit", "0"), loop], runs);
  yield ratioRow(`Catalogue and sort ${outcomeOf(ours)}`, ours, ["a gray-matter loop", theirs], 1);
}

export async function* replace({ site, term, runs }: Course): AsyncIterable<Row> {
  const settings = writeFiles(scratch(), {
    "vale.ini": "StylesPath = styles\n[*.{md,markdown}]\nBasedOnStyles = House\n",
    "styles/House/Rename.yml": `extends: substitution\nmessage: "Use %s, not %s"\nlevel: warning\nswap: ${JSON.stringify({ [term]: "Properties" })}\n`,
  });
  const command = ["vale", `--config=${join(settings, "vale.ini")}`, "--output=line", "."] as const;
  const [ours, theirs] = await race(withPeer(preview(site(), renaming(term)), { command, cwd: site() }), runs);
  yield ratioRow(`Find and fix a term: ${outcomeOf(ours)}`, ours, ["Vale, which only finds", theirs], 0.2);
}

export async function* links({ site, runs }: Course): AsyncIterable<Row> {
  const command = ["lychee", "--offline", "--include-fragments", "--no-progress", "."] as const;
  const lychee: Entrant = { command, cwd: site(), exitCodes: [0, 2] };
  const [ours, theirs] = await race(withPeer(preview(site(), "Fix broken links"), lychee), runs);
  yield ratioRow(`Check links and anchors: ${outcomeOf(ours)}`, ours, ["lychee", theirs], 1);
}

export async function* scale({ runs }: Course): AsyncIterable<Row> {
  const sites = [generateSite(100_000), generateSite(10_000)];
  const works: [string, string, ...string[]][] = [
    ["Catalogue", renaming(GENERATED_TERM), "--limit", "0"],
    ["Find and fix a term in", renaming(GENERATED_TERM)],
    ["Check the links of", "Fix broken links"],
  ];
  for (const [work, ...args] of works) {
    const [large, small] = await race(
      sites.map((site) => preview(site, ...args)),
      Math.min(runs, 3),
    );
    const ratio = large.seconds / small.seconds;
    const goals = [sayGoal(ratio, 11, "×"), ...(large.megabytes ? [sayGoal(large.megabytes, 1000, " MB")] : [])];
    yield [
      `${work} 100,000 generated pages`,
      sayTiming(large),
      `10,000 pages: ${sayTiming(small)}`,
      `${ratio.toFixed(1)}×`,
      goals.join("; "),
    ];
  }
}
