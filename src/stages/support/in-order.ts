/**
 * Works on several items at once and yields the results in the items' order. A slow item holds back no other's
 * work, only its result. `goOn` is asked before each item is started, and what was started is always awaited.
 */
export async function* inOrder<Item, Result>(
  items: readonly Item[],
  concurrency: number,
  work: (item: Item) => Promise<Result>,
  goOn: () => boolean,
): AsyncGenerator<Result> {
  const started: Promise<Result>[] = [];
  let abandoned = false;

  const startNext = (): void => {
    const item = items[started.length];
    if (item === undefined || abandoned || !goOn()) return;
    const result = work(item);
    started.push(result);
    result.then(startNext, () => {
      abandoned = true;
    });
  };
  for (let lane = 0; lane < concurrency; lane++) startNext();

  try {
    for (const result of started) yield await result;
  } finally {
    abandoned = true;
    await Promise.allSettled(started);
  }
}
