import { groupBy } from "../../core/collections.ts";
import { messageOf, UnreadablePage } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { count, formatNumber } from "../../core/text.ts";
import { cleanText } from "../../house-rules/clean-text.ts";
import { outlineOf } from "../../house-rules/outline.ts";
import { parsePage } from "../../site/parse-page.ts";
import { type Entry, partsByHeading, partsByPriority } from "./entries.ts";
import { type Item, itemsOf } from "./items.ts";
import type { Priority } from "./presets.ts";
import { type Coverage, type Digest, renderDigest, type Strategy, tokensIn } from "./render.ts";
import { mergeRepeats } from "./repeats.ts";
import { optionalEntries, requiredEntries } from "./select.ts";

export type SourceReport = { readonly name: string } & ({ readonly text: string } | { readonly unreadable: string });

interface Reading {
  readonly name: string;
  readonly characters: number;
  readonly items: readonly Item[];
  readonly unreadable: string | null;
}

const COMPRESS_FROM_TOKENS = 8_000;
const AGGRESSIVE_OVER_TOKENS = 30_000;
const TARGET_SHARE: Record<Strategy, number> = { Index: Number.POSITIVE_INFINITY, Compress: 0.4, Aggressive: 0.2 };

function strategyFor(tokens: number, files: number): Strategy {
  if (files <= 1 || tokens < COMPRESS_FROM_TOKENS) return "Index";
  return tokens > AGGRESSIVE_OVER_TOKENS ? "Aggressive" : "Compress";
}

/** Consolidates many reports into one. What must be kept is kept, even past the strategy's target. */
export async function digestReports(
  reports: readonly SourceReport[],
  options: { priorities: readonly Priority[] | null; folder: string; log: Log },
): Promise<Digest & { markdown: string }> {
  const { priorities, folder, log } = options;
  const readings: Reading[] = [];
  for (const report of reports) {
    readings.push(await read(report, priorities));
    log.progress("Reading reports", readings.length, reports.length);
  }
  const characters = readings.reduce((sum, reading) => sum + reading.characters, 0);
  const strategy = strategyFor(tokensIn(characters), readings.filter(({ unreadable }) => !unreadable).length);
  const items = mergeRepeats(
    readings.flatMap((reading) => reading.items),
    priorities ?? [],
  );
  const shrink = strategy !== "Index";
  const parts = priorities ? partsByPriority(items, priorities, shrink) : partsByHeading(items, shrink);
  const assemble = (shown: ReadonlySet<Entry>): Digest => ({
    strategy,
    folder,
    inputCharacters: characters,
    parts,
    shown,
    coverage: coverageOf(readings, shown),
  });

  const required = requiredEntries(parts, strategy);
  const room = characters * TARGET_SHARE[strategy] - renderDigest(assemble(required)).length;
  const digest = assemble(new Set([...required, ...optionalEntries(parts, required, strategy, room)]));
  return { ...digest, markdown: renderDigest(digest) };
}

async function read(report: SourceReport, priorities: readonly Priority[] | null): Promise<Reading> {
  const { name } = report;
  if ("unreadable" in report) return { name, characters: 0, items: [], unreadable: report.unreadable };
  const text = cleanText(report.text);
  try {
    const sections = await outlineOf(parsePage(name, text), { addresses: true });
    return { name, characters: text.length, items: itemsOf(name, sections, priorities), unreadable: null };
  } catch (error) {
    const unreadable = error instanceof UnreadablePage ? error.reason : messageOf(error);
    return { name, characters: 0, items: [], unreadable };
  }
}

function coverageOf(readings: readonly Reading[], shown: ReadonlySet<Entry>): Coverage[] {
  const counts = new Map<string, number>();
  for (const source of [...shown].flatMap(({ sources }) => sources)) counts.set(source, (counts.get(source) ?? 0) + 1);
  return readings.map(({ name, items, unreadable }) => ({
    file: name,
    items: counts.get(name) ?? 0,
    unreadable,
    summary: summaryOf(items),
  }));
}

/** A report's topic and what it holds. Quoting an item here would print it twice. */
function summaryOf(items: readonly Item[]): string {
  const kinds = [...groupBy(items, ({ priority }) => priority?.name ?? "")].filter(([name]) => name);
  const tally = kinds.map(([name, { length }]) => `${name}: ${formatNumber(length)}`).join(", ");
  const topic = items[0]?.headings[0];
  return `${topic ? `${topic}, with ` : ""}${count(items.length, "item")}${tally && ` (${tally})`}`;
}
