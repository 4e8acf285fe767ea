// Takes from a style guide only what is plainly a rule: a short command about the text of a page.
import { fingerprint } from "../../core/json.ts";
import { type Candidate, slugOf, type Wording } from "../candidate.ts";
import { TITLE_CHARACTERS } from "../quality.ts";
import { keywords, sentencesOf, sharedCount } from "../words.ts";
import type { Passage, Topic } from "./passages.ts";

export interface Guide {
  readonly path: string;
  /** The glob of the pages that it speaks for. */
  readonly governs: string;
  readonly topics: readonly Topic[];
}

/** Verbs whose object is text. Others, such as "start", "ensure" and "think", are as often about the writer's work. */
const WRITING =
  'use(?! of)|write(?=.*(?: in | as | out | not | instead of |[`"“]))|spell|capitali[sz]e|lowercase|hyphenate|italici[sz]e|abbreviate|enclose|surround|wrap|format|limit|omit|put|place|include|address|refer to(?=.* as )';
const COMMAND = new RegExp(
  `^(?:(?:in|for(?! example| instance| other)|when)\\b[^,]{1,60}, )?(?:please )?(?:(?:always |only )?(?:${WRITING})|(?:never|do not|don['’]t) (?:${WRITING}|add|say|name|mention|link|start|end)|avoid|prefer) `,
  "i",
);
/** These words point at something outside the sentence. */
const REFERS_ELSEWHERE =
  /\b(?:it|them|they|this|these|those|such(?! as)|following|above|below|here|instead(?! of))\b|[:?]$/i;
const QUOTED = /`[^`]*`|["“][^"”]*["”]/g;
/** "Use cases" is a topic, and "Use a hyphen" does not say where. */
const TOO_SHORT = /^(?:use|write|format|include|place|put|address|limit|wrap)(?: (?:an?|the))? [\w-]+\W*$/i;
const GENERAL = keywords(
  "style guide guideline rule policy convention general other writing word language grammar punctuation tone voice formatting markdown best practice basic text",
);
const SUBJECT_WORDS = 4;
const CONDITION = /^(?:when|if|in|for)\b/i;
export const NO_REASON_GIVEN = "The style guide asks for it.";
const FIRM = /\b(?:must|always|never|do not|don['’]t)\b/i;
const REASON = /\b(?:because|so that|otherwise|easier|helps?|this (?:makes|keeps|avoids|ensures))\b/i;

export function isRule(sentence: string): boolean {
  return (
    sentence.replace(/\.$/, "").length <= TITLE_CHARACTERS &&
    COMMAND.test(sentence) &&
    // A title may hold no ellipsis, and would say something else without it.
    !/\.{3}|…/.test(sentence) &&
    !TOO_SHORT.test(sentence) &&
    !REFERS_ELSEWHERE.test(sentence.replace(QUOTED, "x"))
  );
}

export function hasRuleAsHeading({ heading, hasSubtopics }: Topic): boolean {
  return !hasSubtopics && isRule(heading.text);
}

/** A heading that is a rule takes its whole section. Under any other, each passage that opens with a rule is one. */
export function plainRules(guide: Guide, topic: Topic): Candidate[] {
  const { heading, passages } = topic;
  if (hasRuleAsHeading(topic))
    return [guideCandidate(guide, topic, heading, wordingOf(heading.text, heading, passages))];
  return passages.flatMap((passage) => {
    const title = titleOf(passage, heading.text);
    if (!title) return [];
    const details = passages.filter((other) => isUnder(other, passage));
    return [guideCandidate(guide, topic, passage, wordingOf(title, passage, details))];
  });
}

function isUnder({ lead }: Passage, other: Passage): boolean {
  return lead !== undefined && (lead === other || isUnder(lead, other));
}

/** A passage's first sentence, if that is a rule, with the subject or condition that it takes from above. */
function titleOf({ text, lead }: Passage, heading: string): string | null {
  const [sentence = ""] = sentencesOf(text);
  if (!isRule(sentence) || (lead && !isLabel(lead))) return null;
  const label = lead?.text.replace(/:$/, "") ?? "";
  const withSubject = (subject: string): string | null => {
    const title = `${sentence.replace(/\.$/, "")} (${subject})`;
    return title.length <= TITLE_CHARACTERS ? title : null;
  };
  if (CONDITION.test(label)) return withSubject(label);
  // "Limit depth to H3" needs its subject, and "Use sentence case in headings" has it.
  const subject = [label, heading].find(namesSubject);
  const lacksIt = subject !== undefined && sharedCount(keywords(subject), keywords(sentence)) === 0;
  return (lacksIt && withSubject(subject)) || sentence;
}

/** "Tables" does. "General guidelines" and a whole sentence do not. */
function namesSubject(text: string): boolean {
  return text.split(" ").length <= SUBJECT_WORDS && [...keywords(text)].some((word) => !GENERAL.has(word));
}

/** What stands under "Headings:" can be a rule. What stands under a rule, or any other sentence, only explains it. */
function isLabel({ text, lead }: Passage): boolean {
  return !/[.!]$/.test(text) && !isRule(text) && (!lead || isLabel(lead));
}

/** All that follows a rule's own sentence is its body: the exceptions, the reasons and the examples. */
function wordingOf(title: string, source: Passage, details: readonly Passage[]): Omit<Wording, "context"> {
  const sentences = [source, ...details].flatMap(({ text }) => sentencesOf(text)).slice(1);
  const whole = sentences.filter((sentence) => /[.!)]["”]?$/.test(sentence));
  const reasons = whole.filter((sentence) => REASON.test(sentence) && !COMMAND.test(sentence));
  const said = whole.filter((sentence) => !reasons.includes(sentence));
  const examples = [source, ...details].flatMap((passage) => passage.examples);
  return { title, decision: [...said, ...examples].join(" "), why: reasons.join(" ") };
}

/** The id follows the guide's words, not the rule's, so a refused rule stays refused however it is worded. */
export function guideCandidate(
  { path, governs }: Guide,
  { heading }: Topic,
  source: Passage,
  { title, decision, why, context }: Omit<Wording, "context"> & Partial<Wording>,
): Candidate {
  const place = heading.text && heading.text !== title ? `${path}, on “${heading.text}”` : path;
  return {
    kind: FIRM.test(`${title} ${decision}`) ? "INV" : "DEC",
    origin: "guide",
    ids: [`guide-${fingerprint(path, ...sentencesOf(source.text))}`],
    title,
    context: context ?? `From ${place}.`,
    decision,
    why: why || NO_REASON_GIVEN,
    evidence: [{ path, line: source.line }],
    governs: [governs],
    tags: [slugOf(heading.text) || "style"],
    signature: "",
    confidence: 0.9,
    waives: [],
  };
}
