import { markedBody, visibleText } from "../../campaign/marker.ts";
import { saveProgress } from "../../campaign/save-progress.ts";
import { type Audit, isOpen } from "../../campaign/state.ts";
import { fileChanges } from "../../campaign/text/file-changes.ts";
import type { ExplainedFix } from "../../campaign/text/fix.ts";
import { conversationOn } from "../../campaign/trust.ts";
import { makeFix } from "../../checks/make-fix.ts";
import { PageError } from "../../core/errors.ts";
import { dayOf } from "../../core/text.ts";
import { BudgetSpent } from "../../model/errors.ts";
import { type AuditContext, openAuditContext } from "../audit/audit-context.ts";
import { pageLoop } from "../audit/map-pages.ts";
import type { CampaignRun } from "../run/campaign-run.ts";
import { closeWithComment } from "../run/tidy.ts";
import { holdToBudget } from "../usage/campaign-budget.ts";
import { usageWriter } from "../usage/usage-writer.ts";
import { handOver } from "./hand-over.ts";
import { type Job, triage } from "./triage.ts";

export interface ReadyFix extends ExplainedFix {
  readonly job: Job;
}

/** Pages are worked on side by side, and the tracker is then written to in row order. */
export interface PageFixer {
  readonly auditContext: AuditContext;
  /** Closes or hands over the issues that need no fix, and returns the rest. */
  triage(audits: readonly Audit[]): Promise<Job[]>;
  /** Hands over the issues that cannot be fixed, and returns the verified fixes of the rest. */
  fixPages(jobs: readonly Job[]): Promise<ReadyFix[]>;
  /** Whether any page has come to no result. */
  hasFailures(): boolean;
  close(): Promise<void>;
  /** Throws whatever cut the work short, or if no page that was tried came to anything. */
  assertWentWell(): void;
}

export async function openPageFixer(run: CampaignRun): Promise<PageFixer> {
  const { context, campaign, record } = run;
  const { tracker } = context.forge;
  const auditContext = await openAuditContext(context, campaign, campaign.audits.filter(isOpen));
  const usage = usageWriter(context, campaign.label, campaign.ledger);
  const loop = pageLoop(context, auditContext.site.config.concurrency);
  const release = holdToBudget(context.models, campaign.repository.config, campaign.ledger.usage.calls);
  let settled = 0;

  /** Every answer is in before the first write, so that a write which fails loses none that was paid for. */
  async function mapPages<Item extends { readonly path: string }, Result>(
    items: readonly Item[],
    work: (item: Item) => Promise<Result>,
  ): Promise<[Item, Result][]> {
    const results: [Item, Result][] = [];
    for await (const result of loop.mapPages(items, async (item): Promise<[Item, Result]> => [item, await work(item)]))
      results.push(result);
    return results;
  }

  return {
    auditContext,
    async triage(audits) {
      const open = audits.flatMap((audit) => (audit.issue ? { audit, issue: audit.issue, path: audit.path } : []));
      const jobs: Job[] = [];
      const decided = await mapPages(open, ({ audit, issue }) => triage(tracker, auditContext, audit, issue));
      for (const [{ audit, issue }, decision] of decided) {
        if (decision.kind === "fix") jobs.push(decision.job);
        if (decision.kind === "hand-over") await handOver(run, issue, decision.reason);
        if (decision.unanswered) {
          const marker = { ...issue.marker, unanswered: decision.unanswered };
          await tracker.update(issue.number, { body: markedBody(marker, visibleText(issue.body)) });
          record("updated", `${audit.path}: it got no verdict, and is not asked about again until it changes`, issue);
        }
        if (decision.kind === "close") {
          await closeWithComment(tracker, issue, "completed", decision.reason);
          record("closed", `${audit.path}: ${decision.reason}`, issue);
        }
        if (decision.kind === "close" || decision.kind === "hand-over") settled++;
      }
      return jobs;
    },

    async fixPages(jobs) {
      const fixes: ReadyFix[] = [];
      for (const [job, fix] of await mapPages(jobs, (each) => attempt(run, auditContext, each))) {
        settled++;
        if (fix.kind === "edited")
          fixes.push({
            ...fix,
            job,
            issue: job.issue.number,
            path: job.path,
            closes: fix.complete,
            changed: fileChanges(auditContext.site.files, fix.files),
          });
        else await handOver(run, job.issue, fix.reason);
      }
      return fixes;
    },

    async close() {
      release();
      const { moves } = auditContext;
      const open = new Set(campaign.audits.filter(isOpen).map(({ path }) => moves.get(path)?.path ?? path));
      for (const { path, result } of campaign.rows) if (result.kind === "pending") open.add(path);
      await usage.saveUsage((page) => page !== undefined && open.has(page));
      if (moves.size > 0) await saveProgress(context, campaign, { rows: moves });
    },
    hasFailures: () => loop.failed > 0 || loop.ending !== null,
    assertWentWell() {
      const allFailed = loop.failed > 0 && settled === 0;
      if (loop.ending && !(allFailed && loop.ending instanceof BudgetSpent)) throw loop.ending;
      if (allFailed) throw new PageError("No page that was tried could be worked on. The warnings say why.");
    },
  };
}

async function attempt(
  { context }: CampaignRun,
  { auditor, site }: AuditContext,
  { issue, page, report, findings }: Job,
): ReturnType<typeof makeFix> {
  const comments = auditor.traits.fixesByModel ? (await conversationOn(context.forge.tracker, issue)).maintainers : [];
  const request = { page, report, findings, comments: comments.map(({ body }) => body) };
  return makeFix(auditor, request, { site, today: dayOf(context.now()) });
}
