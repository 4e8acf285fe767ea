import type { Nodes, Root } from "mdast";
import type { Page } from "../page.ts";
import type { Block } from "./blocks.ts";
import { guardMarkdown } from "./guard.ts";
import { parserOf } from "./parser.ts";

/** Part of a page, parsed. The tree's offsets index `source`, which is `lead` characters of context, then the part. */
export interface Fragment {
  readonly tree: Root;
  readonly source: string;
  readonly lead: number;
  /** What to add to an offset in `source` to have the page's. */
  readonly shift: number;
  readonly mdx: boolean;
}

const LABEL = /\[((?:[^\\[\]]|\\.){1,999})\]/gs;
const parseText = parserOf();

/** Parses any run of a page's blocks. `[a]` is a link only if the page defines it, so definitions go in the lead. */
export function blockParser(page: Page, blocks: readonly Block[]): (block: Block) => Fragment {
  let defined: ReadonlyMap<string, string> | undefined;

  function parse({ start, end, header = "" }: Block, definitions: string): Fragment {
    // The parser would drop a BOM at the very start without counting it.
    const lead = `${definitions}\n${header}`;
    const source = lead + page.text.slice(start, end);
    return { tree: parseText(page.path, source), source, lead: lead.length, shift: start - lead.length, mdx: false };
  }

  function definedLabels(): Map<string, string> {
    const defining = blocks.filter(({ start, end }) => page.text.slice(start, end).includes("]:"));
    guardMarkdown(page, defining);
    const labels = defining.flatMap((block) => labelsDefinedIn(parse(block, "").tree));
    return new Map(labels.map((label) => [plainLabel(label), label]));
  }

  function definitionsFor(block: Block): string {
    const labels = [...page.text.slice(block.start, block.end).matchAll(LABEL)];
    if (labels.length === 0 || blocks.length === 1) return "";
    defined ??= definedLabels();
    const used = new Set(labels.flatMap(([, label = ""]) => defined?.get(plainLabel(label)) ?? []));
    // The rule ends a footnote's definition, which would take in indented lines.
    return used.size === 0 ? "" : `${[...used].map((label) => `[${label}]: #\n\n`).join("")}***\n`;
  }

  return (block) => parse(block, definitionsFor(block));
}

function labelsDefinedIn(node: Nodes): string[] {
  // The space keeps a link's label that starts with a caret from being read as a footnote's.
  const own = node.type === "definition" ? [` ${node.identifier}`] : [];
  if (node.type === "footnoteDefinition") own.push(`^${node.identifier}`);
  return "children" in node ? [...own, ...node.children.flatMap(labelsDefinedIn)] : own;
}

function plainLabel(label: string): string {
  return label
    .replace(/[ \t]*[\r\n][\s>]*|\s+/g, " ")
    .trim()
    .toLowerCase()
    .toUpperCase();
}
