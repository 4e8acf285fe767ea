import { ContentHawkError, Interrupted, PageError, PassingError } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";

/** Works on pages side by side. An error that ends the run is kept until what did succeed has been put to use. */
export interface PageLoop {
  /**
   * Yields the results in the items' order. A slow item holds back no other's work, only its result. A page that
   * fails is a warning, and has no result. `goOn` is asked before each item, and what was started is always awaited.
   */
  mapPages<Item extends { readonly path: string }, Result>(
    items: readonly Item[],
    work: (item: Item) => Promise<Result>,
    goOn?: () => boolean,
  ): AsyncGenerator<Result>;
  /** How many pages have failed. */
  readonly failed: number;
  /** Once there is one, no page is started. */
  ending: ContentHawkError | null;
}

export function stopOf({ signal }: { readonly signal: AbortSignal }): Interrupted | null {
  if (!signal.aborted) return null;
  return signal.reason instanceof Interrupted ? signal.reason : new Interrupted("The run was asked to stop.");
}

export function pageLoop(context: { readonly log: Log; readonly signal: AbortSignal }, concurrency: number): PageLoop {
  const loop = { mapPages, failed: 0, ending: null as ContentHawkError | null };

  function recordFailure(path: string, error: unknown): [] {
    if (!(error instanceof ContentHawkError)) throw error;
    if (error instanceof PageError || error instanceof PassingError) {
      context.log.warn(error.message.startsWith(path) ? error.message : `${path}: ${error.message}`);
      loop.failed++;
    } else loop.ending ??= error;
    return [];
  }

  async function* mapPages<Item extends { readonly path: string }, Result>(
    items: readonly Item[],
    work: (item: Item) => Promise<Result>,
    goOn = (): boolean => true,
  ): AsyncGenerator<Result> {
    const unread = new Set<Promise<Result[]>>();
    let [position, abandoned] = [0, false];

    function startNext(): void {
      const item = items[position];
      if (item === undefined || abandoned) return;
      loop.ending ??= stopOf(context);
      if (loop.ending || !goOn()) return;
      position++;
      const outcome = work(item).then(
        (result) => [result],
        (error: unknown) => recordFailure(item.path, error),
      );
      unread.add(outcome);
      outcome.then(startNext, () => {
        abandoned = true;
      });
    }
    for (let lane = 0; lane < concurrency; lane++) startNext();

    try {
      for (const outcome of unread) {
        yield* await outcome;
        unread.delete(outcome);
      }
    } finally {
      abandoned = true;
      await Promise.allSettled(unread);
    }
  }

  return loop;
}
