import { areaName, areasOf } from "../../campaign/coverage/areas.ts";
import type { Check, CheckEnvironment } from "../../checks/define.ts";
import type { Auditor, Finding } from "../../checks/finding.ts";
import { isExempt } from "../../checks/opt-outs.ts";
import { hasFix, withoutFix } from "../../checks/problems.ts";
import { CHECKS, recogniseCheck } from "../../checks/registry.ts";
import { groupBy } from "../../core/collections.ts";
import { ContentHawkError, Interrupted, PageError, UnreadablePage } from "../../core/errors.ts";
import type { Page } from "../../site/page.ts";
import { checkAuditorFor } from "../../stages/audit/auditor.ts";
import { pageLoop } from "../../stages/audit/map-pages.ts";

const MAX_EXAMPLES = 3;

/** What is wrong with a site, by every check that needs no input. */
export interface Health {
  readonly pages: number;
  /** Those that find faults come before those that only make suggestions, and then those with the most findings. */
  readonly checks: readonly CheckHealth[];
  /** Those with the most findings first. A folder without any is left out. */
  readonly folders: readonly FolderHealth[];
}

export interface CheckHealth {
  readonly id: string;
  readonly description: string;
  /** The sentence that finds these same findings. */
  readonly intent: string;
  readonly findings: number;
  readonly pages: number;
  /** How many of the findings need neither a person nor a model. */
  readonly fixable: number;
  readonly examples: readonly Finding[];
  /** How many findings each page has, for the pages that have any. */
  readonly byPage: ReadonlyMap<string, number>;
  readonly notChecked: readonly { readonly what: string; readonly count: number }[];
  /** Why it could not run. */
  readonly skipped?: string;
}

export interface FolderHealth {
  readonly path: string;
  readonly pages: number;
  /** How many of its pages have findings. */
  readonly affected: number;
  readonly findings: number;
}

interface Tally {
  add(page: Page): Promise<void>;
  result(): CheckHealth;
}

/** Reads each page once, for all checks. It asks no model and no server, and writes nothing. */
export async function checkHealth(environment: Omit<CheckEnvironment, "pages">): Promise<Health> {
  const { site, log } = environment;
  const { pages } = site;
  const tallies: Tally[] = [];
  for (const check of CHECKS.filter(needsNoInput)) tallies.push(await tallyOf(check, { ...environment, pages }));

  const loop = pageLoop(environment, 1);
  const checkPage = async ({ path }: { path: string }): Promise<void> => {
    const page = site.page(path);
    if (!isExempt(page)) for (const tally of tallies) await tally.add(page);
  };
  let done = 0;
  for await (const _ of loop.mapPages(
    pages.map((path) => ({ path })),
    checkPage,
  ))
    log.progress("Checking", ++done, pages.length);
  if (loop.ending) throw loop.ending;

  const checks = tallies
    .map((tally) => tally.result())
    .sort((a, b) => Number(isMinor(a)) - Number(isMinor(b)) || b.findings - a.findings);
  return { pages: pages.length, checks, folders: foldersOf(pages, checks) };
}

function isMinor({ examples }: CheckHealth): boolean {
  return examples.every(({ severity }) => severity === "suggestion");
}

function needsNoInput({ options, traits }: Check): boolean {
  return !traits?.onRequest && options.safeParse({}).success;
}

async function tallyOf(check: Check, environment: CheckEnvironment): Promise<Tally> {
  const { id, description, usage: intent = "" } = check;
  let auditor = await auditorOrReason(check, environment);
  const [byPage, unsure, examples] = [new Map<string, number>(), new Map<string, number>(), [] as Finding[]];
  let [findings, fixable] = [0, 0];
  const countUnsure = (reason: string): void => void unsure.set(reason, (unsure.get(reason) ?? 0) + 1);

  return {
    async add(page) {
      if (typeof auditor === "string") return;
      try {
        const { kind, summary, findings: found } = await auditor.judge(page);
        if (kind === "unsure") countUnsure(summary);
        const [first] = found;
        if (!first) return;
        byPage.set(page.path, found.length);
        findings += found.length;
        fixable += found.filter(hasFix).length;
        if (examples.length < MAX_EXAMPLES) examples.push(withoutFix(found.find(hasFix) ?? first));
      } catch (error) {
        if (error instanceof PageError) countUnsure(error instanceof UnreadablePage ? error.reason : error.message);
        else auditor = reasonOf(error);
      }
    },
    result() {
      const outcome = typeof auditor === "string" ? { skipped: auditor } : {};
      const unknown = [...unsure, ...((typeof auditor !== "string" && auditor.notChecked) || [])];
      const notChecked = unknown.map(([what, count]) => ({ what, count })).sort((a, b) => b.count - a.count);
      return {
        id,
        description,
        intent,
        findings,
        pages: byPage.size,
        fixable,
        examples,
        byPage,
        notChecked,
        ...outcome,
      };
    },
  };
}

async function auditorOrReason(
  { id, usage = "", traits }: Check,
  environment: CheckEnvironment,
): Promise<Auditor | string> {
  if (traits?.costly) return "It needs the network.";
  // Nobody asked for this check by name, so a remark such as that the site has no translations is noise.
  const log = { ...environment.log, info() {} };
  try {
    return await checkAuditorFor(recogniseCheck(usage) ?? { kind: id }, { ...environment, log });
  } catch (error) {
    return reasonOf(error);
  }
}

/** One check that cannot run stops no other. */
function reasonOf(error: unknown): string {
  if (error instanceof ContentHawkError && !(error instanceof Interrupted)) return error.message;
  throw error;
}

function foldersOf(pages: readonly string[], checks: readonly CheckHealth[]): FolderHealth[] {
  const byPage = groupBy(
    checks.flatMap((check) => [...check.byPage]),
    ([path]) => path,
  );
  return areasOf(pages)
    .map((area) => {
      const found = area.paths.map((path) => byPage.get(path) ?? []).filter((counts) => counts.length > 0);
      const findings = found.flat().reduce((sum, [, count]) => sum + count, 0);
      return { path: areaName(area), pages: area.paths.length, affected: found.length, findings };
    })
    .filter(({ findings }) => findings > 0)
    .sort((a, b) => b.findings - a.findings);
}

export function totalsOf({ checks }: Health): { findings: number; fixable: number; affected: number } {
  return {
    findings: checks.reduce((sum, { findings }) => sum + findings, 0),
    fixable: checks.reduce((sum, { fixable }) => sum + fixable, 0),
    affected: new Set(checks.flatMap(({ byPage }) => [...byPage.keys()])).size,
  };
}
