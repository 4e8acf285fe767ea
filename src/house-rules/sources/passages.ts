// Splits a style guide into what it says and the examples that it shows.
import { oneLine } from "../../core/text.ts";
import { type Block, type Section, withDetails } from "../outline.ts";
import { sidesOf } from "./word-list.ts";

/** A heading, a paragraph or a list item, with the examples that follow it. */
export interface Passage {
  readonly line: number;
  readonly text: string;
  readonly examples: string[];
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
/** "Bad: …", "Good “…”" or "❌ …". */
const EXAMPLE = new RegExp(`^(?:[❌✅👎👍]|(?:${VERDICT})(?::| ["“]))`, "iu");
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

function addBlocks(topic: Topic, blocks: readonly Block[]): void {
  let previous: Block | undefined;
  let listed: Block[] = [];
  let wasExample = false;
  for (const [index, block] of blocks.entries()) {
    const continuesList = isListItem(block) && previous?.kind === block.kind;
    const isCaptioned: boolean = continuesList
      ? wasExample && !EXAMPLE.test(previous?.text ?? "")
      : isCaption(previous);
    wasExample = isCaptioned || isExample(block);
    previous = block;
    if (listed.includes(block)) continue;
    if (wasExample) {
      addExample(topic, block);
      continue;
    }
    // A sentence that ends in a colon is completed by its list, whose items mean nothing alone.
    listed = block.text.endsWith(":") && !isCaption(block) && !isListItem(block) ? listAt(blocks, index + 1) : [];
    const items = listed.filter(({ text }) => !/[.!:]$/.test(text));
    const isCompleted = items.length > 0 && items.length === listed.length;
    if (!isCompleted) listed = [];
    const text = proseOf(isCompleted ? `${block.text} ${items.map((item) => item.text).join("; ")}.` : block.text);
    if (text) topic.passages.push({ line: block.line, text, examples: [] });
    if (isCaption(block)) for (const detail of block.details) addExample(topic, detail);
    else addBlocks(topic, block.details);
  }
}

function isListItem({ kind }: Block): boolean {
  return kind === "bullet" || kind === "step";
}

function listAt(blocks: readonly Block[], start: number): Block[] {
  const end = blocks.findIndex((block, index) => index >= start && !isListItem(block));
  return blocks.slice(start, end < 0 ? undefined : end);
}

function isCaption(block: Block | undefined): boolean {
  return block !== undefined && EXAMPLE_CAPTION.test(block.text);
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
