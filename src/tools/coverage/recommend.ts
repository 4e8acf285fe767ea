import { isStale } from "../../campaign/coverage/tally.ts";
import { count } from "../../core/text.ts";
import { readBuiltIn } from "../../plan/english/intent.ts";
import type { Site } from "../../site/site.ts";
import { type Coverage, findingsOn } from "./coverage.ts";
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

interface Choice {
  readonly intent: string;
  /** What `health` finds of it on the target's pages. */
  readonly findings: number;
}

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
  const taken = new Set<string>();
  const propose = async (target: Target, choice: Choice): Promise<void> => {
    const { intent } = choice;
    const working = await workingScope(target, site, coverage);
    if (!working || proposals.some((other) => other.intent === intent && other.scope === working.scope)) return;
    const reason = target.reason + evidenceFor(choice, coverage);
    proposals.push({ subject: target.subject, reason, intent, ...working, needsModel: readBuiltIn(intent) === null });
    for (const { path } of target.pages) taken.add(claim(intent, path));
  };

  const targets = targetsOf(coverage).filter(({ pages }) => !pages.every(({ path }) => awaited.has(path)));
  for (const target of targets.slice(0, MAX_TRIES)) {
    if (proposals.length === MOST) break;
    const repeated = coverage.reports.findLast(({ label, done }) => done && label === target.repeats)?.intent;
    const canRepeat = repeated !== undefined && (hasModel || readBuiltIn(repeated) !== null);
    const choices = choicesFor(target, coverage, hasModel, taken);
    const again = canRepeat && (choices.find(({ intent }) => intent === repeated) ?? { intent: repeated, findings: 0 });
    const choice = again || choices[0];
    if (choice) await propose(target, choice);
  }

  const everything = wholeSite(coverage);
  for (const choice of everything.pages.length > 0 ? choicesFor(everything, coverage, hasModel, taken) : []) {
    if (proposals.length >= FEWEST) break;
    await propose(
      choice.isCovered ? { ...everything, reason: "no gap is left: this keeps it so" } : everything,
      choice,
    );
  }
  return proposals;
}

function evidenceFor({ intent, findings }: Choice, { health }: Coverage): string {
  if (findings > 0) return `; this check has ${count(findings, "finding")} there today`;
  return health.checks.some((check) => check.intent === intent) ? "; this check finds nothing there today" : "";
}

function claim(intent: string, path: string): string {
  return `${intent.toLowerCase()}\n${path}`;
}

/**
 * The checks that find most on the target's pages, and then a reading by the model. Last
 * come the intents that its pages have lately had, or are about to have.
 */
function choicesFor(
  { pages }: Target,
  coverage: Coverage,
  hasModel: boolean,
  taken: ReadonlySet<string>,
): (Choice & { isCovered: boolean })[] {
  const isCovered = (intent: string): boolean => {
    const recent = coverage.reports
      .filter((report) => report.intent.toLowerCase() === intent.toLowerCase())
      .flatMap(({ rows, done }) =>
        rows.filter(({ state, checked }) =>
          state === "pending" ? !done : state === "judged" && !isStale(checked, coverage),
        ),
      );
    const paths = new Set(recent.map(({ path }) => path));
    return pages.every(({ path }) => paths.has(path) || taken.has(claim(intent, path)));
  };
  const checks = coverage.health.checks
    .filter(({ skipped }) => !skipped)
    .map((check) => ({ intent: check.intent, findings: findingsOn(pages, check) }));
  return [...(hasModel ? [{ intent: MODEL_INTENT, findings: 0 }] : []), ...checks]
    .map((choice) => ({ ...choice, isCovered: isCovered(choice.intent) }))
    .sort((a, b) => Number(a.isCovered) - Number(b.isCovered) || b.findings - a.findings);
}
