import type { Edit, Range } from "../page.ts";

/** A layer of syntax that gives some characters a meaning. `escape.ts` knows how text stays text in each. */
export type Layer =
  | "markdown"
  | "html"
  | "braces"
  | "cell"
  | "attribute"
  | "link-title"
  | "url"
  | "backslashed"
  | "single-quoted"
  | "plain-yaml"
  | "literal-toml";

export interface Region extends Range {
  /** A `field` is a front-matter value other than the title and description. A `name` is a key or a reference's label. */
  readonly kind: "prose" | "code" | "link" | "field" | "name" | "markup";
  /** Innermost first. */
  readonly layers: readonly Layer[];
  /** Inside `[text]` or `[text][]`, whose text is also its label: the edit that keeps the label when the text changes. */
  readonly keepLabel?: Edit;
}

export function shifted(region: Region, by: number): Region {
  const { start, end, keepLabel: label } = region;
  const keepLabel = label && { start: label.start + by, end: label.end + by, text: label.text };
  return { ...region, start: start + by, end: end + by, keepLabel };
}
