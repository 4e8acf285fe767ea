import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { formatNumber, oneLine } from "../../core/text.ts";
import { keywords, sharedCount } from "../../house-rules/words.ts";
import { PRESETS, type Priority, type Treatment } from "./presets.ts";

const DIRECTIVES: readonly (readonly [Treatment, RegExp])[] = [
  ["aggressive", /\b(?:aggressive(?:ly)?|drop|ignore|skip|omit|(?:don['’]t|do not|never) (?:keep|include))\b/gi],
  ["compress", /\b(?:compress|summari[sz]e|shorten|condense|group)\b/gi],
  ["keep", /\b(?:keep|preserve|retain|focus on|prioriti[sz]e)\b/gi],
];
const NEVER_DROP = /\b(?:don['’]t|do not|never) (?:drop|ignore|skip|omit|lose|compress)\b/gi;
const VAGUE = keywords("finding item issue thing anything everything every else other rest related mention similar");

/** A preset's name, or clauses such as "keep security and licensing; compress style". Null if none is given. */
export function readPriorities(instructions: string): readonly Priority[] | null {
  if (instructions.length > LIMITS.inputCharacters) {
    throw new InputError(
      `The priorities are longer than ${formatNumber(LIMITS.inputCharacters)} characters. Shorten them.`,
    );
  }
  if (!instructions.trim()) return null;
  const name = oneLine(instructions.toLowerCase().replace(/\b(?:orchestrator|priorities)\b|[_:-]/g, " "));
  const preset = Object.entries(PRESETS).find(([key]) => key === name.replace(" ", "-"));
  if (preset) return preset[1];

  const priorities = instructions
    .replace(NEVER_DROP, "keep")
    .split(/[;\n•]|\.(?:\s|$)/)
    .flatMap(readSentence);
  if (priorities.length > 0) return priorities;
  throw new InputError(
    `The priorities "${oneLine(instructions)}" name no subject. Use ${Object.keys(PRESETS).join(", ")}, or words such as "keep security; compress style".`,
  );
}

/** A clause with no verb of its own takes the one before it. */
function readSentence(sentence: string): Priority[] {
  let treatment: Treatment = "keep";
  return sentence.split(/(?:,|\bbut\b)(?![^(]*\))/i).flatMap((clause) => {
    const parts = clause.includes("(") ? [clause] : clause.split(/\band\b/i);
    return parts.flatMap((part) => {
      treatment = DIRECTIVES.find(([, verbs]) => part.search(verbs) >= 0)?.[0] ?? treatment;
      const subject = subjectOf(part);
      const words = new Set([...keywords(subject)].filter((word) => !VAGUE.has(word)));
      const cue = { test: (text: string): boolean => sharedCount(words, keywords(text)) > 0 };
      return words.size > 0 ? [{ name: subject.replace(/^./, (c) => c.toUpperCase()), treatment, cue, sign: cue }] : [];
    });
  });
}

function subjectOf(clause: string): string {
  const bare = DIRECTIVES.reduce((text, [, verbs]) => text.replace(verbs, ""), clause.replace(/\([^()]*\)/g, ""));
  return oneLine(bare).replace(/^(?:(?:[-*:]|all|and|only|the) )+|:$/gi, "");
}
