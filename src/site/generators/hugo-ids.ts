// The ids that Hugo gives to headings, and to the terms of definition lists.
import { flagAt, type MaybeNode, nodeAt, stringAt } from "../config-files/tree.ts";
import type { IdRules, IdStyle } from "../links/heading-ids.ts";
import { ANY_IDS, withSmartDashes } from "../links/id-styles.ts";

const HEADING_SOURCE = /(?<=^#{1,6} ).*/gm;
const TERM = /^\S.*(?=\r?\n(?:\r?\n)?: )/gm;

const slug = (text: string): string =>
  text
    .trim()
    .toLowerCase()
    .replaceAll(" ", "-")
    .replace(/[^\p{L}\p{Nd}_-]/gu, "") || "heading";

/** A term takes its id as a heading does, so each one pushes the repeats after it up by a number. */
function termIds(text: string): string[] {
  const seen = new Map<string, number>();
  return (text.match(TERM) ?? []).flatMap((term) => {
    const id = slug(term.replace(/\]\([^)]*\)/g, ""));
    seen.set(id, (seen.get(id) ?? 0) + 1);
    return [id, `${id}-${seen.get(id)}`];
  });
}

export function hugoIds(goldmark: MaybeNode, hasConfig: boolean): IdRules {
  const parser = nodeAt(goldmark, "parser");
  const type = stringAt(parser, "autoIDType") ?? stringAt(parser, "autoHeadingIDType") ?? "github";
  const typographer = nodeAt(goldmark, "extensions", "typographer");
  const isPlain =
    flagAt(typographer) === false || flagAt(typographer, "disable") || stringAt(typographer, "enDash") === "--";
  const style: IdStyle = { slug, show: isPlain ? undefined : withSmartDashes };
  const isKnown = hasConfig && type === "github";
  return {
    styles: isKnown ? [style] : [style, ...ANY_IDS.styles],
    isCertain: type === "github",
    more: flagAt(parser, "autoDefinitionTermID") ? (_, text) => termIds(text) : undefined,
    // Before version 0.144 an id was made from the heading's source, with its dashes and underscores as typed.
    mayGenerate: (fragment, prose) => (prose.match(HEADING_SOURCE) ?? []).some((source) => slug(source) === fragment),
  };
}
