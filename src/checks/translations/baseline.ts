// The version of its source that a translation was last made from.
import { groupBy } from "../../core/collections.ts";
import { lazy } from "../../core/lazy.ts";
import { type FileVersion, type History, type Place, type Revision, TRANSLATED_FROM } from "../../git/history.ts";
import { fieldOf } from "../../site/fields.ts";
import type { Page } from "../../site/page.ts";
import { textOf } from "../../site/values.ts";
import { CannotTell } from "../cannot-tell.ts";
import type { Tracking } from "./lunaria.ts";

const PIN_KEYS = ["default_lang_commit", "l10n.sourceCommit", "sourceCommit", "source_commit"];
const TRAILER = new RegExp(`${TRANSLATED_FROM} ([0-9a-f]{40,64})`);

/** The commit that a translation's front matter says it was made from. */
export function pinOf(page: Page): { readonly key: string; readonly commit: string } | null {
  for (const name of PIN_KEYS) {
    const field = fieldOf(page, name);
    const commit = textOf(field?.value);
    if (field && commit) return { key: field.key, commit };
  }
  return null;
}

/** What the source has that its translation lacks. */
export interface Lag {
  /** The source before those changes. Null if the clone lacks that text. */
  readonly before: string | null;
  /** Newest first. None if only a merge or an uncommitted edit made the change. */
  readonly commits: readonly Revision[];
  /** The source after them, without the minor changes that followed. Undefined if that is not known. */
  readonly after?: string;
}

export interface Baselines {
  /** Null if the source has had no change that counts. Throws `CannotTell`. */
  lagOf(translation: Page, source: string): Lag | null;
  /** Reads the old texts that many calls of `lagOf` will need, in two processes instead of one for each page. */
  prepare(pairs: readonly (readonly [translation: Page, source: string])[]): void;
}

/** Where a translation stands in its source's history. */
type Standing =
  | { readonly kind: "unknown"; readonly reason: string }
  | { readonly kind: "behind"; readonly base: Place; readonly commits: readonly Revision[] }
  | { readonly kind: "current" };

export function baselines(history: History, trackingOf: (path: string) => Tracking): Baselines {
  const versions = new Map<string, FileVersion | null>();
  const keyOf = ({ id, path }: Place): string => `${id}:${path}`;
  const formerNames = lazy(() => groupBy(history.formerPaths(), (path) => history.renamedTo(path) ?? []));

  function read(places: readonly Place[]): (FileVersion | null)[] {
    const unread = places.filter((place) => !versions.has(keyOf(place)));
    const found = history.versionsAt(unread);
    for (const [index, place] of unread.entries()) versions.set(keyOf(place), found[index] ?? null);
    return places.map((place) => versions.get(keyOf(place)) ?? null);
  }

  function majorChanges(path: string): Revision[] {
    const { isMinor } = trackingOf(path);
    return history.updates(path).filter((revision) => !isMinor(revision));
  }

  function lastRefresh(path: string): Revision | undefined {
    return majorChanges(path)[0] ?? history.revisions(path).at(-1);
  }

  /** Our own update names its commit, as the source may change again before the update is merged. */
  function pinnedPlaces(translation: Page, source: string): Place[] {
    const id = pinOf(translation)?.commit ?? TRAILER.exec(lastRefresh(translation.path)?.message ?? "")?.[1];
    return id === undefined ? [] : [source, ...(formerNames().get(source) ?? [])].map((path) => ({ id, path }));
  }

  /** The minor changes that came first are taken into the base, so that the diff does not show them. */
  function standingAfter(source: string, sequence: number): Standing {
    const commits = majorChanges(source).filter((revision) => revision.sequence > sequence);
    const oldest = commits.at(-1);
    if (!oldest) return { kind: "current" };
    const base = history.revisions(source).find((revision) => revision.sequence < oldest.sequence);
    return base
      ? { kind: "behind", base, commits }
      : unknown("Git shows no version of its source that is as old as it");
  }

  function standingOf(translation: Page, source: string): Standing {
    const places = pinnedPlaces(translation, source);
    const found = read(places);
    const base = places.find((_, index) => found[index]);
    if (base) {
      const { blob } = found.find(Boolean) ?? {};
      const match = history.revisions(source).find((revision) => revision.blob === blob);
      return match ? standingAfter(source, match.sequence) : { kind: "behind", base, commits: [] };
    }
    if (pinOf(translation)) return unknown("Git cannot show its source at the commit that its front matter names");
    const refresh = lastRefresh(translation.path);
    return refresh ? standingAfter(source, refresh.sequence) : unknown("It is not committed yet");
  }

  const endsOf = (standing: Standing): Place[] =>
    standing.kind === "behind" ? [standing.base, ...standing.commits.slice(0, 1)] : [];

  return {
    prepare(pairs) {
      read(pairs.flatMap((pair) => pinnedPlaces(...pair)));
      read(pairs.flatMap((pair) => endsOf(standingOf(...pair))));
    },
    lagOf(translation, source) {
      const standing = standingOf(translation, source);
      if (standing.kind === "unknown") throw new CannotTell(standing.reason);
      if (standing.kind === "current") return null;
      const [before, after] = read(endsOf(standing));
      return { before: before?.text ?? null, after: after?.text, commits: standing.commits };
    },
  };
}

function unknown(reason: string): Standing {
  return { kind: "unknown", reason };
}
