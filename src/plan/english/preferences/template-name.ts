import type { Cursor } from "../../../grammar/cursor.ts";
import { PRS, type Rule, withPrs } from "./setting.ts";

const LONGEST_NAME = 5;
const FILE = /\.(md|txt|ya?ml)$/i;
const USUAL = "default|standard|existing|usual|github|repo's|repository's";

/** The words before "template", as in "the content review issue template". */
function takeNameBefore(cursor: Cursor): string {
  const from = cursor.at;
  const goesOn = (): boolean =>
    cursor.at < from + LONGEST_NAME && !cursor.sees("and|issue? template|templates", "and", ...withPrs("PR template"));
  while (cursor.peek() && cursor.peek()?.kind !== "mark" && goesOn()) cursor.at++;
  return cursor.typed(from);
}

function takeNameAfter(cursor: Cursor, isExpected: boolean): string | null {
  const isAnnounced = cursor.take("called|named|at|in|from|is|:|=");
  const token = cursor.peek();
  if (!token || token.kind === "mark" || cursor.sees("and|for|with|please|the")) return null;
  cursor.at++;
  return isAnnounced || isExpected || FILE.test(token.text) ? token.text : null;
}

function takeNamed(cursor: Cursor): { name: string; kind: "issue" | "pr" | null } | null {
  if (FILE.test(cursor.name(1)) && cursor.word(1) !== "template") {
    const name = cursor.name(1);
    cursor.at++;
    cursor.take("as the|a? template");
    return { name, kind: null };
  }
  if (cursor.sees("use|using|follow|following|with|the|our|a")) return null;
  cursor.take(USUAL);
  const before = takeNameBefore(cursor).replace(/^["'`“‘]|["'`”’]$/g, "");
  const kind = cursor.take("issue") ? "issue" : cursor.take(...PRS) ? "pr" : null;
  if (!cursor.take("template")) return null;
  return { name: cursor.attempt(() => takeNameAfter(cursor, before === "")) ?? before, kind };
}

export const template: Rule = (cursor, { input, findTemplate }) => {
  if (cursor.take("no|without a|any? template", "do not use a|any|the template")) return { sets: {} };
  const named = takeNamed(cursor);
  if (!named) return null;
  const kind = named.kind ?? (input === "prPreferences" ? "pr" : "issue");
  const found = findTemplate(kind, named.name);
  if ("fault" in found) return { sets: {}, fault: found.fault };
  return { sets: kind === "pr" ? { prTemplate: found.path } : { issueTemplate: found.path } };
};
