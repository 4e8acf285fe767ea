import type { FrontMatterRole } from "../../config/config.ts";
import { UnreadablePage } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { textsIn } from "../../plan/fields.ts";
import { qualityOf } from "../../plan/quality.ts";
import { relevanceTo } from "../../plan/relevance.ts";
import { findField } from "../../site/keys.ts";
import type { Page, PageFacts } from "../../site/page.ts";
import type { Site } from "../../site/site.ts";

interface ScanRequest {
  readonly task: string;
  readonly threshold: number;
}

export interface Entry {
  readonly file: string;
  readonly component: string | null;
  readonly tags: readonly string[];
}

interface Scored extends Entry {
  readonly quality: number;
  readonly quality_grade: string | null;
}

export interface Passed extends Scored {
  readonly relevance: number;
  readonly priority: string | null;
  readonly summary: string | null;
}

/** The names are those of the JSON that is printed. */
export interface Scan {
  readonly task: string;
  readonly quality_threshold: number;
  readonly timestamp: string;
  readonly total_scanned: number;
  /** Most relevant first. */
  readonly pass: Passed[];
  readonly fail: (Scored & { readonly reason: string })[];
  readonly no_quality: (Entry & { readonly reason: string })[];
  /** The file names of the pages that pass. A component with none is still listed. */
  readonly by_component: Readonly<Record<string, string[]>>;
}

const NOT_READ = "Not read: ";

export function wasRead({ reason }: Scan["no_quality"][number]): boolean {
  return !reason.startsWith(NOT_READ);
}

/** Two places at least, and more where rounding would hide which side of a threshold it is on. */
export function decimal(score: number): string {
  return Number(score.toFixed(2)) === score ? score.toFixed(2) : String(Number(score.toFixed(6)));
}

function byComponent(all: readonly Entry[], pass: readonly Entry[]): Record<string, string[]> {
  const nameOf = ({ component }: Entry): string => component ?? "unspecified";
  const files = new Map(
    all
      .map(nameOf)
      .sort()
      .map((name): [string, string[]] => [name, []]),
  );
  for (const entry of pass) files.get(nameOf(entry))?.push(entry.file.slice(entry.file.lastIndexOf("/") + 1));
  return Object.fromEntries(files);
}

function opensWithoutClosing({ text, frontMatter }: Page): boolean {
  return !frontMatter && /^\ufeff?(?:---|\+\+\+)\s+[\w-]+ ?[:=]/.test(text);
}

function factsOrReason(site: Site, path: string, log: Log): PageFacts | string {
  try {
    const facts = site.facts(path);
    const isUnclosed = Object.keys(facts.data).length === 0 && opensWithoutClosing(site.page(path));
    return isUnclosed ? `${NOT_READ}its front matter has no closing fence` : facts;
  } catch (error) {
    if (!(error instanceof UnreadablePage)) throw error;
    log.warn(error.message);
    return `${NOT_READ}${error.reason}`;
  }
}

/** Sorts a site's pages by their front matter alone. Each lands in exactly one list. */
export function scanPages(site: Site, request: ScanRequest, options: { now: Date; log: Log }): Scan {
  const { task, threshold } = request;
  const relevance = relevanceTo(task, site.config);
  const lists: Pick<Scan, "pass" | "fail" | "no_quality"> = { pass: [], fail: [], no_quality: [] };
  for (const file of site.pages) {
    const facts = factsOrReason(site, file, options.log);
    if (typeof facts === "string") {
      lists.no_quality.push({ file, component: null, reason: facts, tags: [] });
      continue;
    }
    const text = (role: FrontMatterRole): string | null =>
      textsIn(findField(facts.data, role, site.config)?.value)[0] ?? null;
    const { score, unusable } = qualityOf(facts.data, site.config);
    const entry = { file, component: text("component"), tags: facts.tags };
    if (score === null) {
      const keys = [...site.config.keys.quality, "estimated_quality", "quality_score"].join(" or ");
      const reason = unusable ? `Not a score from 0 to 1 (${unusable})` : `Missing quality metadata (needs ${keys})`;
      lists.no_quality.push({ ...entry, reason });
      continue;
    }
    const scored = { ...entry, quality: score, quality_grade: text("grade") };
    if (score < threshold) lists.fail.push({ ...scored, reason: `Below threshold ${decimal(threshold)}` });
    else
      lists.pass.push({ ...scored, relevance: relevance(facts), priority: text("priority"), summary: facts.summary });
  }
  lists.pass.sort((a, b) => b.relevance - a.relevance || b.quality - a.quality);
  return {
    task,
    quality_threshold: threshold,
    timestamp: options.now.toISOString().replace(/\.\d+/, ""),
    total_scanned: site.pages.length,
    ...lists,
    by_component: byComponent(Object.values(lists).flat(), lists.pass),
  };
}
