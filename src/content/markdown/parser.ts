import type { Root } from "mdast";
import { remark } from "remark";
import remarkGfm from "remark-gfm";
import type remarkMdx from "remark-mdx";
import { guardMarkdown } from "./guard.ts";

/** A parser of GitHub's Markdown, or of MDX if given its plugin. It throws `UnreadablePage` past a limit. */
export function parserOf(...plugins: (typeof remarkMdx)[]): (path: string, source: string) => Root {
  const processor = remark().use(remarkGfm).use(plugins).freeze();
  // GFM's second search for bare addresses remakes text nodes without their positions.
  for (const extension of processor.data("fromMarkdownExtensions")?.flat() ?? []) extension.transforms = [];
  return (path, source) => {
    guardMarkdown(path, source);
    return processor.parse(source);
  };
}
