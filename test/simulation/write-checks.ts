// What must hold at each write. A run is `informed` if nothing that it read can have been out of date.
import type { CommitRequest } from "../../src/forge/forge.ts";
import { BOT, closedBy, MAINTAINER, type Stored } from "../support/memory-forge/repository.ts";
import {
  filesChangedBy,
  isOpen,
  issuesNamedIn,
  issuesOf,
  labelOf,
  pageIn,
  pagesChangedBy,
  peoplesCommits,
  pullsOf,
  rowsIn,
  snapshotOf,
} from "./facts.ts";
import { insist, ONE_OPEN_PR, type World } from "./world.ts";

export const SKIPPED_BY_HAND = "skipped (by a person)";

/** Call it before a write, and its result straight after. That names the write, unless it changed nothing. */
export function watchWrite(world: World, name: string, [first], informed: boolean): () => string | null {
  const { repository } = world;
  const { time } = repository;
  const before = typeof first === "number" ? repository.items.get(first) : repository.openPullOn(first.branch ?? "");
  const branch = name === "deleteBranch" ? first : name === "commit" ? first.branch : null;
  const tipBefore = branch && repository.tip(branch);
  const wasInReview = name === "deleteBranch" && repository.openPullOn(branch);
  return () => {
    const isToNothing = typeof first === "number" && !before;
    if (repository.time === time || isToNothing) return null;
    const item = repository.items.get(before?.number ?? repository.items.keys().length) as Stored;
    const write = branch ? `${name} ${branch}` : `${name} #${item.number} ${item.state} ${item.title}`;
    world.trace.push(`  ${write}`);
    world.lastWriteAt = repository.time;
    if (write.includes("Dashboard")) world.dashboardChangedAt = repository.time;

    // A deletion has no condition, so a commit that is pushed in the moment before it can be lost.
    if (tipBefore && (name === "commit" || informed)) checkCommitsKept(world, branch, tipBefore);
    if (name === "commit") checkCommit(world, first, informed);
    else if (name === "deleteBranch") informed && checkDeletion(world, branch, wasInReview);
    else {
      insist(item.author === BOT, "a stranger's imitation counts for nothing", write);
      if (informed && name === "createIssue") checkIssue(world, item);
      if (informed && name === "createPull" && !before) checkPull(world, item);
    }
    if (!world.raced) checkClosingLines(world);
    return write;
  };
}

function checkCommitsKept({ repository }: World, branch: string, tipBefore: string): void {
  const theirs = peoplesCommits(repository, tipBefore);
  if (theirs.length === 0) return;
  const tips = [branch, ...repository.branches("ContentHawk/kept/")].flatMap((name) => repository.tip(name) ?? []);
  const kept = new Set([...tips, ...mergedHeads(repository)].flatMap((tip) => [...repository.graph.ancestors(tip)]));
  insist(
    theirs.every((commit) => kept.has(commit)),
    "no person's commit is dropped",
    branch,
  );
}

function mergedHeads(repository: World["repository"]): string[] {
  return pullsOf(repository).flatMap(({ state, head = "" }) => (state === "merged" ? head : []));
}

function checkDeletion({ repository }: World, branch: string, wasInReview: unknown): void {
  const [, purpose, label] = branch.split("/");
  insist(!wasInReview && !snapshotOf(repository, label), "only a spent branch is deleted", branch);
  const wasDeclined = pullsOf(repository, `TODO/${label}`).at(-1)?.state === "closed";
  const open = purpose === "ledger" && !wasDeclined && issuesOf(repository, label).find(isOpen);
  insist(!open, "a campaign that retired with an issue open is offered back", label);
}

function checkCommit(world: World, { branch, expected, parents }: CommitRequest, informed: boolean): void {
  const { repository } = world;
  const { graph } = repository;
  const [, purpose, label] = branch.split("/");
  const tip = repository.tip(branch) as string;
  insist(parents.length < 2 || purpose === "kept", "no PR holds a merge commit of ours", branch);
  if (purpose !== "judge" && purpose !== "DONE") return;

  const rowsAt = (commit: string, folder = "TODO") =>
    rowsIn(repository.read(snapshotOf(repository, label, folder, commit) ?? "", commit));
  const rows = rowsAt(tip, purpose === "DONE" ? "DONE" : "TODO");
  const isPending = (row: string) => /\| pending[^|]*\|$/.test(row);
  if (purpose === "DONE") insist(!rows.some(isPending), "DONE never comes early", rows.find(isPending));
  if (!informed) return;

  const onDefault = rowsAt(repository.base);
  const isGone = (page: number) => !rows.some((row) => pageIn(row) === page);
  const lost = onDefault.find((row) => isGone(pageIn(row)) && !world.unlisted.has(`${label}:${pageIn(row)}`));
  insist(!lost, "no row is lost", lost);
  if (purpose === "DONE" || !expected || mergedHeads(repository).includes(expected)) return;

  // A row that was also edited on the default branch goes by that edit.
  const fork = graph.mergeBase(repository.base, expected) as string;
  const about = (page: number, table: string[]) => table.filter((row) => pageIn(row) === page).join();
  const atFork = rowsAt(fork);
  const undisputed = new Set(atFork.map(pageIn).filter((page) => about(page, atFork) === about(page, onDefault)));
  const isByHand = (row: string) => row.includes(SKIPPED_BY_HAND) && undisputed.has(pageIn(row));
  const skipped = new Set(rows.filter(isByHand).map(pageIn));
  const undone = rowsAt(expected).find((row) => isByHand(row) && !skipped.has(pageIn(row)));
  const isReadable = repository.read(snapshotOf(repository, label) ?? "", expected)?.includes("CheckResult");
  insist(!undone || !isReadable, "a person's edit is kept", undone);
  const note = repository.paths(expected).find((path) => path.startsWith("notes/") && !graph.tree(tip).has(path));
  insist(!note, "a person's edit is kept", note);
}

function checkIssue({ repository }: World, issue: Stored): void {
  const label = labelOf(issue);
  if (!label) return;
  const page = pageIn(issue.title);
  const twin = issuesOf(repository, label).find((it) => it !== issue && isOpen(it) && pageIn(it.title) === page);
  insist(!twin, "no page has two live issues", `#${twin?.number} and #${issue.number}`);
}

function checkPull(world: World, pull: Stored): void {
  const { repository } = world;
  if (pull.branch?.includes("/DONE/")) checkNothingOpen(world, labelOf(pull));
  if (!pull.branch?.includes("/fixer/")) return;
  checkFixesApart(world, pull);
  const fixes = pullsOf(repository, "fixer");
  const earlier = fixes.find((other) => other.branch === pull.branch && other !== pull && other.labels.length > 0);
  insist(!earlier, "a fix's number is never reused", pull.branch);

  const label = labelOf(pull);
  const isCappedOn = (branch?: string) =>
    repository.read(snapshotOf(repository, label) ?? "", branch)?.includes(`| ${ONE_OPEN_PR} |`) ?? true;
  const other = fixes.find((each) => each !== pull && isOpen(each) && labelOf(each) === label);
  insist(
    !other || !isCappedOn() || !isCappedOn(`ContentHawk/judge/${label}`),
    "a cap on open PRs holds",
    `#${pull.number}`,
  );

  for (const issue of issuesNamedIn(pull.body)) {
    const theirs = repository
      .all()
      .find((item) => isOpen(item) && item.branch?.startsWith("mine/") && closedBy(item.body).includes(issue));
    insist(!theirs, "a person's fix gets no second PR", `#${theirs?.number} and #${pull.number}`);
    const its = fixes.filter(({ body }) => issuesNamedIn(body).includes(issue));
    // A PR that never got its label can be found only by its branch.
    const known = its.filter(({ labels, branch }) => labels.length > 0 || repository.tip(branch));
    const refusedAt = Math.max(...known.map(({ number }) => world.refusals.get(number) ?? 0));
    const retried = [issue, ...its.map(({ number }) => number)]
      .flatMap((number) => repository.comments.get(number) ?? [])
      .filter(({ author, body }) => author === MAINTAINER && body.startsWith("/contenthawk retry"))
      .some(({ createdAt }) => Date.parse(createdAt) >= refusedAt);
    insist(refusedAt <= 0 || retried, "a refused fix is not proposed again", `#${issue} in #${pull.number}`);
  }
}

export function checkNothingOpen({ repository }: World, label: string): void {
  const open = issuesOf(repository, label).find(isOpen);
  insist(!open, "DONE never comes early", `#${open?.number} is open`);
}

export function checkFixesApart({ repository }: World, pull: Stored, among = pullsOf(repository, "fixer")): void {
  const files = filesChangedBy(repository, pull);
  const rival = among
    .filter((other) => isOpen(other) && other !== pull)
    .find((other) => filesChangedBy(repository, other).some((path) => files.includes(path)));
  insist(!rival, "no file is in two open fixes", `#${rival?.number} and #${pull.number}`);
}

/** A PR may be merged at any instant, so it may never promise more than it holds. */
function checkClosingLines({ repository }: World): void {
  for (const pull of pullsOf(repository, "fixer").filter(isOpen)) {
    if (peoplesCommits(repository, pull.head as string).length > 0) continue;
    const changed = pagesChangedBy(repository, pull).map(pageIn);
    const promised = closedBy(pull.body).flatMap((number) => repository.items.get(number) ?? []);
    const unfixed = promised.find((issue) => isOpen(issue) && !changed.includes(pageIn(issue.title)));
    insist(!unfixed, "a PR closes only what it fixes", `#${unfixed?.number} in #${pull.number}`);
  }
}
