// Work on a folder of pages, beside the tool that does only that work.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { count } from "../../src/core/text.ts";
import { inProject } from "../../test/support/product.ts";
import { commitChanges, git, scratch, writeFiles } from "../../test/support/repository.ts";
import { committedCopy, GENERATED_TERM, generateSite } from "../generate-site.ts";
import { contenthawk, type Entrant, isInstalled, race, type Timing } from "../race.ts";
import { type Benchmark, type Course, type Row, ratioRow, withMemoryGoal } from "../rows.ts";

const FIX_LINKS = "Fix broken links";
/** One that no site holds, as a sentence with both names is left to a person. */
const NEW_TERM = "Settings Panels";
const CHANGED_PAGES = 5;

export const renaming = (term: string): string => `Replace "${term}" with "${NEW_TERM}"`;
export const preview = (cwd: string, intent: string, ...flags: string[]): Entrant => ({
  command: contenthawk("preview", "--intent", intent, ...flags),
  cwd,
});
const withPeer = (ours: Entrant, peer: Entrant): Entrant[] => (isInstalled(peer.command[0]) ? [ours, peer] : [ours]);

/** A command's own count of what it did, so that doing nothing cannot win. */
function outcomeOf({ stdout }: Timing): string {
  const outcome =
    /^[\d,]+ findings? [io]n [\d,]+ of (?:the )?[\d,]+ pages?/m.exec(stdout) ?? /^[\d,]+ pages?/m.exec(stdout);
  if (!outcome) throw new Error(`The command did not say what it found:\n${stdout.slice(0, 500)}`);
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
    "styles/House/Rename.yml": `extends: substitution\nmessage: "Use %s, not %s"\nlevel: warning\nswap: ${JSON.stringify({ [term]: NEW_TERM })}\n`,
  });
  const command = ["vale", `--config=${join(settings, "vale.ini")}`, "--output=line", "."] as const;
  const [ours, theirs] = await race(withPeer(preview(site(), renaming(term)), { command, cwd: site() }), runs);
  yield ratioRow(`Find and fix a term: ${outcomeOf(ours)}`, ours, ["Vale, which only finds", theirs], 0.1);
}

const lychee = (cwd: string): Entrant => ({
  command: ["lychee", "--offline", "--include-fragments", "--no-progress", "."],
  cwd,
  exitCodes: [0, 2],
});

export async function* links({ site, runs }: Course): AsyncIterable<Row> {
  const [ours, theirs] = await race(withPeer(preview(site(), FIX_LINKS), lychee(site())), runs);
  yield ratioRow(`Check links and anchors: ${outcomeOf(ours)}`, ours, ["lychee", theirs], 0.6);
}

export async function* health({ site, runs }: Course): AsyncIterable<Row> {
  const [ours, theirs] = await race(withPeer({ command: contenthawk("health"), cwd: site() }, lychee(site())), runs);
  yield ratioRow(`All of \`health\`: ${outcomeOf(ours)}`, ours, ["lychee, for links alone", theirs], 1.5);
}

/** Each changed page gains a broken link and loses its first section's heading, to which others may link. */
export async function* prCheck({ site, runs }: Course): AsyncIterable<Row> {
  const cwd = committedCopy(site());
  const pages = git(cwd, ["ls-files", "-z", "*.md"]).split("\0").filter(Boolean);
  const changed = pages.filter((_, index) => (index + 1) % Math.floor(pages.length / CHANGED_PAGES) === 0);
  const damaged = (path: string): string =>
    `${readFileSync(join(cwd, path), "utf8").replace(/^## /m, "## Former ")}\n[More](not-yet-written.md)\n`;
  commitChanges(cwd, Object.fromEntries(changed.map((path) => [path, damaged(path)])));

  const check: Entrant = { command: contenthawk("pr-check", "HEAD~1", "--json"), cwd, exitCodes: [1] };
  const [ours, whole] = await race([check, preview(cwd, FIX_LINKS)], runs);
  const found = count(JSON.parse(ours.stdout).findings.length, "finding");
  const work = `The pull request check: ${found} for ${changed.length} changed of ${count(pages.length, "page")}`;
  yield ratioRow(work, ours, ["the whole link check", whole], 0.5);
}

export const scale: Benchmark = ({ runs }) => tenfold(100_000, { runs: Math.min(runs, 3), megabytes: 1000 });

export const million: Benchmark = () => tenfold(1_000_000, { runs: 1, megabytes: 2000 });

/** Previews of a generated site, beside the same of a tenth of its size. */
async function* tenfold(size: number, most: { runs: number; megabytes: number }): AsyncIterable<Row> {
  const sites = [generateSite(size), generateSite(size / 10)];
  const works: [string, string, ...string[]][] = [
    ["Catalogue", renaming(GENERATED_TERM), "--limit", "0"],
    ["Find and fix a term in", renaming(GENERATED_TERM)],
    ["Check the links of", FIX_LINKS],
  ];
  for (const [work, ...args] of works) {
    const [large, small] = await race(
      sites.map((site) => preview(site, ...args)),
      most.runs,
    );
    const row = ratioRow(`${work} ${count(size, "generated page")}`, large, [count(size / 10, "page"), small], 11);
    yield withMemoryGoal(row, large, most.megabytes);
  }
}
