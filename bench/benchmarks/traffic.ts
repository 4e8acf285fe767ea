// What one scripted campaign sends to a model and gets back, beside the same campaign on the first release.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { inProject } from "../../test/support/product.ts";
import { commitAll, scratch, writeFiles } from "../../test/support/repository.ts";
import { type Row, sayGoal } from "../rows.ts";
import { answerTo, mended, SITE } from "../traffic/script.ts";
import { overHttp, overMcp, type Traffic, type Transport } from "../traffic/transports.ts";

const RELEASE = "33068b0";
const GOAL_KB = 300;

const kilobytes = (bytes: number): number => Math.round(bytes / 1000);
const say = ({ bytes, roundTrips, largest }: Traffic): string =>
  `${kilobytes(bytes)} KB, ${roundTrips} round trips, at most ${kilobytes(largest)} KB each`;

export async function* traffic(): AsyncIterable<Row> {
  const released = buildRelease();
  const size = `${Object.keys(SITE).length} pages, ${kilobytes(Object.values(SITE).join("").length)} KB`;
  for (const [name, transport] of Object.entries({ HTTP: overHttp, MCP: overMcp })) {
    const before = await measure(transport, released, false);
    for (const namesWords of [true, false]) {
      const now = await measure(transport, inProject("dist/cli.js"), namesWords);
      yield [
        `A campaign over ${name} (${size}), ${namesWords ? "with" : "without"} required words`,
        say(now),
        `${RELEASE}: ${say(before)}`,
        `${(now.bytes / before.bytes).toFixed(2)}×`,
        sayGoal(kilobytes(now.bytes), GOAL_KB, " KB"),
      ];
    }
  }
}

/** A cheaper campaign counts only if it ends with the same pages. */
async function measure(transport: Transport, cli: string, namesWords: boolean): Promise<Traffic> {
  const site = commitAll(writeFiles(scratch(), SITE));
  const used = await transport(cli, site, (asked) => answerTo(asked, namesWords));
  for (const [path, text] of Object.entries(SITE)) assert.equal(readFileSync(join(site, path), "utf8"), mended(text));
  return used;
}

/** From this repository's history, with today's dependencies. */
function buildRelease(): string {
  const folder = scratch();
  const archive = join(folder, "release.tar");
  execFileSync("git", ["archive", "--output", archive, RELEASE], { cwd: inProject("") });
  execFileSync("tar", ["-xf", archive], { cwd: folder });
  symlinkSync(inProject("node_modules"), join(folder, "node_modules"), "junction");
  execFileSync(process.execPath, ["scripts/build.mjs"], { cwd: folder });
  return join(folder, "dist/cli.js");
}
