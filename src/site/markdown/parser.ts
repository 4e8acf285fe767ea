import { runInNewContext } from "node:vm";
import type { Nodes, Root } from "mdast";
import { remark } from "remark";
import remarkGfm from "remark-gfm";
import type remarkMdx from "remark-mdx";
import { PageError } from "../../core/errors.ts";
import { isRecord } from "../../core/json.ts";
import { LIMITS } from "../../core/limits.ts";
import { tooDeep } from "./guard.ts";

/** Nothing shorter can take long, and the watchdog costs a thread. */
const WATCHED_LENGTH = 16_000;
const MAX_SECONDS = 30;
const MAX_TRIES = 3;
const NOT_A_LEVEL = new Set(["root", "listItem", "paragraph"]);

/** A parser of GitHub's Markdown, or of MDX if given its plugin. It throws `UnreadablePage` past a limit, and `PageError` on a time-out. */
export function parserOf(...plugins: (typeof remarkMdx)[]): (path: string, source: string) => Root {
  const processor = remark().use(remarkGfm).use(plugins).freeze();
  // GFM's second search for bare addresses remakes text nodes without their positions.
  for (const extension of processor.data("fromMarkdownExtensions")?.flat() ?? []) extension.transforms = [];

  return (path, source) => {
    const parse = (): Root => processor.parse(source);
    try {
      // The guard knows the usual ways to run away. The watchdog is for the others.
      const tree = source.length < WATCHED_LENGTH ? parse() : withTimeLimit(parse);
      if (isDeeperThan(LIMITS.nesting, tree)) throw tooDeep(path);
      return tree;
    } catch (error) {
      throw error instanceof RangeError ? tooDeep(path) : error;
    }
  };
}

/**
 * Node's time-out counts wall time, which also passes while the process is suspended or starved, so then the work is
 * started again. A real time-out still says as much about the machine as about the page: it costs only an attempt.
 */
export function withTimeLimit<T>(work: () => T, seconds = MAX_SECONDS): T {
  const before = process.cpuUsage();
  const cpuSeconds = (): number => process.cpuUsage(before).user / 1e6;
  for (let tries = 0; tries < MAX_TRIES && cpuSeconds() < seconds / 2; tries++) {
    try {
      return runInNewContext("work()", { work }, { timeout: seconds * 1000 });
    } catch (error) {
      if (!isRecord(error) || error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    }
  }
  throw new PageError(`A block took over ${seconds} seconds to parse. Run again, or break the block up.`);
}

function isDeeperThan(levels: number, node: Nodes): boolean {
  if (!("children" in node)) return false;
  const left = NOT_A_LEVEL.has(node.type) ? levels : levels - 1;
  return left < 0 || node.children.some((child) => isDeeperThan(left, child));
}
