import { isStale } from "../../campaign/coverage/tally.ts";
import { readBuiltIn } from "../../plan/english/intent.ts";
import type { Site } from "../../site/site.ts";
import type { Coverage } from "./coverage.ts";
import { workingScope } from "./scopes.ts";
import { type Target, targetsOf, wholeSite } from "./targets.ts";

export interface Proposal {
  readonly subject: string;
  readonly reason: string;
  readonly intent: string;
  readonly scope: string;
  /** How many the scope selects. */
  readonly pages: number;
  readonly needsModel: boolean;
}

export interface Recommendation extends Proposal {
  readonly label: string;
  /** For a shell. */
  readonly command: string;
}

const [FEWEST, MOST] = [3, 5];
/** Each try reads the whole site, so a site whose names cannot be said as scopes must not be tried to its end. */
const MAX_TRIES = 20;
const MODEL_INTENT = "Find statements that are out of date, wrong or unclear";
const CHECK_INTENTS = [
  "Fix broken links",
  "Find placeholder text",
  "Flag pages not updated in 2 years",
  "Require front matter title",
];

/**
 * Three to five campaigns, unless there are no pages. Each scope was compiled, and selects what it is said to.
 * `awaited` are the pages that a campaign has been proposed for, which need no second one.
 */
export async function proposeCampaigns(
  coverage: Coverage,
  site: Site,
  hasModel: boolean,
  awaited: ReadonlySet<string> = new Set(),
): Promise<Proposal[]> {
  const proposals: Proposal[] = [];
  const intents = hasModel ? [MODEL_INTENT, ...CHECK_INTENTS] : CHECK_INTENTS;
  const propose = async (target: Target, intent: string): Promise<void> => {
    const working = await workingScope(target, site, coverage.today);
    if (!working || proposals.some((other) => other.intent === intent && other.scope === working.scope)) return;
    const { subject, reason } = target;
    proposals.push({ subject, reason, intent, ...working, needsModel: readBuiltIn(intent) === null });
  };

  const taken = new Set<string>();
  const targets = targetsOf(coverage).filter(({ pages }) => !pages.every(({ path }) => awaited.has(path)));
  for (const target of targets.slice(0, MAX_TRIES)) {
    if (proposals.length === MOST) break;
    const repeated = coverage.reports.findLast(({ label, done }) => done && label === target.repeats)?.intent;
    const canRepeat = repeated !== undefined && (hasModel || readBuiltIn(repeated) !== null);
    const intent = canRepeat ? repeated : leastRun(intents, target, coverage, taken);
    const before = proposals.length;
    await propose(target, intent);
    if (proposals.length > before) for (const { path } of target.pages) taken.add(claim(intent, path));
  }

  const everything = wholeSite(coverage);
  for (const [intent, isCovered] of byNeed(intents, everything, coverage, taken)) {
    if (proposals.length >= FEWEST || everything.pages.length === 0) break;
    await propose(isCovered ? { ...everything, reason: "no gap is left: this keeps it so" } : everything, intent);
  }
  return proposals;
}

function claim(intent: string, path: string): string {
  return `${intent.toLowerCase()}\n${path}`;
}

function leastRun(intents: readonly string[], target: Target, coverage: Coverage, taken: ReadonlySet<string>): string {
  return byNeed(intents, target, coverage, taken)[0]?.[0] ?? "";
}

/** The intents in their order, but last those that the target's pages have lately had, or are about to have. */
function byNeed(
  intents: readonly string[],
  { pages }: Target,
  coverage: Coverage,
  taken: ReadonlySet<string>,
): [intent: string, isCovered: boolean][] {
  const isCovered = (intent: string): boolean => {
    const recent = coverage.reports
      .filter((report) => report.intent.toLowerCase() === intent.toLowerCase())
      .flatMap(({ rows, done }) => rows.filter((row) => (row.pending ? !done : !isStale(row.checked, coverage))));
    const paths = new Set(recent.map(({ path }) => path));
    return pages.every(({ path }) => paths.has(path) || taken.has(claim(intent, path)));
  };
  return intents.map((intent): [string, boolean] => [intent, isCovered(intent)]).sort(([, a], [, b]) => +a - +b);
}
