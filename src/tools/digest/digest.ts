import { groupBy } from "../../core/collections.ts";
import { messageOf, UnreadablePage } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { count, formatNumber } from "../../core/text.ts";
import { cleanText } from "../../house-rules/clean-text.ts";
import { outlineOf } from "../../house-rules/outline.ts";
import type { Model } from "../../model/model.ts";
import { parsePage } from "../../site/parse-page.ts";
import { type Entry, entriesOf } from "./entries.ts";
import { type Item, itemsOf } from "./items.ts";
import type { Priority } from "./presets.ts";
import { type Coverage, type Digest, renderDigest } from "./render.ts";
import { mergeRepeats } from "./repeats.ts";
import { selectEntries } from "./select.ts";
import { strategyFor, TARGET_SHARE } from "./strategy.ts";

export type SourceReport = { readonly name: string } & ({ readonly text: string } | { readonly unreadable: string });

interface Reading {
  readonly name: string;
  readonly characters: number;
  readonly items: readonly Item[];
  readonly unreadable: string | null;
}

interface Options {
  readonly priorities: readonly Priority[] | null;
  readonly folder: string;
  readonly model?: Model | null;
  readonly log: Log;
}

/** What a model looks for when the caller has no priorities. No label names it. */
const HIGHLIGHTS: Priority = { name: "What a reader must not miss", treatment: "compress", cue: { test: () => false } };

/** Consolidates many reports into one. What must be kept is kept, even past the strategy's target. */
export async function digestReports(
  reports: readonly SourceReport[],
  options: Options,
): Promise<Digest & { markdown: string }> {
  const { folder, model, log } = options;
  const priorities = options.priorities ?? (model ? [HIGHLIGHTS] : null);
  const readings: Reading[] = [];
  for (const report of reports) {
    readings.push(await read(report, priorities));
    log.progress("Reading reports", readings.length, reports.length);
  }
  const characters = readings.reduce((sum, reading) => sum + reading.characters, 0);
  const strategy = strategyFor(characters, readings.filter(({ unreadable }) => !unreadable).length);
  const said = readings.flatMap((reading) => reading.items);
  let items = mergeRepeats(said, priorities ?? []);
  if (model && priorities) {
    const { rankWithModel } = await import("./rank-with-model.ts");
    items = await rankWithModel(items, priorities, { model, log });
  }
  const entries = entriesOf(items, priorities, strategy);
  const assemble = (shown: ReadonlySet<Entry>): Digest => ({
    strategy,
    folder,
    inputCharacters: characters,
    entries,
    shown,
    coverage: coverageOf(readings, shown),
  });

  const target = characters * TARGET_SHARE[strategy];
  const digest = assemble(selectEntries(entries, (shown) => renderDigest(assemble(shown)).length <= target));
  return { ...digest, markdown: renderDigest(digest) };
}

async function read(report: SourceReport, priorities: readonly Priority[] | null): Promise<Reading> {
  const { name } = report;
  if ("unreadable" in report) return { name, characters: 0, items: [], unreadable: report.unreadable };
  const text = cleanText(report.text);
  try {
    const sections = await outlineOf(parsePage(name, text), { addresses: true });
    return { name, characters: text.length, items: itemsOf(name, sections, priorities ?? []), unreadable: null };
  } catch (error) {
    const unreadable = error instanceof UnreadablePage ? error.reason : messageOf(error);
    return { name, characters: 0, items: [], unreadable };
  }
}

function coverageOf(readings: readonly Reading[], shown: ReadonlySet<Entry>): Coverage[] {
  const counts = new Map<string, number>();
  for (const source of [...shown].flatMap(({ kind, sources }) => (kind === "heading" ? [] : sources)))
    counts.set(source, (counts.get(source) ?? 0) + 1);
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
  const topic = items[0]?.title;
  return `${topic ? `${topic}, with ` : ""}${count(items.length, "item")}${tally && ` (${tally})`}`;
}
