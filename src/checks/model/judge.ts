import { PageError } from "../../core/errors.ts";
import { clip, count, oneLine } from "../../core/text.ts";
import { isWaived, rulesFor } from "../../house-rules/match.ts";
import { requireModel } from "../../model/models.ts";
import type { Page } from "../../site/page.ts";
import type { Verdict } from "../finding.ts";
import type { Brief } from "./brief.ts";
import { evidenceIn } from "./evidence.ts";
import { type Excerpt, partText, withParts } from "./parts.ts";
import { houseRules, judgeInstructions, paragraphs } from "./prompts.ts";
import { askWithSearch } from "./research.ts";
import { VERDICT, type VerdictAnswer } from "./schemas.ts";

const SUMMARY_CHARACTERS = 120;

/** A page is clean only if all its parts are. They are asked one by one, to keep to the limit on calls in flight. */
export function judgePage(page: Page, brief: Brief): Promise<Verdict> {
  return withParts(page, async (parts) => {
    const verdicts: Verdict[] = [];
    for (const part of parts) verdicts.push(await judgePart(part, brief));
    const gravest =
      verdicts.find(({ kind }) => kind === "needs_action") ?? verdicts.find(({ kind }) => kind === "unsure");
    const { kind = "clean", summary = "" } = gravest ?? verdicts[0] ?? {};
    return { kind, summary, findings: verdicts.flatMap(({ findings }) => findings) };
  });
}

async function judgePart(part: Excerpt, brief: Brief): Promise<Verdict> {
  const { models, rules, log } = brief;
  const { path } = part.page;
  const { answer, sources } = await askWithSearch(requireModel(models.judge), models.search, {
    kind: "verdict",
    page: path,
    today: brief.today,
    instructions: judgeInstructions(brief.intent, brief.issuePreferences),
    prompt: paragraphs(houseRules(rulesFor(rules, path)), brief.background?.(path) ?? "", partText(part)),
    schema: VERDICT,
    verify: (draft) => requireEvidence(draft, part),
  });
  const summary = clip(oneLine(answer.summary), SUMMARY_CHARACTERS);
  if (answer.verdict === "clean") return { kind: "clean", summary, findings: [] };
  if (answer.verdict === "unsure") return { kind: "unsure", summary: summary || "No reason was given", findings: [] };

  const evidence = evidenceIn(part, answer.findings, sources);
  if (evidence.unfounded > 0)
    log.warn(
      `${path}: dropped ${count(evidence.unfounded, "finding")} whose quote is not in the page, or could be anywhere in it.`,
    );
  const findings = evidence.findings.filter((finding) => !isWaived(rules, finding));
  const [first] = findings;
  if (!first) return { kind: "clean", summary: "Only exempt or waived passages were found", findings };
  // The model's summary may be of a finding that was dropped.
  const isSummaryTrue = summary !== "" && findings.length === answer.findings.length;
  return {
    kind: "needs_action",
    summary: isSummaryTrue ? summary : clip(first.problem || summary, SUMMARY_CHARACTERS),
    findings,
  };
}

function requireEvidence({ verdict, findings: claims }: VerdictAnswer, part: Excerpt): void {
  if (verdict === "unsure") return;
  const { findings, unfounded } = evidenceIn(part, claims, new Set());
  if (verdict === "clean" && findings.length > 0) {
    throw new PageError("The model called the page clean, yet listed faults in it.");
  }
  if (verdict === "needs_action" && unfounded === claims.length) {
    throw new PageError("The model found fault with the page, but quoted nothing that shows where it is.");
  }
}
