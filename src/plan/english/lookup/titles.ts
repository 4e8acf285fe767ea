import { nearest } from "../../../core/nearest.ts";

/** How closely words name a title, from the closest. */
const CLOSENESS = ["whole", "start", "part", "scattered"] as const;
export type Closeness = (typeof CLOSENESS)[number];

export interface Titled<Thing> {
  readonly thing: Thing;
  /** Each of its names, as `plainWords`. */
  readonly names: readonly string[];
}

/** Without case, accents or punctuation, but C, C# and C++ stay apart. */
export function plainWords(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, "")
    .replaceAll("&", " and ")
    .replace(/[^\p{L}\p{M}\p{N}#+]+/gu, " ")
    .trim();
}

function isNamed(name: string, words: string, closeness: Closeness): boolean {
  if (closeness === "whole") return name === words;
  if (closeness === "start") return name.startsWith(`${words} `);
  const parts = closeness === "part" ? [words] : words.split(" ");
  return parts.every((part) => ` ${name} `.includes(` ${part} `));
}

/** Whatever the words name most closely, and no more loosely than allowed. Several things are an ambiguity. */
export function findByTitle<Thing>(typed: string, among: readonly Titled<Thing>[], loosest: Closeness): Thing[] {
  const words = plainWords(typed);
  for (const closeness of words ? CLOSENESS.slice(0, CLOSENESS.indexOf(loosest) + 1) : []) {
    const found = among.filter(({ names }) => names.some((name) => isNamed(name, words, closeness)));
    if (found.length > 0) return found.map(({ thing }) => thing);
  }
  return [];
}

export function closestTitle<Thing>(typed: string, among: readonly Titled<Thing>[]): Thing | null {
  const everyName = among.flatMap(({ names }) => names);
  const name = nearest(plainWords(typed), everyName);
  return among.find(({ names }) => name !== null && names.includes(name))?.thing ?? null;
}
