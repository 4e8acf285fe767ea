import { posix } from "node:path";
import type { Campaign } from "../../campaign/state.ts";
import { byText, groupBy, inBatches, uniqueBy } from "../../core/collections.ts";
import { ownersOf } from "../../site/owners.ts";
import type { Site } from "../../site/site.ts";
import type { Job } from "./triage.ts";

/** Bundles of the campaign's size that never mix its groups, in the order of their first rows. */
export function bundlesOf(
  jobs: readonly Job[],
  { working: { grouping, issuesPerPr }, rows }: Campaign,
  site: Site,
): Job[][] {
  const categories = new Map(
    grouping === "category" ? rows.map((row) => [row.path, row.categories.split(", ")[0]]) : [],
  );
  const groupOf: Record<typeof grouping, (job: Job) => string> = {
    none: () => "",
    folder: ({ path }) => posix.dirname(path),
    category: ({ listedAs }) => categories.get(listedAs) ?? "",
    owner: ({ page }) => ownersOf(page, site).sort(byText).join(),
  };

  const distinct = uniqueBy(jobs, (job) => job.path);
  const position = new Map(distinct.map((job, index) => [job, index]));
  const startOf = ([first]: readonly Job[]): number => (first && position.get(first)) ?? 0;
  return [...groupBy(distinct, groupOf[grouping]).values()]
    .flatMap((group) => inBatches(sameCausesTogether(group), issuesPerPr))
    .sort((a, b) => startOf(a) - startOf(b));
}

/** A reviewer checks one fact, such as where a deleted page's links now lead, once for a whole PR. */
function sameCausesTogether(jobs: readonly Job[]): Job[] {
  return [
    ...groupBy(jobs, ({ path, findings }) => findings?.find(({ cause }) => cause)?.cause ?? `\0${path}`).values(),
  ].flat();
}
