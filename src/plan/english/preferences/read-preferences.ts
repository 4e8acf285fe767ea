import type { Config } from "../../../config/config.ts";
import type { Cursor } from "../../../grammar/cursor.ts";
import { type Gap, quoted, type Reading } from "../../../grammar/reading.ts";
import type { Plan, Preferences } from "../../plan.ts";
import { RULES, SMALL_WORDS } from "./rules.ts";
import type { PreferenceContext, Setting } from "./setting.ts";

const BETWEEN_CLAUSES = ",|.|and|but|then|also|&";
const COURTESY = /^(please|thanks|-|–|(just )?(open|create|file) (issues|prs))$/i;

type Said = Setting & { readonly words: string };

interface Clause {
  readonly words: string;
  readonly settings: readonly Said[];
  readonly isRead: boolean;
}

function readClause(cursor: Cursor, context: PreferenceContext): Clause {
  const start = cursor.at;
  const settings: Said[] = [];
  let isRead = true;
  while (!cursor.done && !cursor.sees(BETWEEN_CLAUSES)) {
    const from = cursor.at;
    const setting = cursor.first(RULES, (rule) => rule(cursor, context));
    if (setting) settings.push({ ...setting, words: cursor.typed(from) });
    else if (!cursor.take(...SMALL_WORDS)) {
      isRead = false;
      cursor.at++;
    }
  }
  return { words: cursor.typed(start), settings, isRead };
}

function gather(said: readonly Said[]): { value: Partial<Preferences>; gaps: Gap[] } {
  const value: Record<string, unknown> = {};
  const saidBy = new Map<string, string>();
  const gaps: Gap[] = [];
  for (const { sets, fault, words } of said) {
    if (fault) gaps.push({ words, hint: fault, certain: true });
    for (const [key, setting] of Object.entries(sets)) {
      const earlier = value[key];
      if (Array.isArray(earlier)) value[key] = [...new Set([earlier, setting].flat())];
      else if (earlier === undefined || earlier === setting) value[key] = setting;
      else {
        const hint = `It sets what ${quoted(saidBy.get(key) ?? "")} already does. Other limits are in the configuration.`;
        gaps.push({ words, hint, certain: true });
      }
      saidBy.set(key, words);
    }
  }
  return { value, gaps };
}

/** A clause is read whole or not at all, so that "never assign to x" assigns nobody. Only a plain cap outlives one. */
export function readPreferences(cursor: Cursor, context: PreferenceContext): Reading<Partial<Preferences>> {
  const clauses: Clause[] = [];
  while (!cursor.done) if (!cursor.take(BETWEEN_CLAUSES)) clauses.push(readClause(cursor, context));
  const said = clauses.flatMap(({ settings, isRead }) => settings.filter(({ isPlain }) => isRead || isPlain));
  const { value, gaps } = gather(said);
  // Small words alone may ask for something, as "all in a PR" does, unless they only lead up to a number.
  const hasCap =
    (value.issuesPerRun ?? value.issuesPerPr ?? value.maxOpenPrs) !== undefined || value.issuesPerRun === null;
  const isIdle = ({ settings, words }: Clause): boolean => settings.length === 0 && !hasCap && !COURTESY.test(words);
  const unread = clauses.filter((clause) => !clause.isRead || isIdle(clause)).map(({ words }) => ({ words }));
  const notes = said.flatMap(({ words, note }) => (note ? [`${quoted(words)} ${note}`] : []));
  return { value, gaps: [...unread, ...gaps], notes };
}

export function preferencesFrom(stated: Plan["stated"], config: Config): Preferences {
  return {
    issuesPerRun: null,
    issuesPerPr: config.issuesPerPr,
    grouping: "none",
    issueTemplate: null,
    prTemplate: null,
    draft: false,
    assignees: [],
    reviewers: [],
    reportOnly: false,
    ...stated.issuePreferences,
    ...stated.prPreferences,
  };
}
