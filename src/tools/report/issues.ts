import { isOpen } from "../../campaign/state.ts";
import type { Marked } from "../../campaign/trust.ts";
import type { Log } from "../../core/log.ts";
import type { Item } from "../../forge/forge.ts";
import type { KnownCampaign } from "../coverage/campaign-records.ts";
import type { Gathered } from "../coverage/gathered.ts";
import { currentPath } from "../coverage/pages.ts";
import { OUTCOME_OF } from "./campaigns.ts";
import type { ReportIssue } from "./data.ts";
import { type Change, diffsOf } from "./diffs.ts";
import { findingsOf } from "./findings.ts";

/** A closed PR's last commit costs a request to learn. */
const MAX_HEAD_LOOKUPS = 200;

export async function reportIssues({ site, campaigns, observed, git }: Gathered, log: Log): Promise<ReportIssue[]> {
  if (!observed) return [];
  const filed = campaigns.flatMap((campaign) => {
    const fixes = latestFixes(campaign);
    return campaign.audits.map((audit) => ({ label: campaign.label, audit, fix: fixes.get(audit.number) }));
  });

  const headOf = headFinder(observed);
  const changes = new Map<object, Change>();
  const byUrgency = filed.toSorted(
    (a, b) => Number(isOpen(b.audit)) - Number(isOpen(a.audit)) || b.audit.number - a.audit.number,
  );
  for (const { audit, fix } of byUrgency) {
    // PRs of the original ContentHawk workflows name no commit, so they have no change to show.
    if (!fix?.pull.marker.head) continue;
    const commit = (await headOf(fix.pull)) ?? fix.pull.marker.head;
    const judgedAt = audit.issue?.marker.commit ?? null;
    const isFixersOwn = commit === fix.pull.marker.head;
    changes.set(audit, { pull: fix.pull.number, commit, isFixersOwn, path: fix.path, judgedAt });
  }
  const sources = { forge: observed.forge, base: observed.state.base.commit, git, log };
  const diffs = await diffsOf([...changes.values()], sources);

  return filed.flatMap(({ label, audit, fix }) => {
    const { number, path, standing, issue } = audit;
    if (!issue) return [];
    const change = changes.get(audit);
    const pull = fix && { number: fix.pull.number, url: fix.pull.url, hunks: (change && diffs.get(change)) ?? [] };
    const about = { number, url: issue.url, campaign: label, path: currentPath(site, path) };
    return [{ ...about, outcome: OUTCOME_OF[standing], ...findingsOf(issue), fix: pull ?? null }];
  });
}

/** Each issue's latest open or merged PR. */
function latestFixes({ pulls }: KnownCampaign): Map<number, { pull: Marked<Item>; path: string }> {
  const live = pulls.filter(({ state }) => state !== "closed");
  return new Map(live.flatMap((pull) => (pull.marker.fixes ?? []).map(({ issue, path }) => [issue, { pull, path }])));
}

/** A PR's last commit, which may be a reviewer's. */
function headFinder({
  forge,
  state,
}: NonNullable<Gathered["observed"]>): (pull: Marked<Item>) => Promise<string | undefined> {
  const heads = new Map(state.openPulls.map(({ number, head }) => [number, head]));
  const asked = new Set<string>();
  return async ({ number, marker: { branch } }) => {
    if (!heads.has(number) && branch && !asked.has(branch) && asked.size < MAX_HEAD_LOOKUPS) {
      asked.add(branch);
      for (const pull of await forge.tracker.pulls({ branch })) heads.set(pull.number, pull.head);
    }
    return heads.get(number);
  };
}
