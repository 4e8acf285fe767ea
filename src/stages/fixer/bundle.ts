import { posix } from "node:path";
import type { Campaign } from "../../campaign/state.ts";
import type { Job } from "./triage.ts";

/** Jobs in row order, in bundles of the campaign's size that never mix its groups. */
export function bundlesOf(jobs: readonly Job[], { working: { grouping, issuesPerPr }, rows }: Campaign): Job[][] {
  const categories = new Map(
    grouping === "category" ? rows.map((row) => [row.path, row.categories.split(", ")[0]]) : [],
  );
  const groupOf = ({ path, listedAs }: Job): string =>
    grouping === "folder" ? posix.dirname(path) : (categories.get(listedAs) ?? "");

  const bundles: Job[][] = [];
  const filling = new Map<string, Job[]>();
  for (const job of new Map(jobs.map((each) => [each.path, each])).values()) {
    const bundle = filling.get(groupOf(job));
    if (bundle && bundle.length < issuesPerPr) bundle.push(job);
    else {
      const fresh = [job];
      bundles.push(fresh);
      filling.set(groupOf(job), fresh);
    }
  }
  return bundles;
}
