// The rules PRs: what earlier ones proposed, and the words of the next.

import { BRANCH_PREFIX } from "../../campaign/names.ts";
import type { Change } from "../../campaign/propose.ts";
import { ours } from "../../campaign/trust.ts";
import { escapeCode } from "../../core/escape.ts";
import { count } from "../../core/text.ts";
import type { Tracker } from "../../forge/forge.ts";
import { describeRules } from "../../house-rules/describe.ts";
import { RULES_PATH, type Rule } from "../../house-rules/rule.ts";
import { withRulesAdded } from "../../house-rules/rules-file.ts";

export const RULES_BRANCH = `${BRANCH_PREFIX}rules`;
/** Together they stay under the 65,536 characters that GitHub takes for a body. */
const RULES_CHARACTERS = 40_000;
const MAX_SOURCES = 700;

/** The candidates that people have ruled on, by closing their PR or by merging it and perhaps deleting them later. */
export async function settledIds(tracker: Tracker): Promise<Set<string>> {
  const pulls = await ours(tracker, await tracker.pulls({ branch: RULES_BRANCH }));
  return new Set(
    pulls.flatMap(({ state, marker }) => (state === "open" || marker.withdrawn ? [] : (marker.sources ?? []))),
  );
}

export function rulesChange(file: Buffer | null, rules: readonly Rule[]): Change {
  const summary = `Add ${count(rules.length, "house rule")}`;
  const introduction = [
    `Merging this adds ${count(rules.length, "rule")} to ${escapeCode(RULES_PATH)}, and changes none that is there.`,
    "The judge and the fixer are then given each rule for the pages that it applies to.",
    "Edit or delete any line before you merge. A rule that you delete, or whose PR you close, is not proposed again.",
  ];
  return {
    branch: RULES_BRANCH,
    title: `[Content Rules] ${summary}`,
    labels: [],
    marker: { kind: "rules", sources: rules.flatMap(({ merged_from }) => merged_from).slice(0, MAX_SOURCES) },
    text: `${introduction.join(" ")}\n\n${describeRules(rules, RULES_CHARACTERS)}`,
    message: summary,
    changes: [{ path: RULES_PATH, content: withRulesAdded(file, rules) }],
    unlessDeclined: true,
  };
}
