import { clip } from "../../core/text.ts";
import { rulesFor } from "../../house-rules/match.ts";
import { requireModel } from "../../model/models.ts";
import type { FixRequest } from "../finding.ts";
import type { Brief } from "./brief.ts";
import { type Excerpt, partText } from "./parts.ts";
import type { Rejection } from "./place-edits.ts";
import { asData, fixerInstructions, houseRules, paragraphs } from "./prompts.ts";
import { askWithSearch } from "./research.ts";
import { FIX, type FixAnswer } from "./schemas.ts";

/** A long thread must not crowd out the page. The latest comments are kept. */
const COMMENTS = 20;
const COMMENT_CHARACTERS = 4_000;

/** An earlier try, and why it failed. */
export interface Setback extends Rejection {
  readonly edits: FixAnswer["edits"];
}

export async function askForEdits(
  part: Excerpt,
  { report, comments }: FixRequest,
  setbacks: readonly Setback[],
  { models, intent, rules, today, background }: Brief,
): Promise<FixAnswer> {
  const { path } = part.page;
  const { answer } = await askWithSearch(requireModel(models.fixer), models.search, {
    kind: "fix",
    page: path,
    today,
    instructions: fixerInstructions(intent),
    prompt: paragraphs(
      houseRules(rulesFor(rules, path)),
      background?.(path) ?? "",
      partText(part),
      asData("report", report),
      ...comments.slice(-COMMENTS).map((comment) => asData("maintainer-comment", clip(comment, COMMENT_CHARACTERS))),
      ...setbacks.map(setbackText),
    ),
    schema: FIX,
  });
  return answer;
}

function setbackText({ edits, reason, lines }: Setback): string {
  return paragraphs(
    "You tried before, and none of these edits was made. Give all the edits again, for the page as it is shown above.",
    asData("rejected", `${clip(JSON.stringify(edits), 6_000)}\nThey were rejected because ${reason}.`),
    lines ? `The nearest real lines are:\n${asData("lines", lines)}` : "",
  );
}
