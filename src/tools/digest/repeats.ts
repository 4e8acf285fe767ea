import { byText, type Group, groupBy, unique } from "../../core/collections.ts";
import { oneLine } from "../../core/text.ts";
import { cluster } from "../../house-rules/cluster.ts";
import { containment, differsBySwap, isNegative, keywords, likeness, splitSpecifics } from "../../house-rules/words.ts";
import { type Item, wholeText, withoutLabel } from "./items.ts";
import type { Priority } from "./presets.ts";

interface Statement {
  readonly item: Item;
  readonly wording: string;
  readonly said: ReadonlySet<string>;
  readonly specifics: ReadonlySet<string>;
  readonly words: ReadonlySet<string>;
}

/** Of the shorter one's words, where two items name the same things. */
const SAME_WITH_SPECIFICS = 0.66;
const SAME_BY_WORDS = 0.8;
/** Fewer words than this, such as "Steps", say nothing without the details under them. */
const LEAST_WORDS = 3;

/** Makes one item of each finding, with the fullest description, the gravest priority and all its sources. */
export function mergeRepeats(items: readonly Item[], priorities: readonly Priority[]): Item[] {
  const positions = new Map(items.map((item, position) => [item, position]));
  // What one report says twice, it says of two things.
  const seen = new Map<string, number>();
  const copies = [
    ...groupBy(items, (item) => {
      const identity = identityOf(item);
      const own = `${item.report}\n${identity}`;
      seen.set(own, (seen.get(own) ?? 0) + 1);
      return isOrdered(item) ? `${own}\n${seen.get(own)}` : `${identity}\n${seen.get(own)}`;
    }).values(),
  ];
  const statements = copies
    .map((same) => ({ ...statementOf(mergeItems(same, priorities)), position: positions.get(same[0]) ?? 0 }))
    .sort((one, other) => wholeText(other.item).length - wholeText(one.item).length);
  return cluster(statements, repeats)
    .map((same) => ({
      item: mergeItems(same.map(({ item }) => item) as Group<Item>, priorities),
      position: same.reduce((first, { position }) => Math.min(first, position), items.length),
    }))
    .sort((one, other) => one.position - other.position)
    .map(({ item }) => item);
}

/** Steps mean nothing apart, and two reports that share a step have not repeated each other. */
function isOrdered({ kind, priority }: Item): boolean {
  return kind === "heading" || (kind === "step" && (!priority || priority.form === "sequence"));
}

function identityOf(item: Item): string {
  const text = oneLine(wholeText({ ...item, text: withoutLabel(item.text, item.priority) }));
  const needsPlace = keywords(text).size < LEAST_WORDS || (item.kind === "row" && !item.priority);
  const place = needsPlace ? (item.priority?.name ?? [item.report, ...item.headings].join("\n")) : "";
  return `${place}\n${text.toLowerCase().replace(/\.$/, "")}`;
}

function statementOf(item: Item): Statement {
  const { specifics, wording } = splitSpecifics(withoutLabel(item.text, item.priority));
  const named = specifics.flatMap((specific) => specific.replace(/\(\)$/, "").split(/:(?=\d)/));
  const said = keywords(wording);
  const words = [...said, ...named];
  // Running text that is nearly the same is more often a shared template, filled in differently, than a repeat.
  const isFinding = item.kind === "bullet" || (item.priority !== null && item.kind !== "code" && item.kind !== "row");
  const isComparable = isFinding && !isOrdered(item) && words.length >= LEAST_WORDS;
  return { item, wording, said, specifics: new Set(named), words: new Set(isComparable ? words : []) };
}

/** In doubt they stay apart: a repeat costs a line, and a wrong merge loses a finding. */
function repeats(one: Statement, fuller: Statement): boolean {
  return (
    isAlike(one, fuller) &&
    isNegative(one.wording) === isNegative(fuller.wording) &&
    !differsBySwap(one.wording, fuller.wording) &&
    !one.item.sources.some((source) => fuller.item.sources.includes(source))
  );
}

function isAlike({ said, specifics }: Statement, fuller: Statement): boolean {
  if (specifics.size === 0) return fuller.specifics.size === 0 && likeness(said, fuller.said) >= SAME_BY_WORDS;
  const namesNoMore = [...specifics].every((specific) => fuller.specifics.has(specific));
  return namesNoMore && containment(said, fuller.said) >= SAME_WITH_SPECIFICS;
}

/** The first item gives the words. */
export function mergeItems(same: Group<Item>, priorities: readonly Priority[]): Item {
  const [fullest] = same;
  if (same.length === 1) return fullest;
  const claimed = priorities.filter((priority) => same.some((item) => item.priority === priority));
  const priority = claimed.find(({ treatment }) => treatment === "keep") ?? claimed[0] ?? null;
  const said = new Set(fullest.details.map(({ text }) => text));
  const more = same.flatMap(({ details }) => details).filter(({ text }) => !said.has(text) && said.add(text));
  return {
    ...fullest,
    text: fullest.priority === priority ? fullest.text : withoutLabel(fullest.text, fullest.priority),
    priority,
    sources: unique(same.flatMap(({ sources }) => sources)).sort(byText),
    details: [...fullest.details, ...more],
  };
}
