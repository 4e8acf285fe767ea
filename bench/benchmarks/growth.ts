// Every check on a site, and on one that is ten times as large in one dimension. They run in this process, after a
// round that warms it, since start-up would hide how the work grows.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type PreviewRequest, previewFolder } from "../../src/api/preview.ts";
import { CHECKS } from "../../src/checks/registry.ts";
import { silentLog } from "../../src/core/log.ts";
import { count, formatNumber } from "../../src/core/text.ts";
import { scratch, writeFiles } from "../../test/support/repository.ts";
import { growthSite, type Shape } from "../growth-site.ts";
import { type Course, type Row, sayGoal, sayTiming } from "../rows.ts";

const SMALL: Shape = { pages: 4, faults: 1, links: 2, commits: 4 };
const DIMENSIONS: readonly { key: keyof Shape; unit: string; size: number }[] = [
  { key: "pages", unit: "pages", size: 100 },
  { key: "faults", unit: "findings on a page", size: 50 },
  { key: "links", unit: "links on a page", size: 100 },
  { key: "commits", unit: "commits", size: 100 },
];
/** Ten, and room for sorting and for collecting garbage. Work that grows with the square would take a hundred. */
const MOST = 15;

const IMPORTED = "imported";
const OWN_STATISTICS = "/proc/self/stat";

/** Seconds of processor time so far. Linux also says what our finished children, which are git, have used. */
function processorTime(): number {
  const { user, system } = process.cpuUsage();
  const fields = existsSync(OWN_STATISTICS) ? readFileSync(OWN_STATISTICS, "utf8").split(") ")[1].split(" ") : [];
  const [childrenUser = 0, childrenSystem = 0] = fields.slice(13, 15).map(Number);
  return (user + system) / 1e6 + (childrenUser + childrenSystem) / 100;
}

/** Makes the site, and gives a function that previews a check on it, by the check's usual sentence. */
function previewer(shape: Shape): (id: string) => Promise<{ seconds: number; findings: number }> {
  const { directory, report } = growthSite(shape);
  const findings = join(writeFiles(scratch(), { "vale.json": JSON.stringify(report) }), "vale.json");
  const environment = { directory, env: {}, log: silentLog, signal: new AbortController().signal };
  return async (id) => {
    const request: PreviewRequest =
      id === IMPORTED ? { findings } : { intent: CHECKS.find((check) => check.id === id)?.usage };
    const start = processorTime();
    const preview = await previewFolder(request, environment);
    return { seconds: processorTime() - start, findings: preview.findings.length };
  };
}

export async function* growth({
  checks = [...CHECKS.map(({ id }) => id), IMPORTED],
  factor,
}: Course): AsyncIterable<Row> {
  for (const { key, unit, size: usual } of DIMENSIONS) {
    const size = usual * factor;
    const [onSmall, onLarge] = [size, size * 10].map((amount) => previewer({ ...SMALL, [key]: amount }));
    for (const id of checks) {
      await onSmall(id);
      const [small, large] = [await onSmall(id), await onLarge(id)];
      const ratio = large.seconds / small.seconds;
      yield [
        `\`${id}\` with ${formatNumber(size * 10)} ${unit}: ${count(large.findings, "finding")}`,
        sayTiming({ ...large, megabytes: null }),
        `with ${formatNumber(size)}: ${sayTiming({ ...small, megabytes: null })}`,
        `${ratio.toFixed(1)}×`,
        sayGoal(ratio, MOST, "×"),
      ];
    }
  }
}
