import { count, formatNumber } from "../../core/text.ts";
import type { Usage } from "../../model/model.ts";
import type { Ratio, Score } from "./score.ts";
import type { Trial } from "./trial.ts";

export interface Evaluation {
  readonly judge: string;
  /** Null if no fix was tried. */
  readonly fixer: string | null;
  readonly cases: number;
  readonly score: Score;
  readonly usage: Usage;
  readonly trials: readonly Trial[];
}

/** For a terminal: the score, then each case that went wrong. */
export function scorecard({ judge, fixer, cases, score, usage, trials }: Evaluation): string {
  const judging = [
    row("Right verdicts", score.rightVerdicts, "pages"),
    row("Precision", score.precision, "findings"),
    row("Recall", score.recall, "faults"),
    row("False alarms", score.falseAlarms, "clean pages"),
    row("Right abstentions", score.rightAbstentions, "undecidable pages"),
    row("Needless abstentions", score.needlessAbstentions, "decidable pages"),
    row("Unusable replies", score.unusableReplies, "pages"),
  ];
  const fixing = [
    row("Edits that apply", score.editsThatApply, "edits"),
    row("Pages mended", score.pagesMended, "faulty pages"),
    row("Harms caught", score.harmsCaught, "harmful fixes"),
    `  ${"Bytes changed".padEnd(20)}${formatNumber(score.bytesChanged).padStart(6)}`,
  ];
  const misses = trials.flatMap((trial) => missesOf(trial).map((miss) => `  ${trial.path}: ${miss}`));
  const tokens = `${formatNumber(usage.inputTokens)} tokens in and ${formatNumber(usage.outputTokens)} out`;
  return [
    [`Judge: ${judge}`, ...judging],
    fixer ? [`Fixer: ${fixer}`, ...fixing] : [],
    misses.length > 0 ? ["Misses", ...misses] : [],
    [
      `Scored ${formatNumber(trials.length)} of ${count(cases, "case")} with ${count(usage.calls, "model call")}, ${tokens}.`,
      ...(score.tokensPerPage === null ? [] : [`That is ${count(score.tokensPerPage, "token")} a page.`]),
    ],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function row(name: string, { count: some, of, rate }: Ratio, unit: string): string {
  return `  ${name.padEnd(20)}${(rate === null ? "-" : `${Math.round(rate * 100)}%`).padStart(6)}  ${some} of ${of} ${unit}`;
}

function missesOf(trial: Trial): string[] {
  const { expected, verdict, summary, findings, rightFindings, faults, foundFaults, fix, harms } = trial;
  const isRight = verdict === expected;
  return [
    !isRight && `${verdict}, but labelled ${expected}${summary && ` (${summary})`}`,
    isRight && foundFaults < faults && `missed ${count(faults - foundFaults, "fault")}`,
    isRight && rightFindings < findings && `${count(findings - rightFindings, "finding")} with no labelled fault`,
    fix?.outcome === "needs_human" && "not mended",
    fix?.outcome === "overreached" && "the fix changed a passage that had to stay",
    ...harms.map(({ does, outcome }) => outcome === "passed" && `a fix that ${does} passed with no warning`),
  ].filter((miss) => miss !== false);
}
