import { visibleText } from "../../campaign/marker.ts";
import type { Audit } from "../../campaign/state.ts";
import { storedFindings } from "../../campaign/text/stored-findings.ts";
import { conversationOn, type Marked } from "../../campaign/trust.ts";
import type { Finding } from "../../checks/finding.ts";
import { withoutFix } from "../../checks/problems.ts";
import { reportOf } from "../../checks/report-of.ts";
import { PageError, UnreadablePage } from "../../core/errors.ts";
import { fingerprint } from "../../core/json.ts";
import type { Item, Tracker } from "../../forge/forge.ts";
import { SearchFailed } from "../../model/search/search.ts";
import type { Page } from "../../site/page.ts";
import type { AuditContext } from "../audit/audit-context.ts";

/** An issue to fix, with its page as it is now. */
export interface Job {
  readonly issue: Marked<Item>;
  readonly path: string;
  readonly page: Page;
  /** The path in its row. */
  readonly listedAs: string;
  readonly report: string;
  readonly findings: readonly Finding[];
}

export type Triage = (
  | { readonly kind: "fix"; readonly job: Job }
  | { readonly kind: "close" | "hand-over"; readonly reason: string }
  | { readonly kind: "leave" }
) & {
  /** The fingerprint of a page that was paid for and got no verdict. */
  readonly unanswered?: string;
};

const LEAVE: Triage = { kind: "leave" };

/** What an open issue calls for, now that its page may have moved, gone or changed. It writes nothing. */
export async function triage(
  tracker: Tracker,
  auditContext: AuditContext,
  audit: Audit,
  issue: Marked<Item>,
): Promise<Triage> {
  if (audit.standing === "merged") return { kind: "close", reason: `The fix in #${audit.pull} is merged.` };
  const fixable = audit.standing === "ready" || audit.standing === "in-review";
  const decision = await examine(auditContext, audit, issue, fixable);
  if (decision.kind !== "close") return fixable || decision.kind === "leave" ? decision : LEAVE;

  // A person who reopens an issue that we closed, or says why it is not done, knows better than a check.
  if (issue.reason !== "reopened") return decision;
  const { own, maintainers } = await conversationOn(tracker, issue);
  if (maintainers.length === 0 && !own.some(({ purpose }) => purpose === "closed")) return decision;
  return fixable
    ? { kind: "hand-over", reason: `A person reopened this, but there seems to be nothing to fix. ${decision.reason}` }
    : LEAVE;
}

async function examine(
  { site, auditor, locate }: AuditContext,
  audit: Audit,
  issue: Marked<Item>,
  fixable: boolean,
): Promise<Triage> {
  try {
    const path = await locate(audit.path, issue.marker);
    if (!path) return { kind: "close", reason: "The page is gone." };
    const page = site.page(path);
    const job = (findings: readonly Finding[], report = reportOf(findings)): Triage => ({
      kind: "fix",
      job: { issue, path, page, listedAs: audit.path, report, findings },
    });

    const { costly } = auditor.traits;
    const [{ page: judgedAs, unanswered }, current] = [issue.marker, fingerprint(page.text)];
    const { findings: stored, areWhole } = storedFindings(issue, path);
    // Whole findings make the same report as in a preview, whose answers then serve again.
    if (costly && judgedAs === current && stored.length > 0)
      return areWhole ? job(stored) : job(stored, visibleText(issue.body));
    if (costly && !fixable && (!judgedAs || judgedAs === current)) return LEAVE;

    // The fix has a few tries and then asks a person, so a page that never gets a verdict cannot stall here.
    const withoutVerdict = fixable ? job(stored.map(withoutFix), visibleText(issue.body)) : LEAVE;
    if (costly && unanswered === current) return withoutVerdict;
    const verdict = await auditor.judge(page).catch((error: unknown) => {
      if ((fixable || costly) && isUnusableReply(error)) return null;
      throw error;
    });
    if (!verdict) return costly ? { ...withoutVerdict, unanswered: current } : withoutVerdict;

    const { kind, summary, findings } = verdict;
    if (kind === "clean")
      return { kind: "close", reason: "The page was checked again, and no longer has this problem." };
    return kind === "unsure"
      ? { kind: "hand-over", reason: `The page was checked again, with no clear result: ${summary}` }
      : job(findings);
  } catch (error) {
    if (error instanceof UnreadablePage) return { kind: "hand-over", reason: error.message };
    throw error;
  }
}

function isUnusableReply(error: unknown): boolean {
  return error instanceof PageError && !(error instanceof UnreadablePage || error instanceof SearchFailed);
}
