import type { Cursor, Meanings } from "./cursor.ts";

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

function spelled(word: string): number | null {
  const [first = "", second, ...more] = word.split("-");
  const tens = TENS.indexOf(first);
  const units = SMALL.indexOf(second ?? "zero");
  if (tens >= 0) return units >= 0 && units < 10 && more.length === 0 ? (tens + 2) * 10 + units : null;
  return SMALL.includes(word) ? SMALL.indexOf(word) : null;
}

/** "12", "1,200", "twelve", "twenty five", "a dozen". */
export function readCount(cursor: Cursor): number | null {
  const named = cursor.choose([
    [1, "a? single"],
    [2, "a couple of?"],
    [6, "half a dozen"],
    [12, "a|one dozen"],
    [100, "a|one hundred"],
  ]);
  if (named !== null) return named;
  const pair = spelled(`${cursor.word()}-${cursor.word(1)}`);
  const digits = /^(\d{1,9}|\d{1,3}(,\d{3}){1,2})$/.test(cursor.word());
  const count = pair ?? (digits ? Number(cursor.word().replaceAll(",", "")) : spelled(cursor.word()));
  if (count !== null) cursor.at += pair === null ? 1 : 2;
  return count;
}

/** A decimal or a percentage in a word or a front-matter value: "0.7", ".7", "0,7", "70%". */
export function numberIn(value: unknown): number | null {
  if (typeof value === "number") return Number.isFinite(value) ? value : null;
  const match =
    typeof value === "string" ? /^(-?(?:\d{1,15}|\d{0,15}\.\d{1,15}|0,\d{1,15})) ?(%?)$/.exec(value.trim()) : null;
  return match?.[1] ? Number(match[1].replace(",", ".")) / (match[2] ? 100 : 1) : null;
}

export type Comparison = "<" | "<=" | "=" | ">=" | ">";

export const COMPARISONS: Meanings<Comparison> = [
  ["<", "<", "below|under", "less|lower|smaller|fewer|worse than"],
  ["<=", "<=", "at most", "up to", "no|not more|higher|greater than", "less than or equal to", "at or below"],
  [">", ">", "above|over|exceeds|exceeding", "more|higher|greater|larger|bigger|better than"],
  [">=", ">=", "at least", "no|not less|lower than", "greater than or equal to", "at or above"],
];
