import { headroom } from "../../campaign/next.ts";
import type { RowChange } from "../../campaign/save-progress.ts";
import { attemptsOf, failedAttempt, filedAs, skipped } from "../../campaign/snapshot/row.ts";
import type { Campaign } from "../../campaign/state.ts";
import { type Audited, auditIssue, unjudgedIssue } from "../../campaign/text/issue.ts";
import { clip, dayOf, oneLine } from "../../core/text.ts";
import { ownersOf } from "../../site/owners.ts";
import type { AuditContext } from "../audit/audit-context.ts";
import type { CampaignRun } from "../run/campaign-run.ts";
import { type Assessment, needsIssue } from "./assess.ts";

/** Turns assessments into changes to their rows, filing issues while there is room. Call it in row order. */
export function issueFiler(
  { context, builder, record }: CampaignRun,
  campaign: Campaign,
  auditContext: AuditContext,
): (assessment: Assessment) => Promise<RowChange> {
  const { forge, log, runId, signal } = context;
  const template = auditContext.template(campaign.working.issueTemplate);
  const checked = dayOf(context.now());
  let room = headroom(campaign);

  return async (assessment) => {
    const { row } = assessment;
    if (assessment.kind === "unrelated")
      return { path: assessment.page.path, checked, result: skipped("unrelated: it has none of the required words") };
    if (assessment.kind !== "judged") log.warn(`${row.path}: ${assessment.reason}`);
    if (assessment.kind === "unjudgeable") return { checked, result: skipped(noteOf(assessment.reason)) };

    const { page } = assessment;
    const { path } = page;
    if (assessment.kind === "postponed") return { path };
    if (!needsIssue(assessment)) {
      if (assessment.kind !== "judged")
        return { path, result: failedAttempt(attemptsOf(row) + 1, noteOf(assessment.reason)) };
      const { kind, summary } = assessment.verdict;
      return { path, checked, result: skipped(noteOf(summary ? `${kind}: ${summary}` : kind === "clean" ? "" : kind)) };
    }
    if (room === 0 || signal.aborted) return { path };

    const permalink = (line: number): string | null =>
      forge.code.permalink(campaign.repository.base.commit, path, line);
    const owners = campaign.working.assignOwners ? ownersOf(page, auditContext.site) : [];
    const audited: Audited = { campaign, page, owners, listedAs: row.path, runId, template, permalink };
    const issue = await forge.tracker.createIssue(
      assessment.kind === "judged"
        ? auditIssue(audited, assessment.verdict)
        : unjudgedIssue(audited, attemptsOf(row) + 1, assessment.reason),
    );
    room--;
    if (assessment.kind === "judged") {
      for (const { problem, severity } of assessment.verdict.findings)
        builder.findings.push({ path, problem, severity });
    }
    record(
      "filed",
      `${path}: ${assessment.kind === "judged" ? assessment.verdict.summary : "needs a person to look"}`,
      issue,
    );
    return { path, checked, result: filedAs(issue.number) };
  };
}

function noteOf(text: string): string {
  return clip(oneLine(text), 120);
}
