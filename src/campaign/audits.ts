// Ties rows to issues, and works out where each issue stands.
import type { Item, Tracker } from "../forge/forge.ts";
import { readInstruction } from "./instruction.ts";
import { NEEDS_HUMAN_LABEL } from "./names.ts";
import { isRefused } from "./propose.ts";
import { filedAs, PENDING, type Row } from "./snapshot/row.ts";
import type { Audit, Repository, Standing, Stray } from "./state.ts";
import { conversationOn, type Marked } from "./trust.ts";

type Issue = Marked<Item>;

/** For each issue, its page's one live issue: the oldest that is not a duplicate. Issues are oldest first. */
function keepers(issues: readonly Issue[]): { byPath: Map<string, Issue>; byNumber: Map<number, Issue> } {
  const pathsOf = ({ marker }: Issue): string[] => [marker.path, marker.listedAs].filter((path) => path !== undefined);
  const isDuplicate = (issue: Issue): number => Number(issue.reason === "duplicate");
  const [byPath, byNumber] = [new Map<string, Issue>(), new Map<number, Issue>()];
  for (const issue of issues.toSorted((a, b) => isDuplicate(a) - isDuplicate(b))) {
    const keeper =
      pathsOf(issue)
        .map((path) => byPath.get(path))
        .find(Boolean) ?? issue;
    for (const path of pathsOf(issue)) if (!byPath.has(path)) byPath.set(path, keeper);
    byNumber.set(issue.number, keeper);
  }
  return { byPath, byNumber };
}

/** We closed it because no row named it. Nobody declined it, so it settles nothing if its row comes back. */
function isWithdrawn({ marker, reason }: Issue): boolean {
  return marker.withdrawn === true && reason === "not_planned";
}

/** An issue is the truth about a row that was never recorded, or that names a duplicate. */
export function adoptIssues(rows: readonly Row[], issues: readonly Issue[]): { rows: Row[]; strays: Stray[] } {
  const { byPath, byNumber } = keepers(issues.filter((issue) => !isWithdrawn(issue)));
  const withdrawn = new Set(issues.filter(isWithdrawn).map(({ number }) => number));
  const reopen = (row: Row): Row =>
    row.result.kind === "issue" && withdrawn.has(row.result.number) ? { ...row, result: PENDING } : row;
  // A page that has moved since its issue was filed is known by the row that followed it.
  for (const { path, result } of rows) {
    const keeper = result.kind === "issue" && !byPath.has(path) && byNumber.get(result.number);
    if (keeper) byPath.set(path, keeper);
  }
  const adopted = rows.map(reopen).map((row): Row => {
    const { result } = row;
    if (result.kind === "skipped") return row;
    const keeper = result.kind === "issue" ? byNumber.get(result.number) : byPath.get(row.path);
    if (!keeper || (result.kind === "issue" && result.number === keeper.number)) return row;
    const path = keeper.marker.listedAs === row.path ? (keeper.marker.path ?? row.path) : row.path;
    return { ...row, path, checked: keeper.createdAt.slice(0, 10), result: filedAs(keeper.number) };
  });

  const named = new Set(issueNumbersOf(adopted));
  const strays = issues
    .filter(({ state, number }) => state === "open" && !named.has(number))
    .map((issue) => {
      const keeper = byNumber.get(issue.number) ?? issue;
      return { issue, duplicateOf: keeper === issue ? null : keeper.number };
    });
  return { rows: adopted, strays };
}

export function issueNumbersOf(rows: readonly Row[]): number[] {
  return rows.flatMap(({ result }) => (result.kind === "issue" ? result.number : []));
}

export interface Evidence {
  readonly tracker: Tracker;
  /** Every issue that a row names and that still exists. */
  readonly issues: ReadonlyMap<number, Issue>;
  /** The numbers of those that a stranger wrote: they are waited for, but their text never reaches the fixer. */
  readonly untrusted: ReadonlySet<number>;
  readonly pulls: readonly Marked<Item>[];
  readonly peoplesFixes: Repository["peoplesFixes"];
  readonly reportOnly: boolean;
}

export async function auditsOf(rows: readonly Row[], evidence: Evidence): Promise<Audit[]> {
  const fixesOf = new Map<number, Marked<Item>[]>();
  for (const pull of evidence.pulls) {
    for (const { issue } of pull.marker.fixes ?? []) fixesOf.set(issue, [...(fixesOf.get(issue) ?? []), pull]);
  }

  const audits = new Map<number, Audit>();
  for (const { path, result } of rows) {
    if (result.kind !== "issue" || audits.has(result.number)) continue;
    const issue = evidence.issues.get(result.number) ?? null;
    const [standing, pull] = await standingOf(issue, fixesOf.get(result.number) ?? [], evidence);
    audits.set(result.number, { number: result.number, path, issue, standing, pull: pull?.number ?? null });
  }
  return [...audits.values()];
}

async function standingOf(
  issue: Issue | null,
  fixes: readonly Marked<Item>[],
  evidence: Evidence,
): Promise<[Standing, Pick<Item, "number">?]> {
  if (!issue) return ["deleted"];
  const closes = ({ marker }: Marked<Item>): boolean =>
    !!marker.fixes?.some((fix) => fix.issue === issue.number && fix.closes);
  const merged = fixes.findLast((pull) => pull.state === "merged" && closes(pull));
  if (issue.state !== "open") {
    if (issue.reason === "not_planned" && issue.marker.cancelled) return ["cancelled"];
    if (issue.reason === "not_planned" || issue.reason === "duplicate") return ["declined"];
    return merged ? ["fixed", merged] : ["resolved"];
  }

  const inReview = fixes.find((pull) => pull.state === "open");
  if (inReview) return ["in-review", inReview];
  if (merged && issue.reason !== "reopened") return ["merged", merged];
  const theirs = evidence.peoplesFixes.get(issue.number);
  if (theirs) return ["in-review", { number: theirs }];
  if (evidence.reportOnly || evidence.untrusted.has(issue.number)) return ["reported"];

  const refusal = fixes.findLast(isRefused);
  if (refusal && !(await retriedSince(evidence.tracker, [issue, refusal], refusal.closedAt)))
    return ["refused", refusal];
  return (await awaitsPerson(evidence.tracker, issue)) ? ["needs-human"] : ["ready"];
}

/** Removing the label asks for another try, as does a retry after we last handed the issue over. */
async function awaitsPerson(tracker: Tracker, issue: Issue): Promise<boolean> {
  if (!issue.labels.some((label) => label.toLowerCase() === NEEDS_HUMAN_LABEL)) return false;
  const { maintainers, own } = await conversationOn(tracker, issue);
  const handedOver = own.findLast(({ purpose }) => purpose === "handed-over")?.id ?? 0;
  return !maintainers.some(({ id, body }) => id > handedOver && readInstruction(body)?.verb === "retry");
}

export async function retriedSince(tracker: Tracker, items: readonly Item[], time: string | null): Promise<boolean> {
  for (const item of items) {
    const { maintainers } = await conversationOn(tracker, item);
    const later = maintainers.filter(({ createdAt }) => Date.parse(createdAt) >= Date.parse(time ?? item.createdAt));
    if (later.some(({ body }) => readInstruction(body)?.verb === "retry")) return true;
  }
  return false;
}
