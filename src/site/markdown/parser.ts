import { runInNewContext } from "node:vm";
import type { Nodes, Root } from "mdast";
import { remark } from "remark";
import remarkGfm from "remark-gfm";
import type remarkMdx from "remark-mdx";
import { UnreadablePage } from "../../core/errors.ts";
import { isRecord } from "../../core/json.ts";
import { LIMITS } from "../../core/limits.ts";
import { tooDeep } from "./guard.ts";

/** Nothing shorter can take long, and the watchdog costs a thread. */
const WATCHED_LENGTH = 16_000;
const MAX_SECONDS = 30;
const NOT_A_LEVEL = new Set(["root", "listItem", "paragraph"]);

/** A parser of GitHub's Markdown, or of MDX if given its plugin. It throws `UnreadablePage` past a limit. */
export function parserOf(...plugins: (typeof remarkMdx)[]): (path: string, source: string) => Root {
  const processor = remark().use(remarkGfm).use(plugins).freeze();
  // GFM's second search for bare addresses remakes text nodes without their positions.
  for (const extension of processor.data("fromMarkdownExtensions")?.flat() ?? []) extension.transforms = [];

  return (path, source) => {
    const parse = (): Root => processor.parse(source);
    try {
      // The guard knows the usual ways to run away. The watchdog is for the others.
      const tree: Root =
        source.length < WATCHED_LENGTH
          ? parse()
          : runInNewContext("parse()", { parse }, { timeout: MAX_SECONDS * 1000 });
      if (isDeeperThan(LIMITS.nesting, tree)) throw tooDeep(path);
      return tree;
    } catch (error) {
      if (error instanceof RangeError) throw tooDeep(path);
      if (!isRecord(error) || error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      throw new UnreadablePage(path, `one of its blocks took over ${MAX_SECONDS} seconds to parse. Break it up`);
    }
  };
}

function isDeeperThan(levels: number, node: Nodes): boolean {
  if (!("children" in node)) return false;
  const left = NOT_A_LEVEL.has(node.type) ? levels : levels - 1;
  return left < 0 || node.children.some((child) => isDeeperThan(left, child));
}
