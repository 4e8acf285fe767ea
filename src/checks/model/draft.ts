// The two ways to a page's edits: the replacements that came with its findings, or a question to the fixer.
import { unique } from "../../core/collections.ts";
import { clip, oneLine } from "../../core/text.ts";
import { lineAt } from "../../site/edits.ts";
import type { Edit } from "../../site/page.ts";
import type { Finding, Fix, FixRequest } from "../finding.ts";
import { askForEdits, type Setback } from "./ask-for-edits.ts";
import type { Brief } from "./brief.ts";
import { reportedLines } from "./guards/reported-lines.ts";
import { type Excerpt, withParts } from "./parts.ts";
import { placeEdits } from "./place-edits.ts";
import type { FixAnswer } from "./schemas.ts";

/** Edits that nothing has checked yet. */
export interface Draft {
  readonly edits: readonly Edit[];
  /** The same, as the fixer is shown them if they are rejected. */
  readonly pairs: Setback["edits"];
  readonly explanation: string;
  /** What their author went by, other than the page: the report, and addresses that search returned. */
  readonly grounds: readonly string[];
}

/** Null unless each finding has a replacement, and nobody has asked for something else: by a comment, or a fixer model. */
export function draftByJudge({ page, findings = [], comments }: FixRequest, { models }: Brief): Draft | null {
  const isWanted = comments.length === 0 && models.fixer === models.judge;
  if (!isWanted || findings.length === 0 || !findings.every(({ edits }) => edits?.length)) return null;
  const edits = findings.flatMap((finding) => finding.edits ?? []).sort((a, b) => a.start - b.start);
  if (edits.some(({ end }, index) => end > (edits[index + 1]?.start ?? page.text.length))) return null;
  const sentence = ({ suggestion }: Finding): string => suggestion.replace(/(?<![.!?])$/, ".");
  return {
    edits,
    pairs: edits.map(({ start, end, text }) => ({ find: page.text.slice(start, end), replace: text })),
    explanation: unique(findings.map(sentence)).join(" "),
    // Not the report: the judge wrote that together with these edits, so it cannot vouch for them.
    grounds: findings.flatMap(({ sources }) => sources),
  };
}

export function draftByFixer(
  request: FixRequest,
  setbacks: readonly Setback[],
  brief: Brief,
): Promise<Draft | Setback | Fix> {
  return withParts(request.page, async (parts) => {
    const answers: FixAnswer[] = [];
    const edits: Edit[] = [];
    const grounds = [request.report];
    const pairs = (): Setback["edits"] => answers.flatMap((answer) => answer.edits);
    for (const part of partsAtFault(parts, request)) {
      const { answer, sources } = await askForEdits(part, request, setbacks, brief);
      if (answer.report_is_wrong || answer.needs_human) return { kind: "needs_human", reason: refusalOf(answer) };
      answers.push(answer);
      const placed = placeEdits(part, answer.edits);
      if ("reason" in placed) return { ...placed, edits: pairs() };
      edits.push(...placed);
      grounds.push(...sources);
    }
    const explanations = answers.filter((answer) => answer.edits.length > 0).map(({ explanation }) => explanation);
    return { edits, pairs: pairs(), explanation: unique(explanations).join(" "), grounds };
  });
}

function partsAtFault(parts: readonly Excerpt[], { page, findings = [] }: FixRequest): readonly Excerpt[] {
  if (findings.some(({ forModel }) => forModel?.needsWholePage)) return parts;
  const lines = reportedLines(page, findings).flatMap((reported) => reported.lines);
  const faulty = parts.filter(({ start, end }) =>
    lines.some((line) => lineAt(page.text, start) <= line && line <= lineAt(page.text, end - 1)),
  );
  return faulty.length > 0 ? faulty : parts;
}

function refusalOf({ report_is_wrong, explanation }: FixAnswer): string {
  const reason = clip(oneLine(explanation), 600);
  if (!report_is_wrong) return reason || "The model says that this needs an editor.";
  return `The model that was asked for the fix says that this report is wrong. ${reason}`.trim();
}
