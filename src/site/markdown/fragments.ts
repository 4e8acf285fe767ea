import { onDemand } from "../../core/on-demand.ts";
import type { Page, Range } from "../page.ts";
import { isMdx } from "../parse-page.ts";
import { type Block, splitBlocks } from "./blocks.ts";
import { guardMarkdown } from "./guard.ts";
import type { Fragment } from "./parse.ts";

const parseMdx = onDemand(async () => (await import("./parse-mdx.ts")).parseMdx);
const blockParser = onDemand(async () => (await import("./parse.ts")).blockParser);

/** Neighbouring blocks are parsed together up to this size, as each call of the parser has a cost of its own. */
const BATCH = 4_000;

export type ParsedBlock = Fragment & Pick<Block, "continues">;

/** Parses the blocks that touch any of `ranges`, which are in order, apart from those that `isSettled` takes. */
export async function* fragmentsOf(
  page: Page,
  ranges: readonly Range[],
  isSettled: (block: Block) => boolean = () => false,
): AsyncIterable<ParsedBlock> {
  if (!ranges.some(({ end }) => end > page.bodyStart)) return;
  const whole = isMdx(page) && (await parseMdx(page));
  if (whole) return yield whole;
  const blocks = splitBlocks(page);
  const batches = batched(touching(blocks, ranges).filter((block) => !isSettled(block)));
  if (batches.length === 0) return;
  guardMarkdown(page, batches);
  const parse = await blockParser(page, blocks);
  for (const batch of batches) yield { ...parse(batch), continues: batch.continues };
}

function touching(blocks: readonly Block[], ranges: readonly Range[]): Block[] {
  let next = 0;
  return blocks.filter(({ start, end }) => {
    while ((ranges[next]?.end ?? Infinity) <= start) next += 1;
    return (ranges[next]?.start ?? Infinity) < end;
  });
}

function batched(blocks: readonly Block[]): Block[] {
  const batches: Block[] = [];
  for (const block of blocks) {
    const last = batches.at(-1);
    if (last?.end !== block.start || block.end - last.start > BATCH) batches.push(block);
    else batches[batches.length - 1] = { ...last, end: block.end };
  }
  return batches;
}
