import { oneLine } from "../core/text.ts";
import type { Sentences } from "./plan.ts";

export const INPUT_NAMES: Readonly<Record<keyof Sentences, string>> = {
  intent: "intent",
  scope: "scope",
  priority: "priority",
  issuePreferences: "issue preferences",
  prPreferences: "PR preferences",
};

/** A snapshot's table keeps a sentence on one line, and may show an empty one as a dash. */
export function isSameSentence(a: string, b: string): boolean {
  const [first, second] = [a, b].map((sentence) => oneLine(sentence).replace(/^-$/, ""));
  return first === second;
}
