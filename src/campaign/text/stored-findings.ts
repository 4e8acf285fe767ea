// An issue's marker carries its findings to the fixer, which may run on another machine and must not pay for them again.
import type { Finding } from "../../checks/finding.ts";
import { fingerprint, isRecord } from "../../core/json.ts";
import { clip } from "../../core/text.ts";
import type { Edit } from "../../site/page.ts";
import { type MarkedFinding, type Marker, markedBody, visibleText } from "../marker.ts";

const MARKER_ROOM = 16_000;

type Stored = Pick<Marker, "findings" | "unlisted" | "digest">;

/** Whole, with a fingerprint of the text, if they fit. */
export function storeWhole(findings: readonly Finding[], text: string): Stored {
  const whole = findings.map(({ path: _path, changes: _changes, ...finding }) => finding);
  // Escaping takes long, and only adds to the size.
  const fits = JSON.stringify(whole).length <= MARKER_ROOM && sizeOf(whole) <= MARKER_ROOM;
  return fits ? { findings: whole, digest: digestOf(text) } : storeInBrief(findings);
}

/** As many as fit, clipped. */
export function storeInBrief(findings: readonly Finding[]): Stored {
  const kept: MarkedFinding[] = [];
  let room = MARKER_ROOM;
  for (const { line, quote, problem, severity } of findings) {
    const finding = { line, quote: clip(quote, 200), problem: clip(problem, 200), severity };
    room -= sizeOf([finding]);
    if (room < 0) return { findings: kept, unlisted: findings.length - kept.length };
    kept.push(finding);
  }
  return { findings: kept };
}

/** They are whole unless some did not fit, or a person has edited the issue: then its text is what counts. */
export function storedFindings(
  { marker, body }: { readonly marker: Marker; readonly body: string },
  path: string,
): { findings: Finding[]; areWhole: boolean } {
  const areWhole = marker.digest === digestOf(body);
  const findings = (marker.findings ?? []).map((finding): Finding => {
    const { suggestion, evidence, sources, edits }: Record<string, unknown> = areWhole ? finding : {};
    return {
      path,
      line: finding.line,
      quote: finding.quote,
      problem: finding.problem,
      severity: finding.severity,
      suggestion: typeof suggestion === "string" ? suggestion : "",
      sources: Array.isArray(sources) ? sources.map(String) : [],
      ...(typeof evidence === "string" && { evidence }),
      ...(Array.isArray(edits) && edits.every(isEdit) && { edits }),
    };
  });
  return { findings, areWhole };
}

function isEdit(value: unknown): value is Edit {
  if (!isRecord(value) || typeof value.text !== "string") return false;
  const { start, end } = value;
  return typeof start === "number" && typeof end === "number" && start >= 0 && end >= start;
}

function sizeOf(findings: readonly MarkedFinding[]): number {
  return markedBody({ kind: "audit", findings }, "").length;
}

function digestOf(body: string): string {
  return fingerprint(visibleText(body));
}
