import { byText } from "../core/collections.ts";
import type { Candidate } from "./candidate.ts";
import { moduleOf } from "./scope.ts";

const HIGH_STAKES =
  /\b(?:o?auth[nz2]?|authenticat\w*|authori[sz]\w*|billing|payments?|(?:multi)?tenan(?:ts?|cy)|route[ -]handlers?|routes?|security|secrets?|privacy|legal|licen[cs]\w*)\b/i;
const TRIVIAL_TAG = /^(?:trivia|trivial|typos?|nits?|cosmetic|whitespace|todo|local|temporary)$/;
const LEAST_CONFIDENCE = 0.5;

function isHighStakes({ title, tags, signature, evidence }: Candidate): boolean {
  return HIGH_STAKES.test([title, signature, ...tags, ...evidence.map(({ path }) => path)].join(" "));
}

function filesOf({ evidence }: Candidate): number {
  return new Set(evidence.map(({ path }) => path)).size;
}

/** Why a candidate is not worth a rule, or null. */
export function triviality(candidate: Candidate): string | null {
  if (candidate.confidence < LEAST_CONFIDENCE) return `its confidence is under ${LEAST_CONFIDENCE}`;
  const isLocal = candidate.origin === "file" && filesOf(candidate) === 1 && !isHighStakes(candidate);
  return isLocal && candidate.tags.some((tag) => TRIVIAL_TAG.test(tag)) ? "it is trivia of one file" : null;
}

/** Maintainers' own refusals, then high stakes, then the invariants of key modules, then the best attested. */
export function byStakes(candidates: readonly Candidate[], modules: readonly string[]): Candidate[] {
  const merits = (candidate: Candidate): number[] => [
    Number(candidate.origin === "decline"),
    Number(isHighStakes(candidate)),
    Number(candidate.kind === "INV" && candidate.evidence.some(({ path }) => moduleOf(path, modules))),
    candidate.confidence,
    filesOf(candidate),
  ];
  return candidates
    .map((candidate) => ({ candidate, merits: merits(candidate) }))
    .sort(
      (one, other) =>
        other.merits.map((merit, index) => merit - (one.merits[index] ?? 0)).find(Boolean) ??
        byText(one.candidate.title, other.candidate.title),
    )
    .map(({ candidate }) => candidate);
}
