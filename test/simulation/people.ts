// What people do unasked. Each act returns what it did, or nothing if there was nothing to do it to.
import { MAINTAINER, STRANGER, type Stored } from "../support/memory-forge/repository.ts";
import { toyPage } from "../support/toy-site.ts";
import { isOpen, issuesOf, labelOf, pageIn, pagesChangedBy, pagesOf, pullsOf, rowsIn, snapshotOf } from "./facts.ts";
import { LONGEST_LAG_MS } from "./run.ts";
import { FAULTS } from "./site.ts";
import { FOLDERS, insist, SENTENCES, type World } from "./world.ts";
import { SKIPPED_BY_HAND } from "./write-checks.ts";

type Act = (world: World) => unknown;

/** Nobody acts on an issue or a PR within seconds of its creation. */
export function oneOf({ random, repository }: World, items: readonly Stored[]): Stored | undefined {
  return random.pick(items.filter(({ createdAt }) => Date.parse(createdAt) < repository.time - LONGEST_LAG_MS));
}

export function mergePull(world: World, pull: Stored): boolean {
  const { repository, random } = world;
  if (!repository.merge(pull.number, random.pick(["merge", "squash"] as const))) return false;
  if (random.chance(0.5)) repository.setBranch(pull.branch as string, null);
  return true;
}

/** Zero if it cannot be told from our own closing, as the run that withdrew the fix was killed before it noted the time. */
function refusalTime({ time }: World["repository"], { body, branch }: Stored): number {
  return branch?.includes("/fixer/") && body.includes("**Withdrawn:**") && !body.includes("withdrawnAt") ? 0 : time;
}

export function closePull({ repository, refusals }: World, pull: Stored): void {
  repository.close(pull.number);
  refusals.set(pull.number, refusalTime(repository, pull));
}

export function excuseIssue(world: World, issue: Stored): void {
  world.excuse(labelOf(issue), pageIn(issue.title));
}

/** The default branch's page is taken whole, so the fix is gone while its PR still closes the issue. */
export function resolveConflict(world: World, pull: Stored): void {
  for (const path of pagesChangedBy(world.repository, pull)) world.excuse(labelOf(pull), pageIn(path));
  if (!pull.branch?.includes("/fixer/")) world.excuse(labelOf(pull), "*");
  world.repository.resolve(pull.branch as string);
}

function onItem(choose: (world: World) => Stored[], act: (world: World, item: Stored) => unknown): Act {
  return (world) => {
    const item = oneOf(world, choose(world));
    return item && act(world, item) !== false && `#${item.number}`;
  };
}

const openPulls = (purpose?: string) => (world: World) => pullsOf(world.repository, purpose).filter(isOpen);
const openIssues = ({ repository }: World) => issuesOf(repository).filter(isOpen);

function onPage(edit: (world: World, path: string, text: string) => Record<string, string | null>): Act {
  return (world) => {
    const { repository, random } = world;
    const path = random.pick(pagesOf(repository));
    const files = path && edit(world, path, repository.read(path) as string);
    return files && repository.push(files) && Object.keys(files).join(" to ");
  };
}

/** On the default branch or on the progress branch. */
function onSnapshot(edit: (world: World, label: string, text: string) => string): Act {
  return (world) => {
    const { repository, random } = world;
    const label = random.pick([...world.campaigns.keys()]);
    const branch = random.pick([repository.defaultBranch, ...repository.branches(`ContentHawk/judge/${label}`)]);
    const path = snapshotOf(repository, label, "TODO", branch);
    const text = path && repository.read(path, branch);
    if (!text || rowsIn(text).length === 0) return;
    const edited = edit(world, label, text);
    const lines = edited.split("\n").filter((line) => !text.includes(line));
    return edited !== text && repository.push({ [path]: edited }, branch) && `${label} on ${branch}: ${lines}`;
  };
}

function onRow(edit: (row: string) => string): Act {
  return onSnapshot((world, label, text) => {
    const row = world.random.pick(rowsIn(text));
    world.excuse(label, pageIn(row));
    if (!edit(row)) world.unlisted.add(`${label}:${pageIn(row)}`);
    world.trace.push(`  (${row})`);
    return text.replace(`${row}\n`, edit(row));
  });
}

export function withSentence(snapshot: string, field: string, sentence: string): string {
  return snapshot.replace(new RegExp(`^\\| ${field} \\|.*`, "m"), `| ${field} | ${sentence} |`);
}

const withResult = (result: string) => (row: string) => row.replace(/[^|]*\|$/, ` ${result} |\n`);

export const ACTS: Record<string, Act> = {
  "merges a fix": onItem(openPulls("fixer"), mergePull),
  "merges a progress PR": onItem(openPulls("judge"), (world, pull) => {
    // Git may take a newer snapshot for the deleted one, renamed.
    const others = [...world.campaigns.keys()].filter((label) => label !== labelOf(pull));
    const textOf = (label: string) => world.repository.read(snapshotOf(world.repository, label) ?? "");
    const before = others.map(textOf);
    const merged = mergePull(world, pull);
    const damaged = others.find((label, at) => textOf(label) !== before[at]);
    insist(!damaged, "no campaign's rows reach another's snapshot", damaged);
    return merged;
  }),
  "merges a closing PR": onItem(openPulls("DONE"), (world, pull) => {
    // Whatever people changed since the last run, the PR cannot know of yet.
    const { graph, base } = world.repository;
    const path = snapshotOf(world.repository, labelOf(pull)) ?? "";
    const proposedOn = graph.mergeBase(base, pull.head as string) as string;
    if (world.repository.read(path, proposedOn) !== world.repository.read(path)) world.excuse(labelOf(pull), "*");
    for (const issue of openIssues(world)) if (labelOf(issue) === labelOf(pull)) excuseIssue(world, issue);
    return mergePull(world, pull);
  }),
  "opens a fix of their own": onItem(openIssues, ({ repository }, issue) => {
    const path = pagesOf(repository).find((each) => pageIn(each) === pageIn(issue.title));
    if (!path) return false;
    const [{ fault, mended }, branch] = [FAULTS[labelOf(issue)], `mine/${repository.graph.commits.size}`];
    repository.setBranch(branch, repository.base);
    const head = repository.push({ [path]: repository.read(path)?.replace(fault, mended) ?? null }, branch);
    repository.open({ title: "Mine", body: `Fixes #${issue.number}`, labels: [] }, MAINTAINER, {
      kind: "pull",
      branch,
      head,
    });
  }),
  "closes a PR": onItem(openPulls(), closePull),
  "closes a fix": onItem(openPulls("fixer"), closePull),
  "reopens a PR": onItem(
    ({ repository }) => pullsOf(repository).filter(({ branch }) => !branch?.includes("/TODO/")),
    ({ repository, refusals }, { number }) => repository.reopen(number) && [refusals.delete(number)],
  ),
  "resolves a conflict": onItem(
    (world) => openPulls()(world).filter(({ number }) => world.repository.conflicts(number)),
    resolveConflict,
  ),
  "commits to our branch": ({ repository, random }) => {
    const branch = random.pick(repository.branches("ContentHawk/").filter((name) => !/ledger|kept/.test(name)));
    const name = `notes/${repository.graph.commits.size}.txt`;
    return branch && repository.push({ [name]: `${name}\n` }, branch) && branch;
  },
  "deletes our branch": (world) => {
    const { repository, random, refusals } = world;
    const branch = random.pick(repository.branches("ContentHawk/").filter((name) => !name.includes("/kept/")));
    const pull = repository.openPullOn(branch ?? "");
    if (!branch || (pull && !oneOf(world, [pull]))) return;
    repository.setBranch(branch, null);
    if (pull) refusals.set(pull.number, refusalTime(repository, pull));
    // With neither label nor branch, nothing leads to a PR. Its refusal need not be honoured, even if the name is reused.
    for (const { number, labels, branch: its } of pullsOf(repository))
      if (its === branch && labels.length === 0 && refusals.has(number)) refusals.set(number, 0);
    return branch;
  },

  "closes an issue": onItem(openIssues, (world, issue) => {
    excuseIssue(world, issue);
    world.repository.close(issue.number, world.random.pick(["completed", "not_planned", "duplicate"] as const));
  }),
  "reopens an issue": onItem(
    ({ repository }) => issuesOf(repository),
    ({ repository }, { number }) => repository.reopen(number),
  ),
  "deletes or transfers an issue": onItem(
    ({ repository }) => issuesOf(repository),
    (world, issue) => {
      excuseIssue(world, issue);
      world.repository.remove(issue.number);
    },
  ),
  "comments on an issue": onItem(openIssues, ({ repository }, { number }) =>
    repository.comment(number, "Keep the tone.", MAINTAINER),
  ),
  "takes needs-human off": onItem(
    (world) => openIssues(world).filter(({ labels }) => labels.includes("needs-human")),
    ({ repository }, issue) => repository.edit(issue.number, { labels: [labelOf(issue)] }),
  ),
  "switches automatic closing": ({ repository }) => {
    repository.closesIssues = !repository.closesIssues;
    return repository.closesIssues ? "on" : "off";
  },

  "deletes a page": onPage((_, path) => ({ [path]: null })),
  "moves a page": onPage((world, path, text) => {
    const { random, repository } = world;
    return { [path]: null, [`${random.pick(FOLDERS)}/p${pageIn(path)}-${repository.graph.commits.size}.md`]: text };
  }),
  "mends a page": onPage(({ random }, path, text) => {
    const { fault, mended } = random.pick(Object.values(FAULTS));
    return { [path]: text.replace(fault, mended) };
  }),
  "rewords a page": onPage((_, path, text) => ({ [path]: text.replace(/^(Sign in .*)\.$/m, "$1 now.") })),
  "adds a page": ({ repository, random }) => {
    const id = 100 + repository.graph.commits.size;
    return repository.push({ [`${random.pick(FOLDERS)}/p${id}.md`]: toyPage(id) }) && id;
  },

  "skips a row": onRow(withResult(SKIPPED_BY_HAND)),
  "resets a row": onRow(withResult("pending")),
  "removes a row": onRow(() => ""),
  "doubles a row": onRow((row) => `${row}\n${row}\n`),
  "edits a sentence": onSnapshot((world, label, text) => {
    const [field, choices] = world.random.pick(Object.entries(SENTENCES));
    const sentence = world.random.pick(choices);
    if (field === "Search Scope" && sentence) world.excuse(label, "*");
    return withSentence(text, field, sentence);
  }),
  "edits the scope": onSnapshot((_, __, text) => withSentence(text, "Search Scope", "all pages")),
  "edits the intent": onSnapshot((_, __, text) =>
    text.replace(/^(\| Intent .*(?:Entra ID|browsers))/m, "$1 as of today"),
  ),
  "breaks the table": onSnapshot((_, __, text) => text.replace("CheckResult", "Outcome")),
  "deletes a snapshot": (world) => {
    const label = world.random.pick([...world.campaigns.keys()]);
    const path = world.random.chance(0.3) && snapshotOf(world.repository, label);
    return path && world.campaigns.delete(label) && world.repository.push({ [path]: null }) && label;
  },

  "a stranger copies an item": onItem(
    ({ repository }) => repository.all(),
    ({ repository, random }, item) => {
      const path = random.pick(pagesOf(repository)) ?? "";
      const body = item.body.replace(/docs\/\w+\/[\w-]+\.md/g, path);
      const { number } = repository.open({ ...item, body }, STRANGER, { kind: item.kind });
      if (random.chance(0.5)) repository.close(number, "not_planned");
    },
  ),
  "a stranger asks for a retry": onItem(openIssues, ({ repository }, { number }) =>
    repository.comment(number, "/contenthawk retry", STRANGER),
  ),
};
