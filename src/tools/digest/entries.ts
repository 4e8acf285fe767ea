import { byText, type Group, groupBy, unique } from "../../core/collections.ts";
import { escapeBlock, escapeCode, escapeText } from "../../core/escape.ts";
import { clip, formatNumber, oneLine } from "../../core/text.ts";
import type { Block } from "../../house-rules/outline.ts";
import { groupSimilar } from "../../house-rules/similar.ts";
import { sentencesOf } from "../../house-rules/words.ts";
import type { Item } from "./items.ts";
import type { Priority, Treatment } from "./presets.ts";

/** One bullet of the digest, which stands for one item or for several that are alike. */
export interface Entry {
  readonly items: Group<Item>;
  readonly sources: readonly string[];
  readonly markdown: string;
}

/** What goes under one heading. Its entries are in the order in which they deserve the room. */
export interface Part {
  readonly heading: string;
  readonly treatment: Treatment;
  readonly entries: readonly Entry[];
  /** Shown only where a file would otherwise have no entry. */
  readonly spares: readonly Entry[];
}

const SHORT_CHARACTERS = 200;
const SHORT_CODE_LINES = 12;

/** With priorities, a part for each of them, and one for the rest. */
export function partsByPriority(items: readonly Item[], priorities: readonly Priority[], shrink: boolean): Part[] {
  return [...priorities, null].map((priority) => {
    const own = items.filter((item) => item.priority === priority);
    const treatment = priority?.treatment ?? "compress";
    const heading = priority?.name ?? "Other";
    const isWhole = !shrink || treatment === "keep";
    const entries = isWhole ? own.map(wholeEntry) : shortEntries(own, priority).slice(0, priority?.most);
    const taken = new Set(entries.flatMap((entry) => entry.items));
    const spares = own.filter((item) => !taken.has(item)).map((item) => shortEntry([item]));
    return { heading, treatment, entries, spares };
  });
}

/** Without priorities, the reports' own headings and bullets all stay, and their paragraphs are compressed. */
export function partsByHeading(items: readonly Item[], shrink: boolean): Part[] {
  return [...groupBy(items, ({ headings }) => headings.join(" › ") || "Untitled")].flatMap(([heading, own]) => {
    const isProse = ({ kind }: Item): boolean => shrink && ["paragraph", "quotation", "code"].includes(kind);
    return [
      { heading, treatment: "keep", entries: own.filter((item) => !isProse(item)).map(wholeEntry), spares: [] },
      { heading, treatment: "compress", entries: shortEntries(own.filter(isProse), null), spares: [] },
    ];
  });
}

function shortEntries(items: readonly Item[], priority: Priority | null): Entry[] {
  if (priority?.form === "grouped") return groupSimilar(items, ({ text }) => text).map(shortEntry);
  const patterns = groupBy(items, ({ headings }) => headings.at(-1) ?? "");
  const chosen = priority?.form === "examples" ? [...patterns.values()].map(([first]) => first) : items;
  return inTurns(chosen).map((item) => shortEntry([item]));
}

/** What several files say comes first. Then each file gets a turn, so that a long one cannot crowd the others out. */
function inTurns(items: readonly Item[]): Item[] {
  return [...groupBy(items, ({ sources }) => sources[0] ?? "").values()]
    .flatMap((own) => own.map((item, turn) => ({ item, turn })))
    .sort((one, other) => other.item.sources.length - one.item.sources.length || one.turn - other.turn)
    .map(({ item }) => item);
}

function wholeEntry(item: Item): Entry {
  if (item.kind === "code") return codeEntry(item, item.text);
  const sign = item.priority?.form === "warned" ? "⚠️ " : "";
  const markdown = [`- ${sign}${prose(item.text)} ${credit(item.sources)}`, ...detailLines(item.details)].join("\n");
  return { items: [item], sources: item.sources, markdown };
}

function shortEntry(items: Group<Item>): Entry {
  const [first] = items;
  if (first.kind === "code" && items.length === 1) {
    const lines = first.text.split("\n");
    return codeEntry(
      first,
      [...lines.slice(0, SHORT_CODE_LINES), ...(lines[SHORT_CODE_LINES] ? ["…"] : [])].join("\n"),
    );
  }
  const sources = unique(items.flatMap((item) => item.sources)).sort(byText);
  const similar = items.length > 1 ? ` (and ${formatNumber(items.length - 1)} similar)` : "";
  return { items, sources, markdown: `- ${gistOf(first)}${similar} ${credit(sources)}` };
}

/** Its first sentence, as inert Markdown. */
function gistOf({ text, details }: Item): string {
  const whole = text.endsWith(":") ? `${text} ${details[0]?.text ?? ""}` : text;
  return prose(clip(sentencesOf(oneLine(whole))[0] ?? "", SHORT_CHARACTERS));
}

function codeEntry(item: Item, code: string): Entry {
  const lines = [`- ${prose(item.headings.at(-1) ?? "Code")} ${credit(item.sources)}`, indent(escapeBlock(code), 2)];
  return { items: [item], sources: item.sources, markdown: lines.join("\n") };
}

function detailLines(details: readonly Block[]): string[] {
  let step = 0;
  return details.map((detail) => {
    if (detail.kind === "code") return indent(escapeBlock(detail.text), 2);
    const marker = detail.kind === "step" ? `${++step}.` : "-";
    const nested = detailLines(detail.details).map((line) => indent(line, marker.length - 1));
    return indent([`${marker} ${prose(detail.text)}`, ...nested].join("\n"), 2);
  });
}

function indent(text: string, spaces: number): string {
  return text.replace(/^/gm, " ".repeat(spaces));
}

/** An arrow is harmless, and call chains are read in the raw. */
function prose(text: string): string {
  return escapeText(text).replace(/(?<=[-=])&gt;/g, ">");
}

function credit(sources: readonly string[]): string {
  return `(${sources.length > 1 ? "Found by " : ""}${sources.map(escapeCode).join(", ")})`;
}
