import { oneLine } from "../../core/text.ts";
import { type Block, type Section, withDetails } from "../../house-rules/outline.ts";
import type { Priority } from "./presets.ts";

/** One thing that a report says. */
export interface Item extends Omit<Block, "kind"> {
  /** A `heading` has nothing under it. */
  readonly kind: Block["kind"] | "heading";
  /** The file that its words are from, and that file's title. */
  readonly report: string;
  readonly title: string | null;
  /** Those above it, without the title. */
  readonly headings: readonly string[];
  /** All the files that say it. */
  readonly sources: readonly string[];
  readonly priority: Priority | null;
}

/** "BLOCKER: …", "[warning] …", "Root cause — …" or "NIT …", after any number or emoji. */
const LABEL =
  /^[^\p{L}[(`]{0,8}(?:[[(]([^\])]{1,30})[\])]|([\p{L}\d -]{2,30}?)(?: \([^)]{1,60}\))?(?::| ?[—–]| -)\s|([A-Z]{3,})\b)/u;
const SEVERITY_FIELD = /\b(?:severity|level|priority|type): ?\W{0,4}(\w+)/i;
const NONE = /^(?:none|nothing|n\/a)(?: found| identified| to report)?\W*$/i;
const ALL_CLEAR =
  /^\W*(?:there (?:are|were) |(?:i |we )?found )?no (?:\w+ )?(?:blocker|warning|suggestion|issue|finding|problem|risk|concern)s(?: were)?(?: found| identified| to report)?\W*$/i;
/** Text this short, with code after it, only introduces the code. */
const CAPTION_CHARACTERS = 80;

export function wholeText({ text, details }: Pick<Item, "text" | "details">): string {
  return [text, ...details.flatMap(withDetails).map((detail) => detail.text)].join("\n");
}

export function withoutLabel(text: string, priority: Priority | null): string {
  const match = LABEL.exec(text);
  return match && priority?.cue.test(match[0]) ? text.slice(match[0].length).replace(/^[:\s]+/, "") : text;
}

export function itemsOf(report: string, sections: readonly Section[], priorities: readonly Priority[]): Item[] {
  const [first, ...others] = sections.filter(({ headings }) => headings.length === 1);
  const title = first?.depth === 1 && others.length === 0 ? (first.headings[0] ?? null) : null;
  return sections.flatMap((section, index) => {
    const isLeaf = (sections[index + 1]?.depth ?? 0) <= section.depth;
    const headings = section.headings.slice(title ? 1 : 0);
    const item = (block: Pick<Item, "kind" | "text" | "details" | "line">): Item => {
      // "None" under "Blockers" is no blocker.
      const isAllClear = block.details.length === 0 && (NONE.test(block.text) || ALL_CLEAR.test(block.text));
      const priority = isAllClear || block.kind === "heading" ? null : classify(block, section.headings, priorities);
      return { ...block, report, title, headings, sources: [report], priority };
    };
    const blocks = section.blocks.flatMap((block) => splitAtLabels(block, priorities));
    const heading = { text: (section.headings.at(-1) ?? "").replace(/^\d+[.)] /, ""), line: section.line };
    if (isFinding(section, isLeaf, priorities))
      return [{ ...item({ ...heading, kind: "bullet", details: blocks }), headings: headings.slice(0, -1) }];
    if (blocks.length === 0 && isLeaf && headings.length > 0)
      return [item({ ...heading, kind: "heading", details: [] })];
    return attachToIntroductions(blocks, priorities).map(item);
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
  const examples = priorities.find(({ form }) => form === "examples");
  if (examples && kind === "code") return examples;
  const whole = wholeText({ text, details });
  const stated =
    declared(whole, priorities) ??
    labelled(text, priorities) ??
    headings.map((heading) => named(heading, priorities)).findLast(Boolean);
  if (stated?.treatment === "keep") return stated;
  const isCaption = details[0]?.kind === "code" && text.length <= CAPTION_CHARACTERS;
  const shown = priorities.filter(({ sign }) => sign?.test(whole));
  return (
    shown.find(({ treatment }) => treatment === "keep") ?? stated ?? shown[0] ?? (isCaption ? examples : null) ?? null
  );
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
  if (block.kind === "code" || block.kind === "row") return [block];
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
    if (last && last.kind !== "row" && (block.kind === "code" || continues)) last.details.push(block);
    else joined.push({ ...block, details: [...block.details] });
  }
  return joined;
}
