import { groupBy, unique } from "../../core/collections.ts";
import { escapeCode, escapeText, escapeTitle } from "../../core/escape.ts";
import { clip, count, formatNumber, oneLine } from "../../core/text.ts";
import { MECHANICAL_TRAILER } from "../../git/history.ts";
import type { NewFile } from "../../site/changes.ts";
import type { MarkedFix } from "../marker.ts";
import type { Campaign } from "../state.ts";
import { describeFileChange, type FileChange } from "./file-changes.ts";
import { commandFirst } from "./intent.ts";
import { blocks, bullets, pathEnd, section, titled } from "./markdown.ts";
import { intentLine } from "./summary.ts";
import { inTemplate, type Template } from "./template.ts";

export interface ExplainedFix extends MarkedFix {
  readonly explanation: string;
  readonly byModel: boolean;
  readonly risks: readonly string[];
  /** What a reviewer must know or do, such as that the site has no redirects. */
  readonly notes?: readonly string[];
  readonly trailers?: readonly string[];
  /** Every file that it changes, the page among them. */
  readonly files: readonly NewFile[];
  /** The same files, with their lines counted. */
  readonly changed: readonly FileChange[];
}

/** What most of the fixes do, and to which pages, so that no two of a campaign's PRs share a title. */
function subjectOf({ fields, repository }: Campaign, fixes: readonly ExplainedFix[]): string {
  const kinds = [...groupBy(fixes, ({ explanation }) => firstSentence(explanation) || [])];
  const [commonest] = kinds.sort(([, some], [, others]) => others.length - some.length)[0] ?? [];
  const what = clip(commonest ?? commandFirst(fields.intent ?? ""), 80);
  const keyword = isMechanical(fixes) && repository.config.translationKeyword;
  return `${keyword ? `[${keyword}] ` : ""}${what}${kinds.length > 1 ? ", and more" : ""} (${pagesOf(fixes.map(({ path }) => path))})`;
}

function firstSentence(text: string): string {
  return (oneLine(text).split(/(?<=\S{3}\.) (?=\p{Lu})/u)[0] ?? "").replace(/\.$/, "");
}

function pagesOf(paths: readonly string[]): string {
  const [first = "", ...others] = paths;
  if (others.length === 0) return pathEnd(first, 80);
  const folder = commonFolder(paths);
  const name = pathEnd(folder ? first.slice(folder.length + 1) : first, 40);
  return `${name} and ${formatNumber(others.length)} more${folder && ` in ${pathEnd(folder, 30)}`}`;
}

function commonFolder(paths: readonly string[]): string {
  const [first = [], ...others] = paths.map((path) => path.split("/").slice(0, -1));
  const parting = first.findIndex((name, depth) => others.some((folders) => folders[depth] !== name));
  return (parting < 0 ? first : first.slice(0, parting)).join("/");
}

export function fixTitle(campaign: Campaign, fixes: readonly ExplainedFix[]): string {
  return titled("[Content Fixer] ", subjectOf(campaign, fixes));
}

function isMechanical(fixes: readonly ExplainedFix[]): boolean {
  return !fixes.some(({ byModel }) => byModel);
}

function trailersOf(fixes: readonly ExplainedFix[]): string[] {
  return isMechanical(fixes) ? [MECHANICAL_TRAILER] : unique(fixes.flatMap(({ trailers = [] }) => trailers));
}

/** It names no issue: a local number would close an unrelated issue once pushed. */
export function fixMessage(campaign: Campaign, fixes: readonly ExplainedFix[]): string {
  return blocks(
    escapeTitle(subjectOf(campaign, fixes)),
    fixes.map(({ path }) => `- ${escapeTitle(path)}`).join("\n"),
    trailersOf(fixes).join("\n"),
  );
}

/**
 * The closing lines come first, where nothing in a template can swallow them. The sections' limits leave a third of a
 * body for the marker.
 */
export function fixText(campaign: Campaign, fixes: readonly ExplainedFix[], template: Template | null): string {
  const risks = fixes.flatMap(({ path, risks }) => risks.map((risk) => `${escapeCode(path)}: ${escapeText(risk)}`));
  return blocks(
    fixes.map(({ issue, closes }) => (closes ? `Closes #${issue}` : `Part of #${issue}, which stays open`)).join("\n"),
    section("Review closely", bullets(risks, 6_000)),
    section(
      "Before you merge",
      bullets(
        unique(fixes.flatMap(({ notes = [] }) => notes)).map((note) => escapeText(clip(note, 800))),
        6_000,
      ),
    ),
    inTemplate(template, blocks(pagesSection(campaign, fixes), otherFilesSection(fixes))),
    isMechanical(fixes)
      ? "These edits were made by a check, without a model."
      : "A model wrote these edits. Code checked them for damage, and the judge then read each diff.",
    "If you close this PR, its issues get no other fix until you comment `/contenthawk retry` on them.",
    // A squash merge may take its message from here, and lose the commit's trailer.
    ...trailersOf(fixes).map((trailer) => `<!-- ${trailer} -->`),
  );
}

function pagesSection(campaign: Campaign, fixes: readonly ExplainedFix[]): string {
  const items = fixes.map(({ path, explanation, changed }) => {
    const own = changed.find(({ from }) => from === path);
    return `${own ? describeFileChange(own) : escapeCode(path)}: ${escapeText(clip(explanation, 600))}`;
  });
  return section("Changes", blocks(intentLine(campaign), bullets(items, 12_000)));
}

/** Moves and deletions go first, in case the list is cut. */
function otherFilesSection(fixes: readonly ExplainedFix[]): string {
  const others = fixes.flatMap(({ path, changed }) => changed.filter(({ from }) => from !== path));
  const isPlainEdit = ({ path, from, isDeleted }: FileChange): number => Number(from === path && !isDeleted);
  const total = (same: readonly FileChange[], key: "added" | "removed"): number =>
    same.reduce((sum, change) => sum + change[key], 0);
  const items = [...groupBy(others, ({ path }) => path).values()]
    .map((same) => ({ ...same[0], added: total(same, "added"), removed: total(same, "removed") }))
    .sort((a, b) => isPlainEdit(a) - isPlainEdit(b))
    .map(describeFileChange);
  return section(count(items.length, "other file"), bullets(items, 8_000));
}
