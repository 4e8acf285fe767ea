import { areaName } from "../../../campaign/coverage/areas.ts";
import { escapeCode, escapeText } from "../../../core/escape.ts";
import { count } from "../../../core/text.ts";
import { type Coverage, type Covered, readButUnaudited } from "../coverage.ts";
import { isAudited, type PageCoverage } from "../pages.ts";
import { listOrNone } from "./layout.ts";

/** Each line ends in its evidence. */
export function gapSections(coverage: Coverage): string[] {
  const { pages } = coverage;
  const lists = {
    "Concept Gaps": conceptGaps(coverage),
    "Corpus Gaps": corpusGaps(coverage),
    "File-Level Gaps": fileGaps(coverage),
    "Stale Pages": pages.filter(({ stale }) => stale).map((page) => `${escapeCode(page.path)} — ${lastAudit(page)}`),
    "Changed Since Their Audit": pages
      .filter(({ changed }) => changed !== null)
      .map((page) => `${escapeCode(page.path)} — committed ${page.changed}, ${lastAudit(page)}`),
    "Process Gaps": processGaps(coverage),
  };
  return Object.entries(lists).map(([heading, items]) => `### ${heading}\n\n${listOrNone(items)}`);
}

function isGap({ status }: Covered<object>): boolean {
  return status === "gap";
}

function lastAudit({ lastAudited, auditedBy }: PageCoverage): string {
  return `last audited ${lastAudited} by ${escapeCode(auditedBy.at(-1) ?? "")}`;
}

function conceptGaps({ topics }: Coverage): string[] {
  const gaps = topics
    .filter(isGap)
    .sort((a, b) => b.pages - a.pages)
    .map(({ name, kind, pages, paths: [example] }) => {
      const origin = kind === "dictionary" ? "in the dictionary" : `a ${kind}`;
      const evidence = example
        ? `on ${count(pages, "page")} such as ${escapeCode(example)}, none audited`
        : "on no page";
      return `${escapeText(name)} — ${origin}, ${evidence}`;
    });
  const hasDictionary = topics.some(({ kind }) => kind === "dictionary");
  return hasDictionary ? gaps : ["The dictionary is empty, so the only concepts are tags and categories", ...gaps];
}

function corpusGaps({ areas, indexes }: Coverage): string[] {
  return [
    ...areas
      .filter(isGap)
      .map((area) => `${escapeCode(areaName(area))} — holds ${count(area.pages, "page")}, none audited`),
    ...indexes
      .filter(isGap)
      .map(({ path, pages }) => `${escapeCode(path)} — lists ${count(pages, "page")}, none audited`),
  ];
}

/** A folder that was never visited is one gap above, not one for each page, unless agents read that page. */
function fileGaps(coverage: Coverage): string[] {
  const read = new Map(readButUnaudited(coverage).map((page) => [page.path, page]));
  const others = coverage.areas
    .filter((area) => !isGap(area))
    .flatMap(({ members }) => members.filter((page) => !isAudited(page) && !read.has(page.path)));
  return [...read.values(), ...others].map(({ path, queuedIn }) => {
    const evidence = queuedIn.length > 0 ? `pending in ${queuedIn.map(escapeCode).join(", ")}` : "never audited";
    const reads = read.get(path)?.reads;
    return `${escapeCode(path)} — ${evidence}${reads ? `, read ${count(reads, "time")} by agents` : ""}`;
  });
}

function processGaps({ stages, reports }: Coverage): string[] {
  return [
    ...stages
      .filter(({ idle }) => idle)
      .map(
        ({ stage, uses, lastUsed }) => `${stage} — ${uses === 0 ? "no run has left a trace" : `last used ${lastUsed}`}`,
      ),
    ...reports
      .filter(({ outdated }) => outdated)
      .map(({ path, lastActive }) => `${escapeCode(path)} — outdated (${lastActive})`),
  ];
}
