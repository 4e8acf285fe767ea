// Matches the sections of two versions of a page.
import type { Page } from "../../page.ts";
import type { Heading } from "../anchors.ts";

export interface Section extends Heading {
  /** The heading, without any `{#id}`. */
  readonly title: string;
  /** Its text up to the next heading, and with its subsections. */
  readonly body: string;
  readonly whole: string;
}

export function sectionsOf({ path, text }: Page, headings: readonly Heading[]): Section[] {
  const own = headings.filter((heading) => heading.path === path);
  return own.map((heading, index) => {
    const next = own.find((each, position) => position > index && each.level <= heading.level);
    const title = heading.text.replace(/\s*(?:\{[^{}]*\}|\[#.*\])$/, "");
    return {
      ...heading,
      title,
      body: text.slice(heading.end, own[index + 1]?.start),
      whole: text.slice(heading.end, next?.start),
    };
  });
}

/** The share of their words that two texts have in common, from 0 to 1. Chinese and Japanese count by the character. */
export function likeness(one: string, other: string): number {
  const wordsOf = (text: string): Set<string> =>
    new Set(text.toLowerCase().match(/[\u3040-\u9fff]|[^\P{L}\u3040-\u9fff]+|\p{N}+/gu));
  const [words, others] = [wordsOf(one), wordsOf(other)];
  const shared = [...words].filter((word) => others.has(word)).length;
  return shared === 0 ? 0 : shared / (words.size + others.size - shared);
}

/** The new heading over the same text. Much less of the text need be the same if the two headings are alike. */
export function successorOf(lost: Section, before: readonly Section[], after: readonly Section[]): Section | undefined {
  const old = new Set(before.map(({ id }) => id));
  const numbers = ({ title }: Section): string | undefined =>
    title
      .replace(/^[\d.]+\s/, "")
      .match(/\d+(?:\.\d+)+/g)
      ?.join();
  const scored = after
    // "New in 2.0" over much the same words as "New in 1.0" is another section.
    .filter(
      (section) => !old.has(section.id) && (numbers(section) ?? numbers(lost)) === (numbers(lost) ?? numbers(section)),
    )
    .map((section) => {
      const text = Math.max(likeness(lost.body, section.body), likeness(lost.whole, section.whole));
      return { section, score: text + likeness(lost.title, section.title) / 2, text };
    })
    .sort((a, b) => b.score - a.score);
  const [best, second] = scored;
  const isClear = best && best.text >= 0.25 && best.score >= 0.6 && best.score - (second?.score ?? 0) >= 0.15;
  return isClear ? best.section : undefined;
}
