// What maintainers wrote when they turned something down. Only people with write access count.
import pLimit, { type LimitFunction } from "p-limit";
import { readInstruction } from "../../campaign/instruction.ts";
import type { Campaign } from "../../campaign/state.ts";
import { conversationOn, type Marked, ours } from "../../campaign/trust.ts";
import { groupBy } from "../../core/collections.ts";
import type { Log } from "../../core/log.ts";
import { count, someOf } from "../../core/text.ts";
import type { Comment, Item, Tracker } from "../../forge/forge.ts";
import { type Decline, reasonAmong } from "../../house-rules/sources/decline.ts";

interface Objection {
  readonly pull: Marked<Item>;
  readonly reason: string;
}

const REQUESTS_IN_FLIGHT = 4;

export async function gatherDeclines(tracker: Tracker, campaigns: readonly Campaign[], log: Log): Promise<Decline[]> {
  const foreign = campaigns.filter((campaign) => campaign.foreign).map(({ label }) => label);
  if (foreign.length > 0) {
    log.warn(`The issues of ${someOf(foreign)} are in another tracker, and were not read. GitHub's need --repo.`);
  }
  const limit = pLimit(REQUESTS_IN_FLIGHT);
  const declines: Decline[] = [];
  const own = campaigns.filter((campaign) => !campaign.foreign);
  for (const runs of groupBy(own, ({ label }) => label).values())
    declines.push(...(await declinesOf(tracker, runs, limit)));

  const silent = declines.filter(({ reason, what }) => !reason && what === "issue").map(({ number }) => `#${number}`);
  if (silent.length > 0) {
    log.info(
      `No reason that could be a rule was given for ${count(silent.length, "declined issue")}: ${someOf(silent)}.`,
    );
  }
  return declines.filter(({ reason }) => reason);
}

/** `runs` are the campaigns of one label. Their issues are listed afresh, as a skipped row no longer names its own. */
async function declinesOf(tracker: Tracker, runs: readonly Campaign[], limit: LimitFunction): Promise<Decline[]> {
  const audits = new Map(runs.flatMap((run) => run.audits).map((audit) => [audit.number, audit]));
  const listed = await ours(tracker, await tracker.items(runs[0]?.label ?? ""));
  const named = [...audits.values()].flatMap(({ issue }) => issue ?? []);
  const issues = new Map([...listed, ...named].filter(isAudit).map((issue) => [issue.number, issue]));
  const objections = await limit.map(runs.at(-1)?.pulls.filter(isUnmergedFix) ?? [], (pull) =>
    objectionTo(tracker, pull),
  );

  const found = await limit.map(issues.values(), async (issue): Promise<Decline[]> => {
    if (issue.marker.cancelled) return [];
    const audit = audits.get(issue.number);
    const subject = { path: audit?.path ?? issue.marker.path ?? "", findings: findingsOf(issue) };
    const own = objections.filter((objection) => objection.reason && concerns(objection, issue.number));
    const stated = audit?.standing === "fixed" ? null : await reasonForDeclining(tracker, issue);
    if (stated !== null) {
      return [{ ...subject, what: "issue", number: issue.number, reason: stated || (own.at(-1)?.reason ?? "") }];
    }
    return own
      .filter(({ pull }) => isRefused(pull))
      .map(({ pull, reason }) => ({ ...subject, what: "fix", number: pull.number, reason }));
  });
  return found.flat();
}

/** An issue that only asks a person to look at a page has no finding to decline. */
function isAudit({ kind, marker }: Marked<Item>): boolean {
  return kind === "issue" && marker.kind === "audit" && marker.path !== undefined && marker.findings?.length !== 0;
}

function isUnmergedFix({ state, marker }: Marked<Item>): boolean {
  return marker.kind === "fix" && state !== "merged";
}

function isRefused({ state, marker }: Marked<Item>): boolean {
  return state === "closed" && !marker.withdrawn;
}

/** A skip on a fix PR declines its issues, whatever then becomes of the PR. */
async function objectionTo(tracker: Tracker, pull: Marked<Item>): Promise<Objection> {
  const { maintainers } = await conversationOn(tracker, pull);
  const comments = isRefused(pull) ? nearestToClosing(maintainers, pull) : [];
  return { pull, reason: reasonAmong([standingSkip(maintainers) ?? "", ...comments]) };
}

/** The comment that says `/contenthawk skip`, unless a retry came after it. */
function standingSkip(comments: readonly Comment[]): string | null {
  const verbOf = ({ body }: Comment): string => readInstruction(body)?.verb ?? "";
  const last = comments.findLast((comment) => ["skip", "retry"].includes(verbOf(comment)));
  return last && verbOf(last) === "skip" ? last.body : null;
}

/** An objection that names some of a PR's pages is about those alone. */
function concerns({ pull, reason }: Objection, issue: number): boolean {
  const { fixes = [] } = pull.marker;
  const named = fixes.filter(({ path }) => path && reason.includes(path.slice(path.lastIndexOf("/") + 1)));
  return (named.length > 0 ? named : fixes).some((fix) => fix.issue === issue);
}

/** The original's issues hide no findings, so their title has to do. */
function findingsOf({ marker, title }: Marked<Item>): Decline["findings"] {
  return marker.findings ?? [{ line: 1, quote: "", problem: title.replace(/^.*Audit: /, "") }];
}

/** Null if the issue was not declined, and empty if nobody said why. */
async function reasonForDeclining(tracker: Tracker, issue: Marked<Item>): Promise<string | null> {
  if (issue.reason === "duplicate" || issue.reason === "reopened") return null;
  const { maintainers, own } = await conversationOn(tracker, issue);
  const comments = nearestToClosing(maintainers, issue);
  const skip = standingSkip(maintainers);
  if (skip) return reasonAmong([skip, ...comments]);
  const closedByUs = own.some(({ purpose }) => purpose === "closed");
  return issue.state === "closed" && issue.reason === "not_planned" && !closedByUs ? reasonAmong(comments) : null;
}

function nearestToClosing(comments: readonly Comment[], { closedAt }: Item): string[] {
  const distance = ({ createdAt }: Comment): number =>
    closedAt ? Math.abs(Date.parse(createdAt) - Date.parse(closedAt)) : 0;
  return comments
    .toReversed()
    .sort((one, other) => distance(one) - distance(other))
    .map(({ body }) => body);
}
