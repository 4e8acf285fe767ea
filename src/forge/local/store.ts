import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { readRecord, unlessMissing, writeRecord } from "./json-file.ts";
import { type Exclusively, lockOn } from "./lock.ts";
import { type ItemRecord, itemShape, TRACKER_SHAPE, type TrackerRecord } from "./records.ts";

/**
 * One file for each issue or PR, so that a write costs the same however many there are. Reading needs no lock and
 * creates nothing. Whoever saves must hold the lock, and have read the record under it.
 */
export interface Store {
  readonly exclusively: Exclusively;
  tracker(): TrackerRecord;
  saveTracker(record: TrackerRecord): void;
  /** Oldest first. */
  items(): ItemRecord[];
  item(number: number): ItemRecord | null;
  save<T extends ItemRecord>(record: T): T;
  nextNumber(): number;
}

export function openStore(directory: string): Store {
  const trackerFile = join(directory, "tracker.json");
  const folder = join(directory, "items");
  const fileOf = (number: number): string => `${folder}${sep}${number}.json`;
  const item = (number: number): ItemRecord | null => readRecord(fileOf(number), itemShape(number));
  const listed = new Map<number, { stamp: string; record: ItemRecord | null }>();

  /** A campaign lists everything again after each step, and looking at a file is far quicker than reading it. */
  function listedItem(number: number): ItemRecord | null {
    const file = fileOf(number);
    const stats = unlessMissing(file, () => statSync(file));
    const stamp = `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
    const known = listed.get(number);
    if (known?.stamp === stamp) return known.record;
    const record = item(number);
    listed.set(number, { stamp, record });
    return record;
  }

  function numbers(pattern: RegExp): number[] {
    const names = unlessMissing(folder, () => readdirSync(folder)) ?? [];
    return names
      .filter((name) => pattern.test(name))
      .map((name) => Number.parseInt(name, 10))
      .sort((a, b) => a - b);
  }

  return {
    exclusively: lockOn(directory),
    tracker: () => readRecord(trackerFile, TRACKER_SHAPE) ?? { defaultBranch: null, labels: [] },
    saveTracker: (record) => writeRecord(trackerFile, record),
    items: () => numbers(/^[1-9]\d*\.json$/).flatMap((number) => listedItem(number) ?? []),
    item,
    save(record) {
      writeRecord(fileOf(record.number), record);
      listed.delete(record.number);
      return record;
    },
    // A snapshot may still name a number whose file was set aside.
    nextNumber: () => (numbers(/^\d+\.json(\.damaged)?$/).at(-1) ?? 0) + 1,
  };
}
