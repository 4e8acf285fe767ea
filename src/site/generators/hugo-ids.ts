// The ids that Hugo gives to headings, and to the terms of definition lists.
import { flagAt, type MaybeNode, nodeAt, stringAt } from "../config-files/tree.ts";
import type { IdRules, IdStyle } from "../links/heading-ids.ts";
import { ANY_IDS, withSmartDashes } from "../links/id-styles.ts";

const TERM = /^\S.*(?=\r?\n(?:\r?\n)?: )/gm;

const slug = (text: string): string =>
  text
    .trim()
    .toLowerCase()
    .replaceAll(" ", "-")
    .replace(/[^\p{L}\p{Nd}_-]/gu, "") || "heading";

export function hugoIds(goldmark: MaybeNode, hasConfig: boolean): IdRules {
  const parser = nodeAt(goldmark, "parser");
  const type = stringAt(parser, "autoIDType") ?? stringAt(parser, "autoHeadingIDType") ?? "github";
  const typographer = nodeAt(goldmark, "extensions", "typographer");
  const isPlain = flagAt(typographer) === false || flagAt(typographer, "disable");
  const style: IdStyle = { slug, show: isPlain ? undefined : withSmartDashes };
  const isKnown = hasConfig && type === "github";
  return {
    styles: isKnown ? [style] : [style, ...ANY_IDS.styles],
    isCertain: type === "github",
    more: flagAt(parser, "autoDefinitionTermID")
      ? (_, text) => (text.match(TERM) ?? []).map((term) => slug(term.replace(/\]\([^)]*\)/g, "")))
      : undefined,
  };
}
