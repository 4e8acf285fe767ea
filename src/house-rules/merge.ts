import { byText, type Group, groupBy, unique } from "../core/collections.ts";
import type { Candidate, Wording } from "./candidate.ts";
import { cluster } from "./cluster.ts";
import { titleFault } from "./quality.ts";
import { differsBySwap, isNegative, keywords, likeness } from "./words.ts";

const PARAPHRASE = 0.75;
/** Enough for titles once their topic or their decision is known to agree. */
const RELATED = 0.4;
const SAME_COMPLAINT = 0.6;
const COMMON_VERB = /^(?:always )?(?:use|prefer|write|keep|ensure|make sure)?\b/i;
const REJECTED = /(?:, not|instead of|rather than) \W?(\w+)/i;
/** No more of a text is compared, whatever its size. */
const COMPARED_CHARACTERS = 1000;

interface Phrase {
  readonly text: string;
  readonly words: ReadonlySet<string>;
}

/** A candidate's words, split once for its many comparisons. */
interface Profile extends Readonly<Record<"title" | "decision" | "behaviour", Phrase>> {
  readonly candidate: Candidate;
  readonly domain: string;
  readonly words: ReadonlySet<string>;
}

/** One candidate for each decision, however many files stated it and in whatever words. */
export function mergeAlike(candidates: readonly Candidate[]): Candidate[] {
  const signed = groupBy(candidates.entries(), ([index, { signature }]) =>
    signature.includes("::") ? signature : `${index}`,
  );
  const profiles = [...signed.values()]
    .map((same) => combine(same.map(([, candidate]) => candidate) as Group<Candidate>))
    .sort(byStrength)
    .map(profileOf);
  return cluster(profiles, isSameDecision).map((alike) =>
    combine(alike.map(({ candidate }) => candidate) as Group<Candidate>),
  );
}

/** The strongest member gives the words, and all give their evidence. */
export function combine(members: Group<Candidate>): Candidate {
  if (members.length === 1) return members[0];
  const ranked = members.toSorted(byStrength) as Group<Candidate>;
  const all = <Value>(pick: (member: Candidate) => readonly Value[]): Value[] => unique(ranked.flatMap(pick));
  const waivers = groupBy(
    ranked.flatMap(({ waives }) => waives),
    (waiver) => JSON.stringify(waiver),
  );
  return {
    ...ranked[0],
    context: ranked.find(({ context }) => context)?.context ?? "",
    decision: ranked.find(({ decision }) => decision)?.decision ?? "",
    why: ranked.find(({ why }) => why)?.why ?? "",
    ids: all(({ ids }) => ids).sort(byText),
    evidence: all(({ evidence }) => evidence).sort(
      (one, other) => byText(one.path, other.path) || one.line - other.line,
    ),
    governs: all(({ governs }) => governs),
    tags: all(({ tags }) => tags),
    waives: [...waivers.values()].map(([waiver]) => waiver),
    // Independent witnesses: the chance that not all of them are wrong.
    confidence: 1 - ranked.reduce((doubt, { confidence }) => doubt * (1 - confidence), 1),
  };
}

function byStrength(one: Candidate, other: Candidate): number {
  const flaws = ({ title }: Candidate): number => Number(titleFault(title) !== null);
  return (
    flaws(one) - flaws(other) ||
    other.confidence - one.confidence ||
    other.title.length - one.title.length ||
    byText(`${one.title}${one.ids}`, `${other.title}${other.ids}`)
  );
}

function phraseOf(whole: string): Phrase {
  const text = whole.slice(0, COMPARED_CHARACTERS);
  return { text, words: keywords(text) };
}

function profileOf(candidate: Candidate): Profile {
  const [domain = "", governed = ""] = candidate.signature.split("::");
  const [title, behaviour] = [phraseOf(candidate.title), phraseOf(governed)];
  const words = new Set([...title.words, ...behaviour.words]);
  return { candidate, domain, title, behaviour, decision: phraseOf(candidate.decision), words };
}

function isSameDecision(one: Profile, other: Profile): boolean {
  const { origin, tags } = one.candidate;
  if (origin === "decline" || other.candidate.origin === "decline") return isSameRefusal(one, other);
  if (origin !== "file") return isParaphrase(one.candidate, other.candidate);
  if (agree(one.title, other.title, PARAPHRASE)) return true;
  const sharesTopic = one.domain === other.domain || tags.some((tag) => other.candidate.tags.includes(tag));
  if (sharesTopic && agree(one.behaviour, other.behaviour, PARAPHRASE)) return agree(one.title, other.title, 0);
  return agree(one.title, other.title, RELATED) && agree(one.decision, other.decision, PARAPHRASE);
}

/** One reason, which the signature holds, for one complaint, which a model words anew on every page. */
function isSameRefusal(one: Profile, other: Profile): boolean {
  const complaintOf = ({ title }: Profile): Phrase => phraseOf(title.text.replace(/^[^:]*: /, ""));
  return (
    one.domain === other.domain &&
    one.behaviour.text === other.behaviour.text &&
    agree(complaintOf(one), complaintOf(other), SAME_COMPLAINT)
  );
}

type Statement = Pick<Wording, "title" | "decision">;

export function isParaphrase(one: Statement, other: Statement): boolean {
  if (!agree(phraseOf(one.title), phraseOf(other.title), PARAPHRASE)) return false;
  return !one.decision || !other.decision || agree(phraseOf(one.decision), phraseOf(other.decision), RELATED);
}

/** Alike in their words, and not opposed: by a negation, by what is negated, or by a swapped word. */
function agree(one: Phrase, other: Phrase, least: number): boolean {
  if (likeness(one.words, other.words) < least) return false;
  const [rejected, otherRejected] = [one, other].map(({ text }) => REJECTED.exec(text)?.[1]);
  return (
    isNegative(one.text) === isNegative(other.text) &&
    !(rejected && otherRejected && rejected !== otherRejected) &&
    !differsBySwap(one.text.replace(COMMON_VERB, "prefer "), other.text.replace(COMMON_VERB, "prefer "))
  );
}
