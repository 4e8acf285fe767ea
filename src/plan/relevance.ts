import type { Config } from "../config/config.ts";
import { unique } from "../core/collections.ts";
import { meaningfulWords, stem } from "../house-rules/words.ts";
import { findField } from "../site/keys.ts";
import type { Data } from "../site/values.ts";
import { plainWords } from "./english/lookup/titles.ts";
import { textsIn } from "./fields.ts";
import { priorityOf } from "./quality.ts";

const WEIGHTS = { tags: 0.4, component: 0.3, appliesTo: 0.2, priority: 0.1 } as const;
/** For a signal that speaks neither for a page nor against it. */
const NEUTRAL = 0.5;
/** A page is not marked down for having more tags than a task has words. */
const TAGS_FOR_FULL_MARKS = 3;

/** Any task may have these words. */
const GENERIC = new Set(["add", "make", "task", "tasks", "no", "not"]);

/** Words of a task that call for a kind of component. Instructions and knowledge suit any task. */
const CALLS_FOR: Readonly<Record<string, readonly string[] | null>> = {
  instructions: null,
  knowledge: null,
  tools: ["tool", "script", "command", "cli", "automate", "build", "integrate"],
  memory: ["debug", "fix", "bug", "incident", "history", "decision", "lesson", "refactor"],
  state: ["current", "status", "state", "deploy", "migrate", "upgrade", "infrastructure"],
};

function wordsOf(text: string): string[] {
  return unique(plainWords(text).split(" ")).filter((word) => meaningfulWords(word).length > 0 && !GENERIC.has(word));
}

/** Generous: "auth" goes with "authentication", and "oauth" with "oauth2". */
function isAkin(a: string, b: string): boolean {
  return a === b || (Math.min(a.length, b.length) >= 4 && (a.startsWith(b) || b.startsWith(a)));
}

/** Finds which of a task's words a text has. */
export function keywordMatcher(task: string): (text: string) => string[] {
  const wanted = wordsOf(task);
  return (text) => {
    const stems = wordsOf(text).map(stem);
    return wanted.filter((word) => stems.some((other) => isAkin(stem(word), other)));
  };
}

/** From 0 to 1: how well a page's front matter fits a task. */
export function relevanceTo(task: string, config: Config): (page: { data: Data; tags: readonly string[] }) => number {
  const keywords = wordsOf(task);
  const wordsIn = keywordMatcher(task);
  const fits = (text: string): boolean => wordsIn(text).length > 0;

  function componentFit(component: string | undefined): number {
    if (component === undefined) return NEUTRAL;
    const kind = Object.keys(CALLS_FOR).filter((name) => wordsOf(component).map(stem).includes(stem(name)));
    return fits(component) || kind.some((name) => CALLS_FOR[name]?.some(fits) ?? true) ? 1 : NEUTRAL;
  }

  return ({ data, tags }) => {
    const enough = Math.max(1, Math.min(TAGS_FOR_FULL_MARKS, tags.length, keywords.length));
    const score =
      WEIGHTS.tags * Math.min(1, tags.filter(fits).length / enough) +
      WEIGHTS.component * componentFit(textsIn(findField(data, "component", config)?.value)[0]) +
      WEIGHTS.appliesTo * Number(textsIn(findField(data, "appliesTo", config)?.value).some(fits)) +
      WEIGHTS.priority * (priorityOf(data, config) ?? NEUTRAL);
    return Math.round(score * 100) / 100;
  };
}
