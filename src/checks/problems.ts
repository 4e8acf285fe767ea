import { clip, count, oneLine } from "../core/text.ts";
import { lineAt } from "../site/edits.ts";
import type { Page } from "../site/page.ts";
import type { Problem } from "./define.ts";
import type { Finding } from "./finding.ts";
import { quoteAround } from "./quote.ts";

/** Fills in what a check left out. */
export function findingOf({ path, text }: Page, { start, end = start, replacement, ...problem }: Problem): Finding {
  const range = start === undefined || end === undefined ? null : { start, end };
  const edit = range && replacement !== undefined ? { ...range, text: replacement } : null;
  return {
    ...problem,
    path,
    line: problem.line ?? (range ? lineAt(text, range.start) : 1),
    quote: problem.quote ?? (range ? quoteAround(text, range) : ""),
    suggestion: problem.suggestion ?? (edit ? describeReplacement(text.slice(edit.start, edit.end), edit.text) : ""),
    severity: problem.severity ?? "warning",
    sources: problem.sources ?? [],
    ...(edit && { edits: [edit, ...(problem.edits ?? [])] }),
  };
}

export function describeReplacement(old: string, replacement: string): string {
  if (old === "") return `Insert "${replacement}".`;
  return replacement === "" ? `Remove "${old}".` : `Replace "${old}" with "${replacement}".`;
}

export function withoutFix({ edits: _edits, changes: _changes, forModel: _forModel, ...finding }: Finding): Finding {
  return finding;
}

export function hasFix({ edits = [], changes = [] }: Finding): boolean {
  return edits.length + changes.length > 0;
}

/** An issue's title, from its first problem. */
export function summarise(findings: readonly Finding[]): string {
  const first = clip(oneLine(findings[0]?.problem ?? ""), 70).replace(/\.$/, "");
  return findings.length > 1 ? `${first}, and ${count(findings.length - 1, "more finding")}` : first;
}
