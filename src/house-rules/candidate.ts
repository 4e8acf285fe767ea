import type { Log } from "../core/log.ts";
import { type Fields, readJsonLines, textOf, textsOf } from "./json-lines.ts";
import type { RuleKind, Waiver } from "./rule.ts";

export interface Wording {
  readonly title: string;
  readonly context: string;
  /** Empty if the title says it all. */
  readonly decision: string;
  readonly why: string;
}

export interface Evidence {
  readonly path: string;
  readonly line: number;
}

/** A rule in the making. Merging candidates gives a candidate. */
export interface Candidate extends Wording {
  readonly kind: RuleKind;
  readonly origin: "file" | "guide" | "record" | "decline";
  readonly ids: readonly string[];
  readonly evidence: readonly Evidence[];
  /** The globs that a guide governs. Without any, the scope follows from the evidence. */
  readonly governs: readonly string[];
  readonly tags: readonly string[];
  /** `domain::behaviour::scope`, or empty. */
  readonly signature: string;
  /** From 0 to 1. */
  readonly confidence: number;
  readonly waives: readonly Waiver[];
}

const UNSTATED_CONFIDENCE = 0.5;

export function slugOf(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-");
}

/** A line that is no candidate is a warning, and stops no other. */
export function readCandidates(bytes: Uint8Array, file: string, log: Log): Candidate[] {
  return readJsonLines(bytes, file).flatMap(({ place, fields }) => {
    const fault = fields ? faultOf(fields) : "it is not a JSON object";
    if (fault) log.warn(`${file}, ${place}, is left out: ${fault}.`);
    return fields && !fault ? [candidateOf(fields)] : [];
  });
}

function faultOf(fields: Fields): string | null {
  if (!/^(DEC|INV)$/i.test(textOf(fields.kind))) return 'its "kind" is neither "DEC" nor "INV"';
  if (!textOf(fields.imperative_title) && !textOf(fields.decision_or_invariant)) {
    return 'it has neither an "imperative_title" nor a "decision_or_invariant"';
  }
  const confidence = confidenceOf(fields.confidence);
  return confidence >= 0 && confidence <= 1 ? null : 'its "confidence" is not a number from 0 to 1';
}

function confidenceOf(value: unknown): number {
  if (value === undefined || value === null || value === "") return UNSTATED_CONFIDENCE;
  return typeof value === "number" ? value : Number(textOf(value).replace(",", ".") || Number.NaN);
}

function candidateOf(fields: Fields): Candidate {
  return {
    kind: textOf(fields.kind).toUpperCase() === "INV" ? "INV" : "DEC",
    origin: "file",
    ids: textsOf(fields.evidence_comment_ids),
    title: textOf(fields.imperative_title) || textOf(fields.decision_or_invariant),
    context: textOf(fields.context),
    decision: textOf(fields.decision_or_invariant),
    why: textOf(fields.why),
    evidence: textsOf(fields.evidence_files).map(evidenceOf),
    governs: [],
    tags: textsOf(fields.topic_tags).map(slugOf).filter(Boolean),
    signature: textOf(fields.signature).split("::").map(slugOf).join("::"),
    confidence: confidenceOf(fields.confidence),
    waives: [],
  };
}

/** `a.md`, `a.md:3`, `a.md:3-9`, `a.md:3:14` or `a.md#L3`. A range is cited by its first line. */
function evidenceOf(citation: string): Evidence {
  const lines = /(?::L?|#L)(\d{1,9})(?:[-–:,] ?L?\d{1,9}){0,9}$/.exec(citation);
  const path = citation.slice(0, lines?.index).replaceAll("\\", "/").replace(/^\.\//, "");
  return { path, line: Number(lines?.[1] ?? 1) };
}
