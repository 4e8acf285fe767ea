import { uniqueBy } from "../core/collections.ts";
import { InputError } from "../core/errors.ts";
import type { Forge, Item, Tracker } from "../forge/forge.ts";
import { parsePlan, workingPlan } from "../plan/stored.ts";
import { adoptIssues, auditsOf, issueNumbersOf, retriedSince } from "./audits.ts";
import { addUsage, EMPTY_LEDGER, type Ledger, readLedger } from "./ledger.ts";
import { readMarker } from "./marker.ts";
import { branchOf, DONE_FOLDER, serialOfFixBranch } from "./names.ts";
import type { Observer } from "./observer.ts";
import { openPullsOf } from "./open-pulls.ts";
import { NO_PROGRESS, readProgress } from "./read-progress.ts";
import { type Contents, inputsOf, type Snapshot } from "./snapshot/snapshot.ts";
import type { Audit, Campaign, EditedFixes, Repository } from "./state.ts";
import { isTrusted, type Marked, ours } from "./trust.ts";

/** Past this many issues that the label's list lacks, listing everything is cheaper than asking for each. */
const MAX_SINGLE_READS = 50;

/** After an edit of one of these, the pages are listed again. */
const LISTED_BY = ["intent", "scope", "priority", "check", "options", "include", "exclude"] as const;

export interface Listed {
  readonly path: string;
  readonly label: string;
  readonly snapshot: Snapshot;
}

export async function observeCampaign(
  observer: Observer,
  repository: Repository & EditedFixes,
  listed: Listed,
): Promise<Campaign> {
  const { forge, log } = observer;
  const { path, label, snapshot } = listed;
  for (const warning of snapshot.warnings) log.warn(warning);
  const done = path.startsWith(DONE_FOLDER);
  const planOf = async ({ fields, plan }: Contents): Promise<Pick<Campaign, "working" | "replan">> => {
    try {
      const [inputs, stored] = [inputsOf(fields), plan === null ? null : parsePlan(plan)];
      const edited = !!stored && LISTED_BY.some((key) => (stored.inputs[key] ?? "") !== (inputs[key] ?? ""));
      return { working: await workingPlan(inputs, stored, repository.config, log), replan: edited && !done };
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
    }
  };
  const { fields, rows, plan } = snapshot;
  const asWritten = { ...listed, repository, done, fields, rows, plan, progress: NO_PROGRESS, ledger: EMPTY_LEDGER };
  if (isForeign(snapshot, forge)) {
    return {
      ...asWritten,
      ...(await planOf(snapshot)),
      foreign: true,
      audits: [],
      strays: [],
      pulls: [],
      openFixes: [],
      openClosing: null,
      refusedClosing: null,
    };
  }

  const labelled = await forge.tracker.items(label);
  const marked = (await ours(forge.tracker, labelled)).filter(({ marker }) => isOf(label, marker.label ?? label));
  const pulls = await pullsOf(forge.tracker, repository, label, marked);
  const { contents, progress } = done
    ? { contents: snapshot, progress: NO_PROGRESS }
    : await readProgress(observer, repository, listed, pulls);
  const { issues, untrusted } = await issuesNamed(forge.tracker, issueNumbersOf(contents.rows), labelled);
  // The label's list may lag behind a row, and the row's issue must still be seen to be a duplicate.
  const named = [...issues.values()].filter(({ marker }) => isOf(label, marker.label));
  const filed = auditIssuesAmong([...marked, ...named]);
  for (const issue of filed) issues.set(issue.number, issue);
  const adopted = adoptIssues(contents.rows, filed);
  const { working, replan } = await planOf(contents);
  const audits = await auditsOf(adopted.rows, {
    issues,
    untrusted,
    tracker: forge.tracker,
    pulls,
    peoplesFixes: repository.peoplesFixes,
    reportOnly: working.reportOnly || (working.task.kind === "check" && working.task.check.reportOnly === true),
  });
  const open = await openPullsOf(forge, repository, pulls, audits);

  return {
    ...asWritten,
    rows: adopted.rows,
    // Until the rows are listed again, an issue without a row may be about to get one.
    strays: adopted.strays.filter(({ duplicateOf }) => duplicateOf !== null || !replan),
    fields: contents.fields,
    plan: contents.plan,
    foreign: false,
    working,
    replan,
    progress,
    ledger: await ledgerOf(forge, repository, listed),
    audits,
    pulls,
    openFixes: open.filter(({ pull }) => pull.marker.kind === "fix"),
    openClosing: open.find(({ pull }) => pull.branch === branchOf("DONE", label)) ?? null,
    refusedClosing: await refusedClosingOf(forge.tracker, pulls, audits),
  };
}

/** Each once, oldest first. */
function auditIssuesAmong(items: readonly Marked<Item>[]): Marked<Item>[] {
  const issues = items.filter(({ kind, marker }) => kind === "issue" && marker.kind === "audit");
  return uniqueBy(issues, (issue) => issue.number).sort((a, b) => a.number - b.number);
}

/** A finished campaign's ledger is deleted, and its cost lives on in its snapshot. */
async function ledgerOf({ code }: Forge, { branches }: Repository, { label, snapshot }: Listed): Promise<Ledger> {
  const tip = branches.get(branchOf("ledger", label));
  if (tip) return readLedger(code, tip);
  const figures = snapshot.fields.usage?.replace(/(?<=\d),(?=\d)/g, "").match(/\d+/g) ?? [];
  const [calls, inputTokens, outputTokens, searches] = figures;
  return { ...EMPTY_LEDGER, usage: addUsage(EMPTY_LEDGER.usage, { calls, inputTokens, outputTokens, searches }) };
}

/** A snapshot that does not say is the original's, and so GitHub's as soon as it names an issue. */
function isForeign({ fields, rows }: Snapshot, forge: Forge): boolean {
  if (fields.tracker) return fields.tracker.toLowerCase() !== forge.kind;
  return forge.kind === "local" && issueNumbersOf(rows).length > 0;
}

function isOf(label: string, claimed: string | undefined): boolean {
  return claimed?.toLowerCase() === label.toLowerCase();
}

/** A PR is labelled by a second request, so a killed run can leave one that only its branch leads to. */
async function pullsOf(
  tracker: Tracker,
  repository: Repository,
  label: string,
  marked: readonly Marked<Item>[],
): Promise<Marked<Item>[]> {
  const open = repository.openPulls.filter(({ marker }) => isOf(label, marker.label));
  const pulls = new Map([...open, ...marked.filter(({ kind }) => kind === "pull")].map((pull) => [pull.number, pull]));
  const known = new Set([
    ...[...pulls.values()].map(({ marker }) => marker.branch),
    ...repository.openPulls.map(({ branch }) => branch),
  ]);
  for (const branch of repository.branches.keys()) {
    if (known.has(branch) || serialOfFixBranch(branch, label) === null) continue;
    for (const pull of await ours(tracker, await tracker.pulls({ branch }))) {
      pulls.set(pull.number, { ...pull, marker: { ...pull.marker, branch } });
    }
  }
  return [...pulls.values()].sort((a, b) => a.number - b.number);
}

/** Absence from a list proves nothing: it may lag, or a person may have taken the label off. */
async function issuesNamed(
  tracker: Tracker,
  numbers: readonly number[],
  labelled: readonly Item[],
): Promise<{ issues: Map<number, Marked<Item>>; untrusted: Set<number> }> {
  const byNumber = (items: readonly Item[]): Map<number, Item> => new Map(items.map((item) => [item.number, item]));
  let listed = byNumber(labelled);
  if (numbers.filter((number) => !listed.has(number)).length > MAX_SINGLE_READS)
    listed = byNumber(await tracker.items(null));

  const [issues, untrusted] = [new Map<number, Marked<Item>>(), new Set<number>()];
  for (const number of new Set(numbers)) {
    const item = listed.get(number) ?? (await tracker.item(number));
    if (!item) continue;
    const trusted = item.kind === "issue" && (await isTrusted(tracker, item.author));
    if (!trusted) untrusted.add(number);
    issues.set(number, { ...item, marker: (trusted && readMarker(item.body)) || { kind: "audit" } });
  }
  return { issues, untrusted };
}

async function refusedClosingOf(
  tracker: Tracker,
  pulls: readonly Marked<Item>[],
  audits: readonly Audit[],
): Promise<Item | null> {
  const last = pulls.findLast(({ marker }) => marker.kind === "done");
  if (last?.state !== "closed" || last.marker.withdrawn) return null;
  const movedOn = audits.some(({ issue }) => Date.parse(issue?.closedAt ?? "") > Date.parse(last.closedAt ?? ""));
  return movedOn || (await retriedSince(tracker, [last], last.closedAt)) ? null : last;
}
