import { silentLog } from "../../src/core/log.ts";
import { readCandidates } from "../../src/house-rules/candidate.ts";
import type { Rule } from "../../src/house-rules/rule.ts";

export const lines = (values: unknown[]) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

export function recordingLog() {
  const warnings: string[] = [];
  return { ...silentLog, warnings, warn: (message: string) => void warnings.push(message) };
}

export const rule = (more: Partial<Rule> = {}): Rule => ({
  kind: "DEC",
  title: "Keep the café's browser advice",
  body: "## Context\nKiosks.\n\n## Decision\nThey still run it.\n\n## Why\nA contract.",
  scope_globs: ["docs/**"],
  evidence_files: ["docs/a.md:1"],
  topic_tags: [],
  merged_from: [],
  ...more,
});

/** A line of a candidates file, which shares nothing with another but what `more` gives it. */
export const draft = (id: string, title: string, more: object = {}) => ({
  kind: "INV",
  imperative_title: title,
  context: `Seen in review ${id}.`,
  decision_or_invariant: `Convention ${id} holds.`,
  why: "Readers rely on it.",
  evidence_comment_ids: [id],
  evidence_files: ["docs/api/a.md:1"],
  proposed_scope_globs: ["**"],
  topic_tags: [id],
  signature: `${id}::${id}::docs`,
  confidence: 0.9,
  ...more,
});

export const candidatesOf = (drafts: unknown[]) => readCandidates(Buffer.from(lines(drafts)), "c.jsonl", silentLog);

export const project = { exists: (path: string) => !path.includes("gone"), modules: [] as string[], domain: "" };

/** The files of a campaign labelled `modernise`. */
export const pendingSnapshot = (folder: string, pages: string[]) => ({
  [`.github/ContentHawk/${folder}/2026-01-01_Snapshot_modernise.md`]: `## Agent Configuration

| Field | Value |
|---|---|
| Intent | Modernise |
| Label | \`modernise\` |

## Files to Review

| Path | CategoryList | Created | LastUpdated | CheckedDate | CheckResult |
|---|---|---|---|---|---|
${pages.map((path) => `| ${path} | - | - | - | - | pending |\n`).join("")}`,
});
