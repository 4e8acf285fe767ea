import { inertText } from "../../base/inert.ts";
import { clip, dayOf } from "../../base/text.ts";
import { NEEDS_HUMAN_LABEL } from "../../campaign/names.ts";
import { missingLabels } from "../../campaign/propose.ts";
import { saveProgress } from "../../campaign/save-progress.ts";
import { type Audit, isOpen } from "../../campaign/state.ts";
import type { ExplainedFix } from "../../campaign/text/fix.ts";
import { conversationOn, ownComment } from "../../campaign/trust.ts";
import { applyEdits } from "../../content/edits.ts";
import { touchLastUpdated } from "../../content/front-matter-edit.ts";
import { parsePage } from "../../content/parse-page.ts";
import type { Fix } from "../../findings/finding.ts";
import type { Item } from "../../forge/forge.ts";
import { openAccounts } from "../support/accounts.ts";
import { type Desk, openDesk } from "../support/desk.ts";
import type { Turn } from "../support/run.ts";
import { closeWithComment } from "../support/tidy.ts";
import { openBench } from "./bench.ts";
import { type Job, triage } from "./triage.ts";

export interface Mended extends ExplainedFix {
  readonly text: string;
}

/** Pages are worked on side by side, and the tracker is then written to in row order. */
export interface Workshop {
  readonly desk: Desk;
  /** Closes or hands over the issues that need no fix, and returns the rest. */
  triage(audits: readonly Audit[]): Promise<Job[]>;
  /** Hands over the issues that cannot be fixed, and returns the verified fixes of the rest. */
  mend(jobs: readonly Job[]): Promise<Mended[]>;
  /** Whether any page has come to no result. */
  faltered(): boolean;
  close(): Promise<void>;
  /** Throws whatever cut the work short, or if no page that was tried came to anything. */
  assertWentWell(): void;
}

export async function openWorkshop(turn: Turn): Promise<Workshop> {
  const { context, campaign, tell } = turn;
  const { tracker } = context.forge;
  const desk = await openDesk(context, campaign);
  const accounts = openAccounts(context, campaign.label, campaign.ledger);
  const bench = openBench(context, desk.site.config.concurrency);
  let settled = 0;

  return {
    desk,
    async triage(audits) {
      const open = audits.flatMap((audit) => (audit.issue ? { audit, issue: audit.issue, path: audit.path } : []));
      const jobs: Job[] = [];
      const decided = await bench.each(open, ({ audit, issue }) => triage(tracker, desk, audit, issue));
      for (const [{ audit, issue }, decision] of decided) {
        if (decision.kind === "fix") jobs.push(decision.job);
        if (decision.kind === "hand-over") await handOver(turn, issue, decision.reason);
        if (decision.kind === "close") {
          await closeWithComment(tracker, issue, "completed", decision.reason);
          tell("closed", `${audit.path}: ${decision.reason}`, issue);
        }
        if (decision.kind === "close" || decision.kind === "hand-over") settled++;
      }
      return jobs;
    },

    async mend(jobs) {
      const mended: Mended[] = [];
      for (const [{ issue, path }, fix] of await bench.each(jobs, (job) => attempt(turn, desk, job))) {
        settled++;
        if (fix.kind === "needs_human") await handOver(turn, issue, fix.reason);
        else
          mended.push({
            issue: issue.number,
            path,
            closes: fix.complete,
            explanation: fix.explanation,
            text: fix.text,
          });
      }
      return mended;
    },

    async close() {
      const { moves } = desk;
      const open = new Set(campaign.audits.filter(isOpen).map(({ path }) => moves.get(path)?.path ?? path));
      for (const { path, result } of campaign.rows) if (result.kind === "pending") open.add(path);
      await accounts.settle((page) => page !== undefined && open.has(page));
      if (moves.size > 0) await saveProgress(context, campaign, { rows: moves });
    },
    faltered: bench.faltered,
    assertWentWell: () => bench.assertWentWell(settled),
  };
}

async function attempt({ context }: Turn, { auditor, site }: Desk, { issue, page, report }: Job): Promise<Fix> {
  const comments = auditor.usesModel ? (await conversationOn(context.forge.tracker, issue)).maintainers : [];
  const fix = await auditor.fix({ page, report, comments: comments.map(({ body }) => body) });
  if (fix.kind !== "edited") return fix;
  if (fix.text === page.text) return { kind: "needs_human", reason: "The fix changes nothing in the page." };
  if (!site.config.setLastUpdated) return fix;
  return {
    ...fix,
    text: applyEdits(fix.text, touchLastUpdated(parsePage(page.path, fix.text), site, dayOf(context.now()))),
  };
}

/** The label goes last: it is what stops the fixer from coming back, so it must never stand without its reason. */
async function handOver({ context: { forge }, tell }: Turn, issue: Item, reason: string): Promise<void> {
  const advice = "Mend the page or close the issue. For another try, say what to do and comment `/contenthawk retry`.";
  const body = ownComment("handed-over", `This needs a person. ${inertText(clip(reason, 2_000))}\n\n${advice}`);
  const { own, maintainers } = await conversationOn(forge.tracker, issue);
  const last = own.at(-1);
  if (last?.body !== body || maintainers.some(({ id }) => id > last.id))
    await forge.tracker.comment(issue.number, body);
  await forge.tracker.update(issue.number, { addLabels: missingLabels(issue, [NEEDS_HUMAN_LABEL]) });
  tell("handed-over", reason, issue);
}
