import { PageError } from "../../core/errors.ts";
import { clip, oneLine } from "../../core/text.ts";
import { TooLong } from "../../model/errors.ts";
import { SearchFailed } from "../../model/search/search.ts";
import { applyEdits } from "../../site/edits.ts";
import type { Edit, Page } from "../../site/page.ts";
import { parsePage } from "../../site/parse-page.ts";
import type { Fix, FixRequest } from "../finding.ts";
import { askForEdits, type Setback } from "./ask-for-edits.ts";
import type { Brief } from "./brief.ts";
import { damageDone } from "./damage.ts";
import { judgePage, judgePart } from "./judge.ts";
import { type Excerpt, overlaps, withParts } from "./parts.ts";
import { placeEdits, type Rejection } from "./place-edits.ts";
import type { FixAnswer } from "./schemas.ts";

const TRIES = 3;
const EXPLANATION_CHARACTERS = 600;

/** Edits are taken whole or not at all. Rejected ones go back to the model with the reason, and then to a person. */
export async function fixPage(request: FixRequest, brief: Brief): Promise<Fix> {
  const setbacks: Setback[] = [];
  let trouble = "";
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      const outcome = await withParts(request.page, (parts) => tryFix(parts, request, setbacks, brief));
      if ("kind" in outcome) return outcome;
      setbacks.push(outcome);
      trouble = `Its last edits were rejected because ${outcome.reason}.`;
    } catch (error) {
      if (!(error instanceof PageError) || error instanceof SearchFailed) throw error;
      if (error instanceof TooLong) return needsHuman(`${error.message} Use a model with a larger context.`);
      // Nothing unusable is cached, so the next try pays only for the question that failed.
      trouble = error.message;
    }
  }
  return needsHuman(
    `The model did not mend the page in ${TRIES} tries. ${trouble} Edit the page yourself, or say in a comment what it should read.`,
  );
}

async function tryFix(
  parts: readonly Excerpt[],
  request: FixRequest,
  setbacks: readonly Setback[],
  brief: Brief,
): Promise<Fix | Setback> {
  const { page } = request;
  const answers: FixAnswer[] = [];
  const edits: Edit[] = [];
  const setback = (rejection: Rejection): Setback => ({
    ...rejection,
    edits: answers.flatMap((answer) => answer.edits),
  });

  for (const part of await partsAtFault(parts, brief)) {
    const answer = await askForEdits(part, request, setbacks, brief);
    if (answer.needs_human) return needsHuman(explanationOf([answer]) || "The model says that this needs an editor.");
    answers.push(answer);
    const placed = placeEdits(part, answer.edits);
    if ("reason" in placed) return setback(placed);
    if (placed.some((edit) => !overlaps(edit, part) || edits.some((other) => overlaps(other, edit)))) {
      return setback({ reason: "they reach outside the part of the page that was shown" });
    }
    edits.push(...placed);
  }
  const mended = parsePage(page.path, applyEdits(page.text, edits));
  const reason = (await damageDone(page, mended, brief.site)) ?? (await faultLeft(mended, brief));
  if (reason) return setback({ reason });
  const explanation = explanationOf(answers.filter((answer) => answer.edits.length > 0));
  return { kind: "edited", text: mended.text, explanation, complete: true };
}

/** The judge's answers show where a long page needs work. They are needed anyway, to judge the page once mended. */
async function partsAtFault(parts: readonly Excerpt[], brief: Brief): Promise<readonly Excerpt[]> {
  if (parts.length === 1) return parts;
  const faulty: Excerpt[] = [];
  for (const part of parts) if ((await judgePart(part, brief)).kind === "needs_action") faulty.push(part);
  return faulty.length > 0 ? faulty : parts;
}

/** The judge sees the mended page alone, as it would any other: told of the edits, it would tend to approve them. */
async function faultLeft(mended: Page, brief: Brief): Promise<string | null> {
  const { kind, summary, findings } = await judgePage(mended, brief);
  if (kind === "clean") return null;
  if (kind === "unsure") return `the judge is then unsure of the page (${summary})`;
  const faults = findings
    .slice(0, 5)
    .map(({ quote, problem }) => `"${clip(oneLine(quote), 160)}" (${clip(problem, 200)})`);
  return `the judge still objects to ${faults.join(" and ")}`;
}

function explanationOf(answers: readonly FixAnswer[]): string {
  return clip(oneLine([...new Set(answers.map(({ explanation }) => explanation))].join(" ")), EXPLANATION_CHARACTERS);
}

function needsHuman(reason: string): Fix {
  return { kind: "needs_human", reason };
}
