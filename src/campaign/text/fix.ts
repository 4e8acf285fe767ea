import { escapeCode, escapeText, escapeTitle } from "../../core/escape.ts";
import { clip, count } from "../../core/text.ts";
import { MECHANICAL_TRAILER } from "../../git/history.ts";
import type { NewFile } from "../../site/changes.ts";
import type { MarkedFix } from "../marker.ts";
import type { Campaign } from "../state.ts";
import { blocks, bullets, section, titled } from "./markdown.ts";
import { intentLine } from "./summary.ts";
import { inTemplate, type Template } from "./template.ts";

export interface ExplainedFix extends MarkedFix {
  readonly explanation: string;
  readonly byModel: boolean;
  readonly risks: readonly string[];
  /** Every file that it changes, the page among them. */
  readonly files: readonly NewFile[];
}

function subjectOf({ fields }: Campaign, fixes: readonly MarkedFix[]): string {
  const [only] = fixes;
  const folder = commonFolder(fixes.map(({ path }) => path));
  const several = count(fixes.length, "page") + (folder && ` in ${clip(folder, 70)}`);
  const pages = only && fixes.length === 1 ? clip(only.path, 80) : several;
  return `${clip(fields.intent ?? "", 90)} (${pages})`;
}

/** It tells apart a campaign's many PRs. */
function commonFolder(paths: readonly string[]): string {
  const [first = [], ...others] = paths.map((path) => path.split("/").slice(0, -1));
  const parting = first.findIndex((name, depth) => others.some((folders) => folders[depth] !== name));
  return (parting < 0 ? first : first.slice(0, parting)).join("/");
}

export function fixTitle(campaign: Campaign, fixes: readonly MarkedFix[]): string {
  return titled("[Content Fixer] ", subjectOf(campaign, fixes));
}

/** It names no issue: a local number would close an unrelated issue once pushed. */
export function fixMessage(campaign: Campaign, fixes: readonly ExplainedFix[]): string {
  return blocks(
    escapeTitle(subjectOf(campaign, fixes)),
    fixes.map(({ path }) => `- ${escapeTitle(path)}`).join("\n"),
    !fixes.some(({ byModel }) => byModel) && MECHANICAL_TRAILER,
  );
}

/** The closing lines come first, where nothing in a template can swallow them. */
export function fixText(campaign: Campaign, fixes: readonly ExplainedFix[], template: Template | null): string {
  const changes = fixes.map(({ path, explanation }) => `${escapeCode(path)}: ${escapeText(clip(explanation, 600))}`);
  const risks = fixes.flatMap(({ path, risks }) => risks.map((risk) => `${escapeCode(path)}: ${escapeText(risk)}`));
  return blocks(
    fixes.map(({ issue, closes }) => (closes ? `Closes #${issue}` : `Part of #${issue}, which stays open`)).join("\n"),
    section("Review closely", bullets(risks, 6_000)),
    inTemplate(template, blocks(intentLine(campaign), section("Changes", bullets(changes, 20_000)))),
    "Each page was checked again after its edit. If you close this PR, its issues get no other fix until you comment `/contenthawk retry` on them.",
    // A squash merge may take its message from here, and lose the commit's trailer.
    !fixes.some(({ byModel }) => byModel) && `<!-- ${MECHANICAL_TRAILER} -->`,
  );
}
