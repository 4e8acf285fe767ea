import pLimit from "p-limit";
import { ContentHawkError, PageError, PassingError } from "../../base/errors.ts";
import type { Context } from "../context.ts";
import { stopOf } from "../support/run.ts";

/** Works on pages side by side, and keeps failures until what did succeed has been put to use. */
export interface Bench {
  /** The items that came to a result, in their order. */
  each<Item extends { readonly path: string }, Result>(
    items: readonly Item[],
    work: (item: Item) => Promise<Result>,
  ): Promise<[Item, Result][]>;
  /** Whether any page has come to no result. */
  faltered(): boolean;
  assertWentWell(settled: number): void;
}

export function openBench(context: Context, concurrency: number): Bench {
  const limit = pLimit(concurrency);
  let failed = 0;
  let ending: ContentHawkError | null = null;

  async function attempt<Item extends { readonly path: string }, Result>(
    item: Item,
    work: (item: Item) => Promise<Result>,
  ): Promise<[Item, Result][]> {
    ending ??= stopOf(context);
    try {
      return ending ? [] : [[item, await work(item)]];
    } catch (error) {
      if (!(error instanceof ContentHawkError)) throw error;
      if (error instanceof PageError || error instanceof PassingError) {
        context.log.warn(`${item.path}: ${error.message}`);
        failed++;
      } else ending ??= error;
      return [];
    }
  }

  return {
    each: async (items, work) => (await Promise.all(items.map((item) => limit(() => attempt(item, work))))).flat(),
    faltered: () => failed > 0 || ending !== null,
    assertWentWell(settled) {
      if (ending) throw ending;
      if (failed > 0 && settled === 0)
        throw new PageError("No page that was tried could be worked on. The warnings say why.");
    },
  };
}
