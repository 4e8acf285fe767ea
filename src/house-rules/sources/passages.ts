// Splits a style guide into what it says and the examples that it shows.
import { runsOf } from "../../core/collections.ts";
import { oneLine } from "../../core/text.ts";
import { type Block, type Section, withDetails } from "../outline.ts";
import { sidesOf } from "./word-list.ts";

/** A heading, a paragraph or a list item, with the examples that follow it. */
export interface Passage {
  readonly line: number;
  text: string;
  readonly examples: string[];
  /** Of a list's item: the item that it is under, or the line that introduces its list. */
  readonly lead?: Passage;
}

/** A section of a guide, with its subsections named "Example" folded in. */
export interface Topic {
  readonly heading: Passage;
  readonly hasSubtopics: boolean;
  readonly passages: Passage[];
  readonly rows: Block[];
}

const VERDICT =
  "good|bad|wrong|right|(?:in)?correct|(?:not )?recommended|(?:less|more) like this|do|don['’]t|examples?";
/** "Bad: …", "Bad example: …", "Good “…”" or "❌ …". */
const EXAMPLE = new RegExp(`^(?:[❌✅👎👍]|(?:${VERDICT})(?: example)?(?::| ["“]))`, "iu");
/** "Example", ":no_entry: Incorrect" or "For example:", with the example after it. */
const EXAMPLE_CAPTION = new RegExp(
  `^(?::\\w+:)?\\W*(?:${VERDICT})[\\W\\d]*$|\\b(?:examples?|like this|e\\.g\\.):$`,
  "i",
);
const EXAMPLE_TAG = /^(?:\{\{[<%]|\{%|:::) ?(?:recommend|example|bad|good|wrong|correct|incorrect|do|dont)\b/i;
const TAG_OR_CODE = /`[^`]{1,500}`|\{\{[^{}]{0,500}\}\}|\{%[^{}]{0,500}%\}|^:::.*$|^\[![A-Z]+\]/gm;
/** No more of a paragraph is read, whatever its size. */
const PASSAGE_CHARACTERS = 4000;

export function topicsOf(sections: readonly Section[]): Topic[] {
  const isExamples = ({ headings }: Section): boolean => EXAMPLE_CAPTION.test(headings.at(-1) ?? "");
  const topics: Topic[] = [];
  for (const [index, section] of sections.entries()) {
    const { headings, line, depth, blocks } = section;
    const last = topics.at(-1);
    if (last && isExamples(section)) {
      for (const block of blocks) addExample(last, block);
      continue;
    }
    const next = sections[index + 1];
    const topic: Topic = {
      heading: { line, text: proseOf(headings.at(-1) ?? ""), examples: [] },
      hasSubtopics: next !== undefined && next.depth > depth && !isExamples(next),
      passages: [],
      rows: blocks.filter(({ kind }) => kind === "row"),
    };
    addBlocks(topic, blocks);
    topics.push(topic);
  }
  return topics;
}

function addBlocks(topic: Topic, blocks: readonly Block[], parent?: Passage): void {
  let opening: { block: Block; passage: Passage | undefined } | undefined;
  for (const run of runsOf(blocks, (block) => (isListItem(block) ? block.kind : block))) {
    const [first] = run;
    const introduction = isListItem(first) && opening?.block.text.endsWith(":") ? opening.passage : undefined;
    const isCaptioned = opening !== undefined && isCaption(opening.block);
    let passage: Passage | undefined;
    if (isCaptioned) for (const block of run) addExample(topic, block);
    else if (introduction && run.every(isFragment)) introduction.text = completed(introduction.text, run);
    else for (const block of run) passage = addBlock(topic, block, introduction ?? parent);
    opening = isListItem(first) ? undefined : { block: first, passage };
  }
}

function addBlock(topic: Topic, block: Block, lead?: Passage): Passage | undefined {
  if (isExample(block)) return void addExample(topic, block);
  const passage: Passage = { line: block.line, text: proseOf(block.text), examples: [], ...(lead && { lead }) };
  if (passage.text) topic.passages.push(passage);
  if (isCaption(block)) for (const detail of block.details) addExample(topic, detail);
  else addBlocks(topic, block.details, passage);
  return passage;
}

function isListItem({ kind }: Block): boolean {
  return kind === "bullet" || kind === "step";
}

/** An item such as "file names" means nothing alone, and only completes the sentence before its list. */
function isFragment({ text }: Block): boolean {
  return !/[.!:]$/.test(text);
}

function completed(introduction: string, items: readonly Block[]): string {
  return proseOf(`${introduction} ${items.map(({ text }) => text).join("; ")}.`);
}

function isCaption({ text }: Block): boolean {
  return EXAMPLE_CAPTION.test(text);
}

function isExample({ kind, text }: Block): boolean {
  return kind === "code" || kind === "quotation" || kind === "row" || EXAMPLE.test(text) || EXAMPLE_TAG.test(text);
}

/** An example is kept only if it says whether it is good or bad: the judge could take any other either way. */
function addExample(topic: Topic, block: Block): void {
  const { examples } = topic.passages.at(-1) ?? topic.heading;
  for (const each of withDetails(block)) {
    const sides = sidesOf(each);
    if (sides) examples.push(`Good: “${oneLine(sides.wanted)}” Bad: “${oneLine(sides.unwanted)}”`);
    else if (EXAMPLE.test(each.text) && /\s\S+\s/.test(each.text)) examples.push(proseOf(each.text));
  }
}

function proseOf(text: string): string {
  return oneLine(text.slice(0, PASSAGE_CHARACTERS).replace(TAG_OR_CODE, (found) => (found[0] === "`" ? found : " ")));
}
