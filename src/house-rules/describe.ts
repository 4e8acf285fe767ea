import { groupBy } from "../core/collections.ts";
import { escapeCode, escapeText } from "../core/escape.ts";
import { clip, count, someOf } from "../core/text.ts";
import { sectionsOf } from "./compose.ts";
import type { Dropped } from "./reduce.ts";
import type { Rule } from "./rule.ts";

/** Rules as a reviewer reads them: in full for as long as there is room, and by title after that. */
export function describeRules(rules: readonly Rule[], maxCharacters: number): string {
  const titles = rules.map(({ title }) => `### ${escapeText(title)}`);
  let spare = maxCharacters - titles.join("\n\n").length;
  const sections = rules.map((rule, index) => {
    const details = `\n\n${detailsOf(rule)}`;
    if (details.length > spare) return titles[index];
    spare -= details.length;
    return titles[index] + details;
  });
  return sections.join("\n\n");
}

function detailsOf(rule: Rule): string {
  const { context, decision, why } = sectionsOf(rule);
  const stopped = (rule.waives ?? []).map(({ quote, problem }) => escapeCode(clip(quote || problem, 100)));
  const facts = {
    "Applies to": someOf(rule.scope_globs.map(escapeCode)),
    Why: escapeText(why),
    Context: escapeText(context),
    "No longer reported": someOf([...new Set(stopped)], 3),
    Evidence: someOf(rule.evidence_files.map(escapeCode), 3),
  };
  const lines = Object.entries(facts).flatMap(([name, value]) => (value ? [`- **${name}:** ${value}`] : []));
  return [escapeText(decision), lines.join("\n")].filter(Boolean).join("\n\n");
}

/** Plain sentences, one for each reason. */
export function describeDropped(dropped: readonly Dropped[]): string[] {
  return [...groupBy(dropped, ({ reason }) => reason)].map(([reason, some]) => {
    const titles = some.map(({ title }) => `"${clip(title, 60)}"`);
    return `Left out ${count(some.length, "candidate")}, because ${reason}: ${someOf(titles, 3)}.`;
  });
}
