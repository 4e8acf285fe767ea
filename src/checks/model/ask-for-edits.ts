import { clip } from "../../core/text.ts";
import { rulesFor } from "../../house-rules/match.ts";
import { requireModel } from "../../model/models.ts";
import { applyEdits } from "../../site/edits.ts";
import { parsePage } from "../../site/parse-page.ts";
import type { Site } from "../../site/site.ts";
import type { FixRequest } from "../finding.ts";
import type { Brief } from "./brief.ts";
import { damageDone } from "./guards/damage.ts";
import { type Excerpt, partText } from "./parts.ts";
import { type Pair, placeEdits, type Rejection } from "./place-edits.ts";
import { asData, fixerInstructions, houseRules, maintainersComments, paragraphs } from "./prompts.ts";
import { askWithSearch } from "./research.ts";
import { FIX, type FixAnswer } from "./schemas.ts";

const REPORT_CHARACTERS = 16_000;

/** An earlier try, and why it failed. */
export interface Setback extends Rejection {
  readonly edits: readonly Pair[];
}

export function askForEdits(
  part: Excerpt,
  { report, comments }: FixRequest,
  setbacks: readonly Setback[],
  { models, site, intent, rules, today, background }: Brief,
): Promise<{ answer: FixAnswer; sources: ReadonlySet<string> }> {
  const { path } = part.page;
  return askWithSearch(requireModel(models.fixer), models.search, {
    kind: "fix",
    page: path,
    today,
    instructions: fixerInstructions(intent),
    prompt: paragraphs(
      houseRules(rulesFor(rules, path)),
      background?.(path) ?? "",
      partText(part),
      asData("report", clip(report, REPORT_CHARACTERS)),
      maintainersComments(comments),
      ...setbacks.map(setbackText),
    ),
    schema: FIX,
    critique: (answer) => critique(answer, part, site),
  });
}

async function critique(answer: FixAnswer, part: Excerpt, site: Site): Promise<string | null> {
  if (answer.needs_human || answer.report_is_wrong || answer.edits.length === 0) return null;
  const { page } = part;
  const placed = placeEdits(part, answer.edits);
  const { reason, lines = "" } =
    "reason" in placed
      ? placed
      : { reason: await damageDone(page, parsePage(page.path, applyEdits(page.text, placed)), site) };
  return (
    reason &&
    paragraphs(`The edits were rejected because ${reason}. Give them all again, or set needs_human.`, nearest(lines))
  );
}

function setbackText({ edits, reason, lines = "" }: Setback): string {
  const tried = JSON.stringify(edits.map(({ find, replace }) => ({ find, replace })));
  return paragraphs(
    "These edits were tried before, and none was made. Give all the edits again, for the page as it is shown above.",
    asData("rejected", `${clip(tried, 4_000)}\nThey were rejected because ${reason}.`),
    nearest(lines),
  );
}

function nearest(lines: string): string {
  return lines && `The nearest real lines are:\n${asData("lines", lines)}`;
}
