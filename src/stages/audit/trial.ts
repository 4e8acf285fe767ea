import { cautionsOn } from "../../checks/causes.ts";
import type { CheckEnvironment } from "../../checks/define.ts";
import type { Auditor, Finding } from "../../checks/finding.ts";
import { makeFix } from "../../checks/make-fix.ts";
import { reportOf } from "../../checks/report-of.ts";
import { Interrupted } from "../../core/errors.ts";
import { changeSet } from "../../site/change-set.ts";
import type { NewFile } from "../../site/changes.ts";
import { patchOf } from "../../site/patch.ts";
import { pageLoop } from "./map-pages.ts";

export interface Trial {
  /** How many pages got a verdict, and how many that were tried did not. */
  readonly judged: number;
  readonly failed: number;
  readonly findings: readonly Finding[];
  /** What to know before reading the findings. */
  readonly cautions: readonly string[];
  readonly notChecked: ReadonlyMap<string, number>;
  readonly patch: string;
  /** What a reviewer of the patch must know. */
  readonly notes: readonly string[];
}

/** Judges and fixes pages as a campaign would, and keeps the outcome in memory. */
export async function tryOn(auditor: Auditor, environment: CheckEnvironment, wantsFixes: boolean): Promise<Trial> {
  const { site, pages, log } = environment;
  const loop = pageLoop(environment, auditor.traits.concurrent ? site.config.concurrency : 1);
  const changes = changeSet(site.files);
  const found = new Map<string, readonly Finding[]>();
  const notes = new Set<string>();
  let judged = 0;

  async function work({ path }: { path: string }): Promise<[string, readonly NewFile[]]> {
    const page = site.page(path);
    const { kind, summary, findings } = await auditor.judge(page);
    log.progress("Judging", ++judged, pages.length);
    if (kind === "unsure") log.warn(`${path}: unsure: ${summary}`);
    if (findings.length > 0) found.set(path, findings);
    if (findings.length === 0 || !wantsFixes) return [path, []];

    const fix = await makeFix(auditor, { page, report: reportOf(findings), findings, comments: [] }, environment);
    if (fix.kind !== "edited") return [path, []];
    for (const risk of fix.risks) log.warn(`${path}: review closely: ${risk}`);
    for (const note of fix.notes) notes.add(note);
    return [path, fix.files];
  }

  for await (const [path, files] of loop.mapPages(
    pages.map((path) => ({ path })),
    work,
  )) {
    if (!changes.add(files))
      log.warn(`${path}: its fix overlaps another, and is not shown. A campaign makes it later.`);
  }
  if (loop.ending instanceof Interrupted) log.warn(loop.ending.message);
  else if (loop.ending) throw loop.ending;

  const findings = pages.flatMap((path) => found.get(path) ?? []);
  return {
    judged,
    failed: loop.failed,
    findings,
    cautions: await cautionsOn(findings, site),
    notChecked: auditor.notChecked ?? new Map(),
    patch: patchOf(site.files, changes.files()),
    notes: [...notes],
  };
}
