import type { BlobChange } from "./diff.ts";
import type { LoggedCommit } from "./log.ts";

/** What one commit did to one file. */
export interface FileEvent {
  readonly commit: LoggedCommit;
  readonly change: BlobChange;
  /** Larger for a later commit. */
  readonly sequence: number;
}

export interface Traces {
  /** By each file's path today, newest first. */
  readonly events: ReadonlyMap<string, readonly FileEvent[]>;
  /** From a path that is gone to the file's path today. */
  readonly renames: ReadonlyMap<string, string>;
}

/** Walks back in time, keeping track of what each of today's files was called. The commits come newest first. */
export function traceFiles(paths: readonly string[], commits: readonly LoggedCommit[]): Traces {
  const events = new Map<string, FileEvent[]>(paths.map((path) => [path, []]));
  const renames = new Map<string, string>();
  const pathToday = new Map(paths.map((path) => [path, path]));
  // A branch may edit a file under its old name after another has renamed it.
  const lateEdits = new Map<string, FileEvent[]>();

  for (const [index, commit] of commits.entries()) {
    // Files may swap names in one commit, so its renames apply only once all of its changes are placed.
    const moves: { from: string; to: string; today: string }[] = [];
    for (const change of commit.changes) {
      const { path, status, previousPath } = change;
      const event = { commit, change, sequence: commits.length - index };
      const today = pathToday.get(path);
      if (today === undefined) {
        if (status === "modified" && !lateEdits.get(path)?.push(event)) lateEdits.set(path, [event]);
      } else if (status !== "removed") {
        const own = events.get(today) ?? [];
        own.push(event);
        if (previousPath === undefined) continue;
        moves.push({ from: previousPath, to: path, today });
        own.push(...(lateEdits.get(previousPath) ?? []));
        if (lateEdits.delete(previousPath)) own.sort((a, b) => b.sequence - a.sequence);
      }
    }
    for (const { to } of moves) pathToday.delete(to);
    for (const { from, today } of moves) {
      pathToday.set(from, today);
      if (!events.has(from) && !renames.has(from)) renames.set(from, today);
    }
  }
  return { events, renames };
}
