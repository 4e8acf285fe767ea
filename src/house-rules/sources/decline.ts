import { fingerprint } from "../../core/json.ts";
import { clip, oneLine } from "../../core/text.ts";
import type { Candidate } from "../candidate.ts";
import { keywords, meaningfulWords } from "../words.ts";

/** A maintainer turned down an issue, or the fix for it. */
export interface Decline {
  readonly what: "issue" | "fix";
  /** Of the issue, or of the fix's PR. */
  readonly number: number;
  readonly path: string;
  readonly findings: readonly { readonly line: number; readonly quote: string; readonly problem: string }[];
  readonly reason: string;
}

const COURTESY = new Set(
  meaningfulWords(`close closed closing decline declined declining fix no nope not now ok okay planned please pr issue
  skip skipped skipping sorry t thank thanks though anyway won wont wontfix needed`),
);
/** It explains the closing, and says nothing about how pages should read. */
const HOUSEKEEPING =
  /^\W*(?:(?:closing|closed)\W+(?:as\W+)?)?(?:(?:a )?dup(?:licate|e)?\b|superseded|replaced by|(?:already )?(?:fixed|done|handled) (?:in|by|already)|already (?:fixed|done)|not now|(?:maybe )?later\W*$|no time|stale\W*$)/i;
const COMMENT_CHARACTERS = 4000;

/** The first of some comments to give a reason, or "" if there is none that could be a rule. */
export function reasonAmong(comments: readonly string[]): string {
  const isCourtesy = (text: string): boolean => meaningfulWords(text).every((word) => COURTESY.has(word));
  const reason = comments.map(ownWords).find((text) => !isCourtesy(text)) ?? "";
  return HOUSEKEEPING.test(reason) ? "" : reason;
}

/** A comment without what it hides, what it quotes, and its commands. */
function ownWords(comment: string): string {
  const own = comment
    .slice(0, COMMENT_CHARACTERS)
    .replace(/<!--[\s\S]*?(?:-->|$)/g, "")
    .replace(/^On .{1,200} wrote:$[\s\S]*/m, "")
    .replace(/^[ \t]*>.*$/gm, "")
    .replace(/^[ \t]*\/contenthawk[ \t]+(?:skip\b[ \t:,.–—-]*|\w.*$)/gim, "");
  return oneLine(own);
}

/** A declined issue waives its findings. A declined fix waives nothing, as the finding may well be right. */
export function declineCandidate({ what, number, path, findings, reason }: Decline): Candidate {
  const problem = oneLine(findings[0]?.problem ?? "") || "what the declined issue reported";
  const quoted = [...new Set(findings.map(({ quote }) => oneLine(quote)).filter(Boolean))];
  const subject =
    quoted.length > 0
      ? quoted
          .slice(0, 2)
          .map((quote) => `“${clip(quote, 100)}”`)
          .join(" and ")
      : "this";
  const isIssue = what === "issue";
  return {
    kind: "DEC",
    origin: "decline",
    ids: [`${isIssue ? "issue" : "pull"}-${number}-${fingerprint(path, reason)}`],
    title: `${isIssue ? "Do not report" : "Heed the maintainers when fixing"}: ${problem}`,
    context: isIssue ? "A maintainer declined this finding." : "A maintainer closed a fix for this without merging it.",
    decision: isIssue
      ? `Leave ${subject} unchanged, and do not raise the same complaint again.`
      : `A change to ${subject}, or one like it, must answer the objection below. If it asks for no change, make none.`,
    why: reason,
    evidence: [{ path, line: findings[0]?.line ?? 1 }],
    governs: [],
    tags: [`declined-${what}`],
    signature: `declined-${what}::${fingerprint(...keywords(reason))}::${number}`,
    confidence: 1,
    waives: isIssue ? findings.map(({ quote, problem }) => ({ path, quote, problem })) : [],
  };
}
