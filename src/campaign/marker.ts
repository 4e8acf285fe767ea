// The hidden lines that open every body we write. They are a write's identity: what is listed and adopted by.

import type { Finding } from "../checks/finding.ts";
import { isRecord, parseRecord } from "../core/json.ts";

/** The ids of the original's workflows, which people's own automation looks for. */
const WORKFLOW_IDS = {
  catalog: "content-campaign",
  audit: "content-judge",
  progress: "content-judge-pr",
  fix: "content-fixer",
  done: "content-snapshot-done",
  dashboard: "content-dashboard",
  rules: "content-rules",
  setup: "content-setup",
} as const;

export type MarkerKind = keyof typeof WORKFLOW_IDS;

export type MarkedFinding = Pick<Finding, "line" | "quote" | "problem" | "severity">;

export interface MarkedFix {
  readonly issue: number;
  readonly path: string;
  /** False if the change mends only part of the issue. */
  readonly closes: boolean;
  /** The other files that it changes, as `fileKeys` gives them. */
  readonly touches?: readonly string[];
}

/** Only `kind` is certain: the original's bodies have nothing else, and people edit ours. */
export interface Marker {
  readonly kind: MarkerKind;
  readonly label?: string;

  /** An issue's page, and its path in the snapshot if it had moved since. */
  readonly path?: string;
  readonly listedAs?: string;
  /** The page's fingerprint and the commit when it was judged. */
  readonly page?: string;
  readonly commit?: string;
  /** The first of its findings, clipped. */
  readonly findings?: readonly MarkedFinding[];
  /** How many more did not fit. */
  readonly unlisted?: number;
  /** The page's fingerprint when the fixer last asked about it and got no usable verdict. */
  readonly unanswered?: string;
  /** We closed the issue because its campaign was cancelled, so nobody declined it. */
  readonly cancelled?: boolean;
  /** The PR that held a file which this issue's fix must change, when the fixer last tried. */
  readonly heldBy?: number;

  /** A PR's branch, the tip that its body describes, and a fingerprint of what it proposes. */
  readonly branch?: string;
  readonly head?: string;
  readonly digest?: string;
  readonly fixes?: readonly MarkedFix[];
  /** The ids of the candidates behind a rules PR. */
  readonly sources?: readonly string[];
  /** We closed this ourselves, so it is no refusal. */
  readonly withdrawn?: boolean;
  /** When, by the forge's clock. A later closing is a person's. */
  readonly withdrawnAt?: string;
}

const VERSION = 1;
const MARKER_LINE = /^<!-- contenthawk (\{.*\}) -->[^\S\n]*$/m;
const WORKFLOW_LINE = /gh-aw-workflow-id: *([\w-]+)/;
const HIDDEN_LINES = /^<!-- (?:contenthawk \{.*\}|gh-aw-workflow-id: [\w-]+) -->\s*/gm;

export function markedBody(marker: Marker, text: string): string {
  // Nothing inside may end the comment or read as a mention or a reference.
  const json = JSON.stringify({ v: VERSION, ...marker }).replace(
    /[<>@#`\u2028\u2029]|(?<=-)-/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `<!-- contenthawk ${json} -->\n<!-- gh-aw-workflow-id: ${WORKFLOW_IDS[marker.kind]} -->\n\n${text}`;
}

export function visibleText(body: string): string {
  return body.replace(HIDDEN_LINES, "").replaceAll("\r\n", "\n").trim();
}

/** The first one in a body: ours comes before any text that could imitate it. */
export function workflowIdOf(body: string): string | null {
  const kind = ownMarker(body)?.kind;
  return kind ? WORKFLOW_IDS[kind] : (WORKFLOW_LINE.exec(body)?.[1] ?? null);
}

/** It says nothing of who wrote the body: see `isTrusted`. */
export function readMarker(body: string): Marker | null {
  return ownMarker(body) ?? originalMarker(body);
}

function ownMarker(body: string): Marker | null {
  const data = parseRecord(MARKER_LINE.exec(body)?.[1] ?? "");
  if (!data || typeof data.kind !== "string" || !Object.hasOwn(WORKFLOW_IDS, data.kind)) return null;
  const texts = ["label", "path", "listedAs", "page", "unanswered", "commit", "branch", "head", "digest", "withdrawnAt"]
    .filter((key) => typeof data[key] === "string")
    .map((key) => [key, data[key]]);
  return {
    ...Object.fromEntries(texts),
    kind: data.kind as MarkerKind,
    ...(Array.isArray(data.findings) && { findings: data.findings.filter(isMarkedFinding) }),
    ...(Array.isArray(data.fixes) && { fixes: data.fixes.filter(isMarkedFix) }),
    ...(Array.isArray(data.sources) && { sources: data.sources.filter((id) => typeof id === "string") }),
    ...(typeof data.unlisted === "number" && { unlisted: data.unlisted }),
    ...(typeof data.heldBy === "number" && { heldBy: data.heldBy }),
    ...(data.withdrawn === true && { withdrawn: true }),
    ...(data.cancelled === true && { cancelled: true }),
  };
}

function isMarkedFinding(value: unknown): value is MarkedFinding {
  return isRecord(value) && [value.quote, value.problem, value.severity].every((text) => typeof text === "string");
}

function isMarkedFix(value: unknown): value is MarkedFix {
  if (!isRecord(value) || typeof value.issue !== "number" || typeof value.path !== "string") return false;
  return value.touches === undefined || Array.isArray(value.touches);
}

/** The original hid only its workflow's id, so the rest comes from what its bodies show. */
function originalMarker(body: string): Marker | null {
  const id = WORKFLOW_LINE.exec(body)?.[1];
  const kind = (Object.keys(WORKFLOW_IDS) as MarkerKind[]).find((candidate) => WORKFLOW_IDS[candidate] === id);
  if (kind === "audit") return { kind, path: /### File\s+`([^`]+)`/.exec(body)?.[1] };
  if (kind !== "fix") return kind ? { kind } : null;
  const closed = [...body.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)/gi)];
  return { kind, fixes: closed.map(([, issue]) => ({ issue: Number(issue), path: "", closes: true })) };
}
