import type { Rule, RuleKind } from "./rule.ts";

export const TITLE_CHARACTERS = 80;
export const BODY_CHARACTERS = 800;
export const DOC_TAG = /@(?:domain|orgScope|softDelete|see|param|returns|throws)/;

export function middleHeading(kind: RuleKind): string {
  return kind === "INV" ? "Invariant" : "Decision";
}

export function titleFault(title: string): string | null {
  if (title.length < 1 || title.length > TITLE_CHARACTERS)
    return `its title is not 1 to ${TITLE_CHARACTERS} characters`;
  // Scripts that have no capitals pass as they are.
  if (!/^[\p{Lu}\p{Lt}\p{Lo}]/u.test(title)) return "its title does not start with a capital letter";
  if (/[,:]$/.test(title)) return "its title ends in a comma or a colon";
  return /\.\.\.|…|\{\/\*|\n/.test(title) ? "its title is cut off, or holds markup" : null;
}

/** The first way in which a rule falls short of the bar for those that we write, or null. */
export function qualityFault(rule: Rule, exists: (path: string) => boolean): string | null {
  const { title, body, kind, scope_globs, evidence_files } = rule;
  const template = new RegExp(`^## Context\n.+\n\n## ${middleHeading(kind)}\n.+\n\n## Why\n.+$`);
  const cited = evidence_files.map((citation) => citation.replace(/:\d+$/, ""));
  const faults: [boolean, string][] = [
    [!template.test(body), "its body lacks one of its three sections"],
    [body.length > BODY_CHARACTERS, `its body is over ${BODY_CHARACTERS} characters`],
    [DOC_TAG.test(body), "its body holds a documentation tag"],
    [body.includes(title), "its body repeats its title"],
    [scope_globs.length === 0, "it has no scope"],
    [cited.length === 0 || !cited.every(exists), "it cites a file that is not in the repository"],
  ];
  return titleFault(title) ?? faults.find(([fails]) => fails)?.[1] ?? null;
}
