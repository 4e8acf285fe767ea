// Words a candidate as a rule, mending what can be mended without changing what it says.

import { unique } from "../core/collections.ts";
import { clip, oneLine } from "../core/text.ts";
import type { Candidate } from "./candidate.ts";
import { cleanText } from "./clean-text.ts";
import { BODY_CHARACTERS, DOC_TAG, middleHeading, TITLE_CHARACTERS } from "./quality.ts";
import type { Rule } from "./rule.ts";
import { sentencesOf } from "./words.ts";

const AS_TITLED = "The title states it in full.";
const HEADINGS_CHARACTERS = "## Context\n\n\n## Invariant\n\n\n## Why\n".length;
const CONTEXT_CHARACTERS = 180;
/** What the decision, which matters most, must leave for the reason. */
const LEAST_WHY_CHARACTERS = 120;
/** No more of a field is read, whatever its size. */
const FIELD_CHARACTERS = 4000;
const TAG_WITH_VALUE = new RegExp(
  `\\{${DOC_TAG.source}[^{}]*\\}|(?<=^|\\s)${DOC_TAG.source}\\b(?: \\{[^{}]*\\})?`,
  "g",
);
const EMPHASIS = /\*\*(\w[^*]*)\*\*|<(?:b|i|em|strong)>([^<>]+)<\/\w+>/g;
const DANGLING_WORDS = /(?:\s(?:a|an|and|as|at|by|for|from|if|in|is|not|of|on|or|than|that|the|to|when|with))+$/i;

export function composeRule(candidate: Candidate, scope: readonly string[]): Rule {
  const { kind, evidence, waives } = candidate;
  const title = tidyTitle(candidate.title);
  const tidy = (text: string): string => withoutTitle(tidyProse(text), title);
  const room = BODY_CHARACTERS - HEADINGS_CHARACTERS;
  const background = sentencesOf(tidy(candidate.context)).slice(0, 2).join(" ") || "No context was recorded.";
  const reason = tidy(candidate.why) || "No reason was recorded.";
  const context = shorten(background, CONTEXT_CHARACTERS);
  const decisionRoom = room - context.length - Math.min(reason.length, LEAST_WHY_CHARACTERS);
  const decision = shorten(tidy(candidate.decision) || AS_TITLED, decisionRoom);
  const why = shorten(reason, room - context.length - decision.length);
  return {
    kind,
    title,
    body: `## Context\n${context}\n\n## ${middleHeading(kind)}\n${decision}\n\n## Why\n${why}`,
    scope_globs: scope,
    evidence_files: unique(evidence.map(({ path, line }) => `${path}:${line}`)),
    topic_tags: candidate.tags,
    merged_from: candidate.ids,
    ...(waives.length > 0 && { waives }),
  };
}

/** The reverse of composing. A body that a person wrote in another form is all decision. */
export function sectionsOf({ body }: Rule): { context: string; decision: string; why: string } {
  const [, context = "", decision = body, why = ""] = body.split(/^## (?:Context|Decision|Invariant|Why)$/m);
  return { context: oneLine(context), decision: oneLine(decision).replace(AS_TITLED, ""), why: oneLine(why) };
}

function tidyProse(text: string): string {
  const line = oneLine(cleanText(text.slice(0, FIELD_CHARACTERS)).replace(/^#+ /gm, ""));
  // What is left of a tag is part of a name, such as a login, and loses only its sign.
  const untagged = line.replace(TAG_WITH_VALUE, "").replace(new RegExp(DOC_TAG, "g"), (tag) => tag.slice(1));
  return oneLine(untagged.replace(/\{\/\*|\*\/\}/g, "")).replace(/^[#\s]+(?=\D|$)/, "");
}

function tidyTitle(text: string): string {
  const whole = oneLine(
    tidyProse(text)
      .replace(EMPHASIS, "$1$2")
      .replace(/\.{3,}|…/g, " "),
  ).replace(/^(?:[-*•] |\d+[.)] )/, "");
  // A name in code or in camel case must keep its spelling, so it cannot come first.
  const opened = /^(?:[^\p{L}]|\p{Ll}+[\p{Lu}_])/u.test(whole) ? `Ensure ${whole}` : whole;
  const capital = opened.replace(/^./u, (first) => first.toUpperCase());
  return fitTitle(capital.replace(/[\s.,:;]+$/, "")).replace(/[\s.,:;]+$/, "");
}

/** Cuts at the end of a sentence or a clause if it can, and else between words. */
function fitTitle(title: string): string {
  if (title.length <= TITLE_CHARACTERS) return title;
  const head = title.slice(0, TITLE_CHARACTERS + 1);
  const clause = /^.{20,}?(?=[.;] | [—–(]| because | so that )/.exec(head) ?? /^.{40,}(?=, )/.exec(head);
  const words = /^.+(?= )/.exec(head)?.[0] ?? clip(head, TITLE_CHARACTERS).slice(0, -1);
  return (clause?.[0] ?? words).replace(DANGLING_WORDS, "");
}

/** A sentence that only repeats the title goes. In a longer one, "do so" stands for it. */
function withoutTitle(text: string, title: string): string {
  const repeat = new RegExp(`(?<!\\w)${title.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?!\\w)`, "gi");
  if (!title || text.search(repeat) < 0) return text;
  return sentencesOf(text)
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence.replace(repeat, "")))
    .map((sentence) => sentence.replace(repeat, (_, at: number) => (at === 0 ? "Do so" : "do so")))
    .join(" ");
}

function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const whole = sentencesOf(text.slice(0, length + 1)).slice(0, -1);
  return clip(whole.join(" ") || text, length);
}
