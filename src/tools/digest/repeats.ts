import { byText, type Group, groupBy, unique } from "../../core/collections.ts";
import { oneLine } from "../../core/text.ts";
import { cluster } from "../../house-rules/cluster.ts";
import { withDetails } from "../../house-rules/outline.ts";
import { containment, differsBySwap, isNegative, keywords, likeness, splitSpecifics } from "../../house-rules/words.ts";
import { type Item, withoutLabel } from "./items.ts";
import type { Priority } from "./presets.ts";

interface Claim {
  readonly wording: string;
  readonly said: ReadonlySet<string>;
  readonly specifics: ReadonlySet<string>;
}

interface Statement extends Claim {
  readonly item: Item;
  /** Its headline with each line of its explanation, where another report's one sentence may be found. */
  readonly explained: readonly Claim[];
  readonly words: ReadonlySet<string>;
}

/** Of the shorter one's words, where two items name the same things. */
const SAME_WITH_SPECIFICS = 0.66;
const SAME_BY_WORDS = 0.8;
/** Fewer words than this, such as "Steps", say nothing without the details under them. */
const LEAST_WORDS = 3;
/** An explanation mentions much in passing, so only an item that names this many things is looked for in it. */
const LEAST_SPECIFICS = 2;
const EXPLAINING_LINES = 6;

/** Makes one item of each finding, with the fullest description, the gravest priority and all its sources. */
export function mergeRepeats(items: readonly Item[], priorities: readonly Priority[]): Item[] {
  const positions = new Map(items.map((item, position) => [item, position]));
  const copies = [...groupBy(items, identityOf).values()];
  const statements = copies
    .map((same) => ({ ...statementOf(merge(same, priorities)), position: positions.get(same[0]) ?? 0 }))
    .sort((one, other) => lengthOf(other.item) - lengthOf(one.item));
  return cluster(statements, repeats)
    .map((same) => ({
      item: merge(same.map(({ item }) => item) as Group<Item>, priorities),
      position: same.reduce((first, { position }) => Math.min(first, position), items.length),
    }))
    .sort((one, other) => one.position - other.position)
    .map(({ item }) => item);
}

function detailsOf({ details }: Item): string[] {
  return details.flatMap(withDetails).map(({ text }) => text);
}

function lengthOf(item: Item): number {
  return item.text.length + detailsOf(item).join("").length;
}

function identityOf(item: Item): string {
  const text = oneLine([withoutLabel(item.text, item.priority), ...detailsOf(item)].join(" "));
  const place = item.kind === "heading" || keywords(text).size < LEAST_WORDS ? item.headings.at(-1) : "";
  return `${item.priority?.name && place ? item.priority.name : place}\n${text.toLowerCase().replace(/\.$/, "")}`;
}

function claimOf(text: string): Claim {
  const { specifics, wording } = splitSpecifics(text);
  const named = specifics.flatMap((specific) => specific.replace(/\(\)$/, "").split(/:(?=\d)/));
  return { wording, said: keywords(wording), specifics: new Set(named) };
}

function statementOf(item: Item): Statement {
  const text = withoutLabel(item.text, item.priority);
  const claim = claimOf(text);
  const lines = item.details.filter(({ kind }) => kind !== "code").slice(0, EXPLAINING_LINES);
  const claims = lines.map((line) => claimOf(`${text} ${line.text}`));
  const specifics = new Set(claims.flatMap((each) => [...each.specifics]));
  const words = [...claim.said, ...claim.specifics];
  const stands = item.kind !== "code" && item.kind !== "heading" && words.length >= LEAST_WORDS;
  return {
    ...claim,
    item,
    explained: claims.map((each) => ({ ...each, specifics })),
    words: new Set(stands ? words : []),
  };
}

/** In doubt they stay apart: a repeat costs a line, and a wrong merge loses a finding. */
function repeats(one: Statement, fuller: Statement): boolean {
  const isHeld = ({ said }: Claim): boolean => said.size >= one.said.size;
  const explained = one.specifics.size >= LEAST_SPECIFICS ? fuller.explained.filter(isHeld) : [];
  return (
    [fuller, ...explained].some((claim) => saysTheSame(one, claim)) &&
    !one.item.sources.some((source) => fuller.item.sources.includes(source))
  );
}

function saysTheSame(one: Claim, fuller: Claim): boolean {
  return (
    isAlike(one, fuller) &&
    isNegative(one.wording) === isNegative(fuller.wording) &&
    !differsBySwap(one.wording, fuller.wording)
  );
}

function isAlike({ said, specifics }: Claim, fuller: Claim): boolean {
  if (specifics.size === 0) return fuller.specifics.size === 0 && likeness(said, fuller.said) >= SAME_BY_WORDS;
  const namesNoMore = [...specifics].every((specific) => fuller.specifics.has(specific));
  return namesNoMore && containment(said, fuller.said) >= SAME_WITH_SPECIFICS;
}

function merge(same: Group<Item>, priorities: readonly Priority[]): Item {
  const [fullest] = same;
  if (same.length === 1) return fullest;
  const claimed = priorities.filter((priority) => same.some((item) => item.priority === priority));
  const priority = claimed.find(({ treatment }) => treatment === "keep") ?? claimed[0] ?? null;
  const said = new Set(fullest.details.map(({ text }) => text));
  const more = same.flatMap(({ details }) => details).filter(({ text }) => !said.has(text) && said.add(text));
  return {
    ...fullest,
    text: fullest.priority === priority ? fullest.text : withoutLabel(fullest.text, fullest.priority),
    kind: same.some(({ kind }) => kind === "bullet") && fullest.kind === "paragraph" ? "bullet" : fullest.kind,
    priority,
    sources: unique(same.flatMap(({ sources }) => sources)).sort(byText),
    details: [...fullest.details, ...more],
  };
}
