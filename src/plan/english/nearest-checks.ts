import { CHECKS, recogniseCheck } from "../../checks/registry.ts";
import { shellWord } from "../../core/text.ts";
import type { Lookup } from "./lookup/lookup.ts";

const MAX_SUGGESTIONS = 3;
const QUOTED = /"[^"]+"|“[^”]+”|`[^`]+`|(?<!\w)'[^']+'(?!\w)/g;
const PATH = /(?<![\w"“`'])[\w.@-]+(?:\/[\w.@-]*\w)+\/?|(?<![\w/])[\w-]+\.mdx?\b/g;
const PERIOD = /\b\w+ (?:day|week|month|year)s?\b/gi;

/** The built-in checks that an intent hints at, the one whose word comes first leading. */
export function hintedChecks(intent: string): { id: string; usage: string }[] {
  return CHECKS.map(({ id, usage = "", keywords }) => ({ id, usage, at: keywords ? intent.search(keywords) : -1 }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
    .slice(0, MAX_SUGGESTIONS);
}

/** Commands that work, with the person's own terms, paths and periods in place of the usual sentence's. */
export function nearestCommands(intent: string, { paths }: Lookup): string[] {
  return hintedChecks(intent).map(({ id, usage }) => {
    const own = [QUOTED, PATH, PERIOD].reduce((sentence, pattern) => {
      const words = intent.match(pattern) ?? [];
      return sentence.replace(pattern, (sample) => words.shift() ?? sample);
    }, usage);
    const sentence = recogniseCheck(own)?.kind === id ? own : usage;
    const scope = intent.match(PATH)?.find((path) => !sentence.includes(path) && paths.find(path).length > 0);
    return `contenthawk preview --intent ${shellWord(sentence)}${scope ? ` --scope ${shellWord(scope)}` : ""}`;
  });
}
