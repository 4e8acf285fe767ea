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
  "style guide guideline rule policy convention general other writing word language grammar punctuation tone voice formatting markdown",
);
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
  const candidate = (source: Passage, title: string, rest: readonly string[], examples: readonly string[]) => {
    const reasons = rest.filter((sentence) => REASON.test(sentence) && !COMMAND.test(sentence));
    const said = rest.filter((sentence) => !reasons.includes(sentence) && !sentence.endsWith(":"));
    const wording = { title, decision: [...said, ...examples].join(" "), why: reasons.join(" ") };
    return guideCandidate(guide, topic, source, wording);
  };
  const { heading, passages } = topic;
  if (hasRuleAsHeading(topic)) {
    const rest = passages.flatMap(({ text }) => sentencesOf(text)).filter((sentence) => /[.!:]["”]?$/.test(sentence));
    const examples = [heading, ...passages].flatMap((passage) => passage.examples);
    return [candidate(heading, heading.text, rest, examples)];
  }
  return passages.flatMap((passage) => {
    const [first = "", ...rest] = sentencesOf(passage.text);
    return isRule(first) ? [candidate(passage, withSubject(first, heading.text), rest, passage.examples)] : [];
  });
}

/** "Limit depth to H3" needs the subject that its heading gave it. */
function withSubject(sentence: string, heading: string): string {
  const subject = new Set([...keywords(heading)].filter((word) => !GENERAL.has(word)));
  const titled = `${sentence.replace(/\.$/, "")} (${heading})`;
  const isImplied = subject.size > 0 && sharedCount(subject, keywords(sentence)) === 0;
  return isImplied && titled.length <= TITLE_CHARACTERS ? titled : sentence;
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
    why: why || "The style guide asks for it.",
    evidence: [{ path, line: source.line }],
    governs: [governs],
    tags: [slugOf(heading.text) || "style"],
    signature: "",
    confidence: 0.9,
    waives: [],
  };
}
