import { groupBy } from "../../core/collections.ts";
import { oneLine } from "../../core/text.ts";
import { type Block, type Section, withDetails } from "../../house-rules/outline.ts";
import type { Priority } from "./presets.ts";

/** One thing that a report says. */
export interface Item {
  /** The files that say it. */
  readonly sources: readonly string[];
  readonly headings: readonly string[];
  readonly kind: Block["kind"] | "heading";
  readonly text: string;
  readonly details: readonly Block[];
  readonly priority: Priority | null;
}

/** "BLOCKER: …", "[warning] …", "Root cause — …" or "NIT …", after any number or emoji. */
const LABEL =
  /^[^\p{L}[(`]{0,8}(?:[[(]([^\])]{1,30})[\])]|([\p{L}\d -]{2,30}?)(?: \([^)]{1,60}\))?(?::| ?[—–]| -)\s|([A-Z]{3,})\b)/u;
const SEVERITY_FIELD = /\b(?:severity|level|priority|type): ?\W{0,4}(\w+)/i;
const NONE = /^(?:none|nothing|n\/a)(?: found| identified| to report)?\W*$/i;
const ALL_CLEAR =
  /^\W*(?:there (?:are|were) |(?:i |we )?found )?no (?:\w+ )?(?:blocker|warning|suggestion|issue|finding|problem|risk|concern)s(?: were)?(?: found| identified| to report)?\W*$/i;
const LOCATION = /\w\.[a-z]{1,8}\b|\w\/\w/;

export function withoutLabel(text: string, priority: Priority | null): string {
  const match = LABEL.exec(text);
  return match && priority?.cue.test(match[0]) ? text.slice(match[0].length).replace(/^[:\s]+/, "") : text;
}

export function itemsOf(source: string, sections: readonly Section[], priorities: readonly Priority[] | null): Item[] {
  return sections.flatMap((section, index) => {
    const { headings } = section;
    const heading = headings.at(-1) ?? "";
    const isLeaf = (sections[index + 1]?.depth ?? 0) <= section.depth;
    const blocks = section.blocks.flatMap((block) => splitAtLabels(block, priorities ?? []));
    const item = (block: Pick<Item, "kind" | "text" | "details">): Item => {
      // "None" under "Blockers" is no blocker, and must take its heading along.
      const isNone = NONE.test(block.text) && heading !== "" && priorities !== null;
      const isAllClear = block.details.length === 0 && (isNone || ALL_CLEAR.test(block.text));
      const priority = isAllClear ? null : classify(block, headings, priorities ?? []);
      return {
        ...block,
        text: isNone ? `${heading}: ${block.text}` : block.text,
        sources: [source],
        headings,
        priority,
      };
    };
    if (!priorities) {
      const isBare = blocks.length === 0 && isLeaf && section.depth > 1;
      return isBare ? [item({ kind: "heading", text: heading, details: [] })] : blocks.map(item);
    }
    if (isFinding(section, isLeaf, priorities))
      return [item({ kind: "bullet", text: heading.replace(/^\d+[.)] /, ""), details: blocks })];
    const keepsCodeApart = priorities.some(({ form }) => form === "examples");
    const items = (keepsCodeApart ? blocks : attachToIntroductions(blocks, priorities)).map(item);
    return joinSequences(items).map((each) => (LOCATION.test(heading) ? locate(each, heading) : each));
  });
}

function named(text: string, priorities: readonly Priority[]): Priority | undefined {
  return priorities.find(({ cue }) => cue.test(text));
}

function labelled(text: string, priorities: readonly Priority[]): Priority | undefined {
  return named(LABEL.exec(`${text} `)?.[0] ?? "", priorities);
}

function declared(text: string, priorities: readonly Priority[]): Priority | undefined {
  return named(SEVERITY_FIELD.exec(text)?.[1] ?? "", priorities);
}

/** A label outranks a heading, but whatever shows the sign of a kind that must be kept is kept. */
function classify(
  { kind, text, details }: Pick<Item, "kind" | "text" | "details">,
  headings: readonly string[],
  priorities: readonly Priority[],
): Priority | null {
  if (kind === "code") {
    const examples = priorities.find(({ form }) => form === "examples");
    if (examples) return examples;
  }
  const whole = [text, ...details.flatMap(withDetails).map((detail) => detail.text)].join("\n");
  const stated =
    declared(whole, priorities) ??
    labelled(text, priorities) ??
    headings.map((heading) => named(heading, priorities)).findLast(Boolean);
  if (stated?.treatment === "keep") return stated;
  const shown = priorities.filter(({ sign }) => sign?.test(whole));
  return shown.find(({ treatment }) => treatment === "keep") ?? stated ?? shown[0] ?? null;
}

/** Whether the heading states one finding, which the text under it explains. */
function isFinding({ headings, blocks, depth }: Section, isLeaf: boolean, priorities: readonly Priority[]): boolean {
  const heading = headings.at(-1) ?? "";
  const label = labelled(heading, priorities);
  if (label && /\p{L}\S{0,200}\s\S/u.test(withoutLabel(heading, label))) return true;
  if (!isLeaf || depth < 2 || blocks.some(({ text }) => labelled(text, priorities))) return false;
  if (blocks.filter(({ kind, text }) => kind !== "row" && declared(text, priorities)).length === 1) return true;
  const isUnderKind = headings.length > 1 && depth > 2 && named(headings.at(-2) ?? "", priorities) !== undefined;
  return isUnderKind && blocks[0]?.kind !== "code" && !named(heading, priorities);
}

/** Labelled lines with no blank line between them, and labelled items under another item, are each their own. */
function splitAtLabels(block: Block, priorities: readonly Priority[]): Block[] {
  if (block.kind === "code") return [block];
  const texts: string[] = [];
  for (const line of block.text.split(/\r?\n/)) {
    texts.push(texts.length === 0 || labelled(line, priorities) ? line : `${texts.pop()} ${line}`);
  }
  const parts = texts.map((text, index) => ({
    ...block,
    text: oneLine(text),
    details: index === texts.length - 1 ? block.details : [],
  }));
  const isParent = block.details.length > 0 && block.details.every(({ text }) => labelled(text, priorities));
  if (!isParent || labelled(block.text, priorities)) return parts;
  return block.details.map((detail) => ({ ...detail, text: oneLine(`${detail.text} (${block.text})`) }));
}

/** Code belongs to the sentence before it, and so does the list after a bare label such as "Root cause:". */
function attachToIntroductions(blocks: readonly Block[], priorities: readonly Priority[]): Block[] {
  const joined: (Block & { details: Block[] })[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    const isIntroduced = last?.kind === "paragraph" && last.text.endsWith(":") && labelled(last.text, priorities);
    const continues = isIntroduced && block.kind !== "paragraph" && !labelled(block.text, priorities);
    if (last && (block.kind === "code" || continues)) last.details.push(block);
    else joined.push({ ...block, details: [...block.details] });
  }
  return joined;
}

/** Steps mean nothing apart, and two reports that share a step have not repeated each other. */
function joinSequences(items: readonly Item[]): Item[] {
  const runs = groupBy(items.entries(), ([index, { kind, priority }]) =>
    kind === "step" && priority?.form === "sequence" ? priority.name : String(index),
  );
  return [...runs.values()].map((run) => {
    const [[, first]] = run;
    if (run.length === 1) return first;
    const details = run.map(([, { text, details }]): Block => ({ kind: "step", text, details, line: 0 }));
    return { ...first, kind: "bullet", text: first.headings.at(-1) ?? "Steps", details };
  });
}

/** Out of its section, an item must still say which file it is about. */
function locate(item: Item, heading: string): Item {
  return item.kind === "code" || item.headings.length < 2 ? item : { ...item, text: `${item.text} (${heading})` };
}
