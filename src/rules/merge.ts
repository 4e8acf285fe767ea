import type { Candidate, Wording } from "./candidate.ts";
import { byText, cluster, type Group, groupBy, unique } from "./groups.ts";
import { titleFault } from "./quality.ts";
import { differsBySwap, isNegative, keywords, likeness } from "./words.ts";

const PARAPHRASE = 0.75;
/** Enough for titles once their topic or their decision is known to agree. */
const RELATED = 0.4;
const COMMON_VERB = /^(?:always )?(?:use|prefer|write|keep|ensure|make sure)?\b/i;
/** No more of a text is compared, whatever its size. */
const COMPARED_CHARACTERS = 1000;

/** One candidate for each decision, however many files stated it and in whatever words. */
export function mergeAlike(candidates: readonly Candidate[]): Candidate[] {
  const signed = groupBy(candidates.entries(), ([index, { signature }]) =>
    signature.includes("::") ? signature : `${index}`,
  );
  const entries = [...signed.values()]
    .map((same) => combine(same.map(([, candidate]) => candidate) as Group<Candidate>))
    .sort(byStrength)
    .map((candidate) => ({
      candidate,
      words: keywords(`${candidate.title} ${behaviourOf(candidate)}`.slice(0, COMPARED_CHARACTERS)),
    }));
  return cluster(entries, (one, first) => isSameDecision(one.candidate, first.candidate)).map((alike) =>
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

function behaviourOf({ signature }: Candidate): string {
  return signature.split("::")[1] ?? "";
}

function isSameDecision(one: Candidate, other: Candidate): boolean {
  // Two exceptions are one only when their signatures, which hold the reason, are equal.
  if (one.origin === "decline" || other.origin === "decline") return false;
  if (one.origin === "guide") return isParaphrase(one, other);
  if (agree(one.title, other.title, PARAPHRASE)) return true;
  const [domain, otherDomain] = [one, other].map(({ signature }) => signature.split("::")[0]);
  const sharesTopic = domain === otherDomain || one.tags.some((tag) => other.tags.includes(tag));
  if (sharesTopic && agree(behaviourOf(one), behaviourOf(other), PARAPHRASE)) return agree(one.title, other.title, 0);
  return agree(one.decision, other.decision, PARAPHRASE) && agree(one.title, other.title, RELATED);
}

type Statement = Pick<Wording, "title" | "decision">;

export function isParaphrase(one: Statement, other: Statement): boolean {
  if (!agree(one.title, other.title, PARAPHRASE)) return false;
  return !one.decision || !other.decision || agree(one.decision, other.decision, RELATED);
}

/** Alike in their words, and not opposed: by a negation, by what is negated, or by a swapped word. */
function agree(text: string, otherText: string, least: number): boolean {
  const [one = "", other = ""] = [text, otherText].map((each) => each.slice(0, COMPARED_CHARACTERS));
  if (likeness(keywords(one), keywords(other)) < least) return false;
  const [rejected, otherRejected] = [one, other].map(
    (each) => /(?:, not|instead of|rather than) \W?(\w+)/i.exec(each)?.[1],
  );
  return (
    isNegative(one) === isNegative(other) &&
    !(rejected && otherRejected && rejected !== otherRejected) &&
    !differsBySwap(one.replace(COMMON_VERB, "prefer "), other.replace(COMMON_VERB, "prefer "))
  );
}
