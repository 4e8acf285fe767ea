// What must hold between runs, and at the end.

import { next, type Step } from "../../src/campaign/next.ts";
import { observe } from "../../src/campaign/observe.ts";
import type { State } from "../../src/campaign/state.ts";
import { silentLog } from "../../src/core/log.ts";
import type { StageReport } from "../../src/stages/report.ts";
import { openMemoryForge } from "../support/memory-forge/forge.ts";
import { isOpen, issuesOf, labelOf, pageIn, pagesOf, peoplesCommits, pullsOf, rowsIn, snapshotOf } from "./facts.ts";
import { FAULTS } from "./site.ts";
import { insist, type World } from "./world.ts";
import { checkFixesApart, checkNothingOpen } from "./write-checks.ts";

export interface Look {
  state: State;
  steps: Step[];
}

export async function look({ repository, kind }: World): Promise<Look> {
  const state = await observe({ forge: openMemoryForge(repository, { kind }), log: silentLog });
  return { state, steps: next(state) };
}

export async function checkAfterCleanRun(world: World, report: StageReport): Promise<Look> {
  const { repository } = world;
  const { state, steps } = await look(world);
  const [told, truth] = [report.next, steps].map((each) => JSON.stringify(each));
  insist(told === truth, "a report says what is next", `${told} is not ${truth}`);

  const served = new Set(report.deeds.map(({ label }) => label));
  for (const { label, ledger, audits } of state.campaigns) {
    if (ledger.paused || !served.has(label)) continue;
    const pages = issuesOf(repository, label).flatMap((issue) => (isOpen(issue) ? pageIn(issue.title) : []));
    insist(new Set(pages).size === pages.length, "no page has two live issues", `${label}: ${pages}`);
    if (report.stage === "snapshot-done" && repository.openPullOn(`ContentHawk/DONE/${label}`))
      checkNothingOpen(world, label);
    const invented = audits.find(({ standing, pull }) => standing === "refused" && !world.refusals.has(pull ?? 0));
    insist(!invented || world.raced, "only a person refuses a fix", `#${invented?.pull}`);
  }
  return { state, steps };
}

/** When no stage is due. */
export function checkAtRest(world: World, { state, steps }: Look): void {
  const { repository } = world;
  const idle = steps.find(({ waits }) => waits.length === 0);
  insist(!idle, "whatever is not due waits for someone", idle?.label);

  const active = state.campaigns.flatMap(({ label, ledger }) => (ledger.paused ? [] : label));
  const fixes = pullsOf(repository, "fixer").filter((pull) => isOpen(pull) && active.includes(labelOf(pull)));
  const untouched = fixes.filter(({ head = "" }) => peoplesCommits(repository, head).length === 0);
  for (const pull of untouched) checkFixesApart(world, pull, fixes);
}

export function checkTheEnd(world: World): void {
  const { repository } = world;
  for (const label of world.campaigns.keys()) {
    const path = snapshotOf(repository, label, "DONE");
    const catalog = pullsOf(repository, `TODO/${label}`).find(({ state }) => state === "merged")?.head;
    if (!catalog) continue;
    insist(path, "every campaign ends", `${label} is not in DONE/`);
    const rows = rowsIn(repository.read(path));
    const listed = rowsIn(repository.read(snapshotOf(repository, label, "TODO", catalog) as string, catalog));

    for (const page of listed.map(pageIn).filter((each) => !world.isExcused(label, each))) {
      const row = rows.find((each) => pageIn(each) === page);
      insist(row, "no row is lost", `${label}: page ${page}`);
      const text = repository.read(pagesOf(repository).find((each) => pageIn(each) === page) ?? "") ?? "";
      const isUnsure = label === "modernise" && text.includes("Doubtful");
      insist(isUnsure || !text.includes(FAULTS[label].fault), "every page is mended, unless a person says no", row);
    }
    // One that is open and says "Withdrawn" was reopened by a person.
    const left = pullsOf(repository).find(
      (pull) =>
        isOpen(pull) &&
        labelOf(pull) === label &&
        !/fixer|TODO/.test(pull.branch) &&
        !pull.body.includes("**Withdrawn:**"),
    );
    insist(!left, "a finished campaign leaves no bookkeeping open", `#${left?.number}`);
    insist(!repository.tip(`ContentHawk/ledger/${label}`), "a finished campaign is cleaned up", label);
  }
}
