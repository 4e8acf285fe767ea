import { byText, type Group, groupBy, unique } from "../../core/collections.ts";
import { clip, formatNumber, oneLine } from "../../core/text.ts";
import { groupSimilar } from "../../house-rules/similar.ts";
import { sentencesOf } from "../../house-rules/words.ts";
import type { Item } from "./items.ts";
import type { Priority } from "./presets.ts";
import type { Strategy } from "./strategy.ts";

/** An item as the digest would show it: whole, shortened, or standing for several that are alike. */
export interface Entry extends Item {
  /** How many of the reports' items it stands for. */
  readonly size: number;
  /** `spare` entries are shown only where a file would otherwise have none. */
  readonly need: "required" | "optional" | "spare";
}

const SHORT_CHARACTERS = 240;
const SHORT_CODE_LINES = 12;
/** Of a kind that is cut aggressively, while the strategy is only Compress. */
const MAX_ASIDES = 5;

/** The entries of each priority in turn, then those that have none, in their reports' order. */
export function entriesOf(items: readonly Item[], priorities: readonly Priority[] | null, strategy: Strategy): Entry[] {
  return [...(priorities ?? []), null].flatMap((priority) => {
    const own = items.filter((item) => item.priority === priority);
    if (strategy === "Index" || priority?.treatment === "keep") return own.map(whole);
    if (priority) return shortEntries(own, priority, strategy);
    const isProse = ({ kind }: Item): boolean => ["paragraph", "quotation", "code"].includes(kind);
    return own.map((item) => (item.kind === "heading" || !(priorities || isProse(item)) ? whole(item) : short([item])));
  });
}

function shortEntries(items: readonly Item[], priority: Priority, strategy: Strategy): Entry[] {
  const { form, treatment } = priority;
  const groups =
    form === "grouped" ? groupSimilar(items, ({ text }) => text) : items.map((item): Group<Item> => [item]);
  const firstExamples = [...groupBy(items, ({ headings }) => headings.at(-1) ?? "").values()].map(([first]) => first);
  const asides = strategy === "Aggressive" ? 0 : MAX_ASIDES;
  const most = priority.most ?? (treatment === "aggressive" ? asides : Number.POSITIVE_INFINITY);
  return groups.map((group, index) => {
    const isOffered = form === "examples" ? firstExamples.includes(group[0]) : index < most;
    return { ...short(group), need: isOffered ? "optional" : "spare" };
  });
}

function whole(item: Item): Entry {
  return { ...item, size: 1, need: "required" };
}

function short(items: Group<Item>): Entry {
  const [first] = items;
  const similar = items.length > 1 ? ` (and ${formatNumber(items.length - 1)} similar)` : "";
  // A sentence that ends in a colon, or a mere "or", says nothing without what follows it.
  const needsDetail = !similar && first.kind !== "code" && !/[.!?]$/.test(first.text);
  return {
    ...first,
    ...(similar && { kind: "bullet" }),
    text: similar ? opening(first.text) + similar : shortText(first),
    cells: first.cells?.map(opening),
    details: first.details
      .slice(0, needsDetail ? 1 : 0)
      .map((block) => ({ ...block, text: shortText(block), details: [] })),
    sources: unique(items.flatMap(({ sources }) => sources)).sort(byText),
    size: items.length,
    need: "optional",
  };
}

/** As many whole sentences as fit. */
function opening(text: string): string {
  const line = oneLine(text);
  if (line.length <= SHORT_CHARACTERS) return line;
  const head = sentencesOf(line.slice(0, SHORT_CHARACTERS)).slice(0, -1).join(" ");
  return head.length > SHORT_CHARACTERS / 4 ? `${head} …` : clip(line, SHORT_CHARACTERS);
}

function shortText({ kind, text }: Pick<Item, "kind" | "text">): string {
  if (kind !== "code") return opening(text);
  const lines = text.split("\n");
  return lines.length > SHORT_CODE_LINES ? [...lines.slice(0, SHORT_CODE_LINES), "…"].join("\n") : text;
}
