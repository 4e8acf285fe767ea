import { shortCoverage } from "../../campaign/coverage/short-form.ts";
import { readSnapshot, snapshotText } from "../../campaign/snapshot/read.ts";
import { type Row, wasJudged } from "../../campaign/snapshot/row.ts";
import type { State } from "../../campaign/state.ts";
import { InputError } from "../../core/errors.ts";
import { dayOf } from "../../core/text.ts";
import { isPagePath } from "../../site/open-site.ts";
import type { StageContext } from "../context.ts";

/** Each older snapshot costs a request where there is no checkout. */
const MAX_SNAPSHOTS = 50;

/** How much of the site the campaigns so far have audited, from paths alone. */
export async function coverageNote(
  { forge: { code }, now }: StageContext,
  { base, config, campaigns, snapshotPaths }: State,
): Promise<string> {
  const rowsAt = async (path: string): Promise<readonly Row[]> => {
    try {
      return readSnapshot(snapshotText((await code.readFile(base.commit, path)) ?? Buffer.alloc(0), path), path).rows;
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  };
  const tables = campaigns.map(({ rows }) => rows);
  for (const path of snapshotPaths.slice(-MAX_SNAPSHOTS)) {
    if (!campaigns.some((campaign) => campaign.path === path)) tables.push(await rowsAt(path));
  }

  const audits = tables
    .flat()
    .filter(wasJudged)
    .map(({ path, checked }) => ({ path, day: /^\d{4}-\d\d-\d\d$/.test(checked) ? checked : null }));
  const pages = (await code.listFiles(base.commit, "")).filter((path) => isPagePath(path, config));
  return shortCoverage(pages, audits, { today: dayOf(now()), staleAfterDays: config.staleAfterDays });
}
