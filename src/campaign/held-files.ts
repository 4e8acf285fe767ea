// A file is in one open fix PR at a time, across campaigns.
import { fingerprint } from "../core/json.ts";
import type { MarkedFix } from "./marker.ts";
import type { Audit, State } from "./state.ts";

/** A marker has room for this many keys. A PR that changes more files holds them all. */
const MAX_KEYS = 1_500;
const EVERY_FILE = "*";

function keyOf(path: string): string {
  return fingerprint(path).slice(0, 8);
}

/** Short names for the files that one of a PR's `fixCount` fixes changes, as its body cannot list hundreds of paths. */
export function fileKeys(paths: readonly string[], fixCount: number): string[] {
  return paths.length * fixCount > MAX_KEYS ? [EVERY_FILE] : paths.map(keyOf);
}

type Files = Pick<MarkedFix, "path" | "touches">;

function keysOf({ path, touches = [] }: Files): string[] {
  return [...(path ? [keyOf(path)] : []), ...touches];
}

/** The fixes that change a file which one of the others changes too. */
export function overlapping(fixes: readonly MarkedFix[], others: readonly Files[]): MarkedFix[] {
  const taken = new Set(others.flatMap(keysOf));
  const clashes = (key: string): boolean => taken.has(key) || taken.has(EVERY_FILE) || key === EVERY_FILE;
  return taken.size === 0 ? [] : fixes.filter((fix) => keysOf(fix).some(clashes));
}

export interface HeldFiles {
  /** The number of the open PR that holds the file. */
  holderOf(path: string): number | undefined;
  /** The open PR that an issue's fix has to wait for. */
  blockerOf(audit: Audit): number | undefined;
  hold(paths: readonly string[], pull: number): void;
}

/** A page that has moved is held by both of its paths. */
export function heldFiles({ openPulls, editedFixes, peoplesFixes, campaigns }: State): HeldFiles {
  const holders = new Map<string, number>();
  for (const { number, marker } of openPulls)
    for (const key of marker.fixes?.flatMap(keysOf) ?? []) holders.set(key, number);
  const hold: HeldFiles["hold"] = (paths, pull) => {
    for (const path of paths) holders.set(keyOf(path), pull);
  };
  for (const [pull, paths] of editedFixes) hold(paths, pull);
  for (const { path, standing, pull } of campaigns.flatMap(({ audits }) => audits)) {
    if (standing === "in-review" && pull !== null) hold([path], pull);
  }
  const holderOf: HeldFiles["holderOf"] = (path) =>
    holders.size === 0 ? undefined : (holders.get(keyOf(path)) ?? holders.get(EVERY_FILE));
  const stillOpen = [...openPulls.map(({ number }) => number), ...peoplesFixes.values()];
  return {
    hold,
    holderOf,
    blockerOf: ({ path, issue }) => holderOf(path) ?? stillOpen.find((number) => number === issue?.marker.heldBy),
  };
}
