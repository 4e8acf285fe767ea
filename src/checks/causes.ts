import { groupBy } from "../core/collections.ts";
import { count, formatNumber, oneLine } from "../core/text.ts";
import type { Site } from "../site/site.ts";
import type { Finding } from "./finding.ts";
import { hasFix } from "./problems.ts";

/** Fewer findings than this are read at a glance. */
const MIN_FINDINGS = 10;
/** From this many findings on, a cause that accounts for most of them is pointed out. */
const SUSPICIOUS_COUNT = 100;

/** Findings that are one fact, such as all the links to one deleted page. */
export interface Cause {
  readonly cause: string;
  readonly findings: number;
  readonly pages: number;
  readonly fixable: number;
}

/** The causes that several findings share, the commonest first. */
export function sharedCauses(findings: readonly Finding[]): Cause[] {
  return [...groupBy(findings, ({ cause }) => cause ?? [])]
    .filter(([, group]) => group.length > 1)
    .map(([cause, group]) => ({
      cause,
      findings: group.length,
      pages: new Set(group.map(({ path }) => path)).size,
      fixable: group.filter(hasFix).length,
    }))
    .sort((a, b) => b.findings - a.findings);
}

export function describeCause({ cause, findings, pages, fixable }: Cause): string {
  const fixes = fixable === findings ? ", all fixable" : fixable > 0 ? `, ${formatNumber(fixable)} fixable` : "";
  return `${oneLine(cause)}: ${count(findings, "finding")} on ${count(pages, "page")}${fixes}`;
}

/** What a reader should know before going through the findings. */
export async function cautionsOn(findings: readonly Finding[], site: Site): Promise<string[]> {
  if (findings.length < MIN_FINDINGS) return [];
  const share = (amount: number): string => `${formatNumber(amount)} of the ${count(findings.length, "finding")}`;
  const cautions: string[] = [];

  const [top] = sharedCauses(findings);
  if (top && top.findings >= SUSPICIOUS_COUNT && top.findings * 2 >= findings.length) {
    const advice = "Check one of them on the built site first. It may work there in a way that ContentHawk cannot see.";
    cautions.push(`${share(top.findings)} have one cause: ${oneLine(top.cause)}. ${advice}`);
  }
  const isVersioned = await versionedPages(site);
  const versioned = findings.filter(({ path }) => isVersioned(path)).length;
  if (versioned * 2 > findings.length)
    cautions.push(
      `${share(versioned)} are in the copies of released versions. If those are frozen, leave them out with --exclude.`,
    );
  return cautions;
}

/** Tells the pages that are a released version's copy of the docs. */
export async function versionedPages(site: Site): Promise<(path: string) => boolean> {
  const { editions } = await (await import("../site/links/graph.ts")).linkGraph(site);
  return (path) => editions.of(path).version !== null;
}
