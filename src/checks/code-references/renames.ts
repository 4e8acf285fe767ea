// A rename is clear if one name took another's place, and nothing else about the definition changed.
import type { Name } from "../../code/definitions.ts";
import { tokensIn, wordsOf } from "../../code/names.ts";
import { indentOf } from "../../code/outline.ts";
import type { Hunk } from "../../code/patch.ts";
import type { LivingNames } from "./living-names.ts";

export interface DefinitionChange {
  readonly name: Name;
  /** The index of the definition's line in the old file. */
  readonly index: number;
  /** Left out if it is too long to be a rename. */
  readonly hunk?: Hunk;
  /** The index of the next line after the hunk that changed too. */
  readonly nextChange: number;
}

/** `disableCache` in place of `enableCache`, or `timeoutMs` of `timeoutSeconds`, takes other values too. */
const CHANGES_MEANING =
  /^(?:no|not|(?:dis|en)abled?|(?:dis)?allow|deny|skip|ignore|(?:in|ex)clude|hide|show|min|max|ms|millis|secs?|seconds|minutes|bytes|[km]b|a?sync)$/;

/** The new name, with the line that defines it. `lines` are the old file's. */
export function renameIn(
  change: DefinitionChange,
  lines: readonly string[],
  living: LivingNames,
): { name: string; line: string } | null {
  const { name, index, hunk } = change;
  const [removed = [], added = []] = ["-", "+"].map((sign) =>
    hunk?.lines.filter((line) => line[0] === sign).map((line) => line.slice(1).trimEnd()),
  );
  if (!hunk || removed.length !== added.length) return null;
  const offset = index + 1 - hunk.oldLine;
  const [before = "", after = ""] = [removed[offset], added[offset]];
  const pattern = name.kind === "script" ? /[\w:.-]+/g : /[\w$]+(?:-\w+)*/g;
  const text = after.match(pattern)?.[[...(before.match(pattern) ?? [])].indexOf(name.text)];
  if (!text || before.replaceAll(name.text, text) !== after) return null;
  if (text.startsWith("_") || !living.has({ ...name, text }) || tokensIn(lines.join("\n")).includes(text)) return null;

  const [oldWords, newWords] = [wordsOf(name.text), wordsOf(text)];
  const changed = [...oldWords, ...newWords].filter((word) => !oldWords.includes(word) || !newWords.includes(word));
  if (changed.some((word) => CHANGES_MEANING.test(word))) return null;

  // Two unrelated definitions can meet on one line of a diff. What tells them apart is the body, or else the names.
  const end = endOfBody(lines, index);
  const keepsAWord = oldWords.some((word) => newWords.includes(word));
  const keepsItsStart = removed
    .slice(offset, offset + end - index)
    .every((line, at) => line.replaceAll(name.text, text) === added[offset + at]);
  const keepsItsBody = end > index + 1 && change.nextChange >= end;
  return keepsItsStart && (keepsAWord || keepsItsBody) ? { name: text, line: `+${after}` } : null;
}

/** The index of the first line after a definition. */
function endOfBody(lines: readonly string[], index: number): number {
  const depth = indentOf(lines[index] ?? "");
  const isInside = (line: string): boolean => line.trim() === "" || indentOf(line) > depth || /^\s*[){]/.test(line);
  const end = lines.findIndex((line, at) => at > index && !isInside(line));
  return lines.slice(0, end < 0 ? undefined : end).findLastIndex((line) => line.trim() !== "") + 1;
}
