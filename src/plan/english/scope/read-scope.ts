import type { Cursor } from "../../../grammar/cursor.ts";
import type { Gap, Reading } from "../../../grammar/reading.ts";
import { EVERY_PAGE } from "../../conditions.ts";
import type { Condition } from "../../plan.ts";
import { assemble } from "./assemble.ts";
import type { Phrase, ScopeContext } from "./phrase.ts";
import { readPhrases } from "./phrases.ts";

/** Unknown words with only small words between them are quoted together: "beginners would find confusing". */
function gapsIn(phrases: readonly Phrase[], cursor: Cursor): Gap[] {
  const gaps: Gap[] = [];
  let start: number | null = null;
  for (const phrase of phrases) {
    if (phrase.role === "gap" && !phrase.hint) {
      if (start !== null) gaps.pop();
      start ??= phrase.from;
      gaps.push({ words: cursor.typed(start, phrase.to) });
    } else if (/^(gap|test|stop|except)$/.test(phrase.role)) {
      start = null;
      if (phrase.role !== "gap") continue;
      gaps.push({ words: cursor.typed(phrase.from, phrase.to), hint: phrase.hint, certain: phrase.certain });
    }
  }
  return gaps;
}

export function readScope(cursor: Cursor, options: Omit<ScopeContext, "before">): Reading<Condition> {
  const phrases = readPhrases(cursor, options);
  const gaps = gapsIn(phrases, cursor);
  if (gaps.length > 0) return { value: EVERY_PAGE, gaps, notes: [] };
  const notes = phrases.flatMap((phrase) => (phrase.role === "test" && phrase.note ? [phrase.note] : []));
  const value = assemble(phrases, {
    strand: ({ from, to }) =>
      gaps.push({ words: cursor.typed(from, to), hint: "Nothing follows that it could apply to." }),
    note: (text) => notes.push(text),
  });
  return { value, gaps, notes: [...new Set(notes)] };
}
