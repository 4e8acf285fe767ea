import { groupBy } from "../../core/collections.ts";
import { clip, oneLine } from "../../core/text.ts";
import { isWaived, rulesFor } from "../../house-rules/match.ts";
import { TooLong } from "../../model/errors.ts";
import { requireModel } from "../../model/models.ts";
import { ignoredRanges } from "../../site/ignored.ts";
import type { Page } from "../../site/page.ts";
import { linePatch } from "../../site/patch.ts";
import type { FixRequest } from "../finding.ts";
import type { Brief } from "./brief.ts";
import { changedLines } from "./guards/changed-lines.ts";
import { reportedLines } from "./guards/reported-lines.ts";
import { visibleText } from "./parts.ts";
import { asData, houseRules, maintainersComments, paragraphs, secondLookInstructions } from "./prompts.ts";
import { askWithSearch } from "./research.ts";
import { VERDICT, type VerdictAnswer } from "./schemas.ts";

const CONTEXT_CHARACTERS = 160;
const LINE_CHARACTERS = 1_000;
const REPORT_CHARACTERS = 8_000;
const SOME_CHANGES = "These are only some of the changes. Pass over the faults that lie elsewhere.";

/** Why the judge does not accept a fix, or null. It sees the diff and not the fixer's explanation, which would sway it. */
export async function secondLook(request: FixRequest, mended: Page, brief: Brief): Promise<string | null> {
  const { page, comments } = request;
  const { models, rules } = brief;
  const { path } = page;
  const question = paragraphs(
    houseRules(rulesFor(rules, path)),
    brief.background?.(path) ?? "",
    asData("about", `Path: ${path}`),
    asData("report", clip(reportOf(request), REPORT_CHARACTERS)),
    maintainersComments(comments),
    linesLeft(request, mended),
  );

  async function ask(hunks: readonly string[], note = ""): Promise<VerdictAnswer[]> {
    try {
      const { answer } = await askWithSearch(requireModel(models.judge), models.search, {
        kind: "verdict",
        page: path,
        today: brief.today,
        instructions: secondLookInstructions(brief.intent),
        prompt: paragraphs(question, note, asData("diff", hunks.join("\n@@\n"))),
        schema: VERDICT,
      });
      return [answer];
    } catch (error) {
      if (!(error instanceof TooLong) || hunks.length < 2) throw error;
      const half = hunks.length >> 1;
      return [...(await ask(hunks.slice(0, half), SOME_CHANGES)), ...(await ask(hunks.slice(half), SOME_CHANGES))];
    }
  }

  const answers = await ask(await hunksOf(page, mended));
  return answers.map((answer) => objection(answer, path, brief)).find(Boolean) ?? null;
}

function objection({ verdict, summary, findings }: VerdictAnswer, path: string, { rules }: Brief): string | null {
  if (verdict === "unsure") return `the judge is then unsure of the page (${clip(oneLine(summary), 120)})`;
  const faults = findings
    .filter(({ quote, problem }) => !isWaived(rules, { path, quote, problem }))
    .slice(0, 5)
    .map(({ quote, problem }) => `"${clip(oneLine(quote), 160)}" (${clip(oneLine(problem), 200)})`);
  if (faults.length > 0) return `the judge still objects to ${faults.join(" and ")}`;
  return verdict === "clean" || findings.length > 0 ? null : `the judge objects (${clip(oneLine(summary), 120)})`;
}

/** Where the findings brought their replacements, the diff shows all that the rest of the report would. */
function reportOf({ report, findings = [] }: FixRequest): string {
  if (findings.length === 0 || !findings.every(({ edits }) => edits)) return report;
  const faults = Array.from(
    groupBy(findings, ({ problem }) => problem),
    ([problem, alike]) => [problem, ...alike.map(({ quote }) => `> ${clip(oneLine(quote), 160)}`)].join("\n"),
  );
  return paragraphs(...faults);
}

/** A diff cannot show a fault that the fix passed over. */
function linesLeft({ page, findings = [] }: FixRequest, mended: Page): string {
  const changes = changedLines(page.text, mended.text);
  const isChanged = (line: number): boolean =>
    changes.some(({ first, last, removed }) => removed.length > 0 && first <= line && line <= last);
  const quoted = findings.filter(({ quote }) => quote !== "");
  const text = page.text.split(/\r?\n/);
  const left = [...new Set(reportedLines(page, quoted).flatMap(({ lines }) => lines))]
    .filter((line) => !isChanged(line))
    .map((line) => clip(text[line - 1] ?? "", LINE_CHARACTERS));
  return left.length > 0 ? asData("unchanged", clip(left.join("\n"), REPORT_CHARACTERS)) : "";
}

async function hunksOf(before: Page, after: Page): Promise<string[]> {
  const shown = async (page: Page): Promise<string> =>
    visibleText({ page, start: 0, end: page.text.length, ignored: await ignoredRanges(page) });
  return linePatch(await shown(before), await shown(after)).hunks.map(({ lines }) =>
    lines.map((line) => (line.startsWith(" ") ? clip(line, CONTEXT_CHARACTERS) : line)).join("\n"),
  );
}
