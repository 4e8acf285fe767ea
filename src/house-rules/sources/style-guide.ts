import { fingerprint } from "../../core/json.ts";
import { oneLine } from "../../core/text.ts";
import { type Candidate, slugOf } from "../candidate.ts";
import { type Block, type Section, withDetails } from "../outline.ts";
import { TITLE_CHARACTERS } from "../quality.ts";
import { sentencesOf } from "../words.ts";

interface Directive {
  readonly line: number;
  readonly sentences: readonly string[];
}

const COMMAND =
  /^(?:(?:in|for|when|if|unless|as)\b[^,]{1,80}, )?(?:please )?(?:always|never|avoid|prefer|do not|don['’]t|(?:only )?use|write|spell|capitali[sz]e|hyphenate|keep|limit|omit|refer to (?=.* as )|address|put|place|start|begin|end|include|format|wrap|call|say|give|make sure|ensure)\b/i;
const OBLIGATION =
  /\b(?:must|should|shall|shouldn['’]t|mustn['’]t|we (?:always|never|prefer|write|say|spell|use|don['’]t))\b/i;
const FIRM = /\b(?:must|mustn['’]t|always|never|do not|don['’]t)\b/i;
/** Such a heading is itself the rule. Others that open with a verb, as "Use cases" does, may be a mere topic. */
const PROHIBITION = /^(?:always|never|avoid|prefer|do not|don['’]t) /i;
const REASON = /\b(?:because|so that|otherwise|helps?|this (?:makes|keeps|avoids|ensures))\b/i;
/** A sentence that leans on its surroundings cannot be a title. */
const LEANS = /\b(?:it|them|they|this|these|those|following|above|below)\b|:$/i;
const TEMPLATE_TAG = /`[^`]{1,500}`|\{\{[^{}]{0,500}\}\}|\{%[^{}]{0,500}%\}|^:::.*$|^\[![A-Z]+\]/gm;
/** Quoted text and a column of bad examples show how not to write. */
const COUNTEREXAMPLE =
  /^(?:❌|✅|👎|👍|(?:bad|good|wrong|right|incorrect|correct|example|not recommended|recommended):)/i;
const EXAMPLE_TAG = /^(?:\{\{[<%]|\{%|:::) ?(?:recommend|example|bad|good|wrong|correct|incorrect|do|dont)\b/i;
const INTRODUCES_EXAMPLES = /(?:\bexamples?|\binstead of|\blike this|\bnot this|\be\.g\.):$/i;
const QUESTION = /\?$|^(?:why|what|when|where|how|who)\b[^,]*$/i;
/** No more of a paragraph is read, whatever its size. */
const BLOCK_CHARACTERS = 4000;
const DECISION_CHARACTERS = 480;
/** When there is no room for all, plain commands win. */
const CONFIDENCE = { command: 0.9, obligation: 0.7, passage: 0.6 };

/** What a guide tells writers to do. A short instruction is a rule of its own, and a section's others go together. */
export function guideCandidates(path: string, sections: readonly Section[], governs: readonly string[]): Candidate[] {
  return sections.flatMap(({ headings, blocks }) => {
    const topic = headings.findLast((heading) => heading.length > 1) ?? nameOf(path);
    const candidate = (line: number, title: string, sentences: readonly string[], confidence: number): Candidate => {
      const reasons = sentences.filter((sentence) => REASON.test(sentence) && !isDirective(sentence));
      const isFirm = FIRM.test([title, ...sentences].join(" "));
      return {
        kind: isFirm ? "INV" : "DEC",
        origin: "guide",
        ids: [`guide-${fingerprint(path, title, ...sentences)}`],
        title,
        context: `From ${path}, on “${topic}”.`,
        decision: sentences.filter((sentence) => !reasons.includes(sentence)).join(" "),
        why: reasons.join(" ") || "The style guide asks for it.",
        evidence: [{ path, line }],
        governs,
        tags: [slugOf(topic) || "style"],
        signature: "",
        confidence,
        waives: [],
      };
    };
    const directives = withoutExamples(blocks).flatMap(directivesOf);
    const opening = PROHIBITION.test(topic) ? "" : "Follow the guide on ";
    const passages = pack(directives.filter((directive) => !standsAlone(directive)));
    return [
      ...directives
        .filter(standsAlone)
        .map(({ line, sentences: [title = "", ...rest] }) =>
          candidate(line, title, rest, COMMAND.test(title) ? CONFIDENCE.command : CONFIDENCE.obligation),
        ),
      ...passages.map(({ line, sentences }, index) => {
        const part = passages.length > 1 ? `, part ${index + 1}` : "";
        return candidate(line, `${opening}${topic}${part}`, sentences, CONFIDENCE.passage);
      }),
    ];
  });
}

function nameOf(path: string): string {
  return path.replace(/^.*\/|\.\w+$/g, "").replace(/[-_]/g, " ");
}

function isDirective(sentence: string): boolean {
  return !QUESTION.test(sentence) && sentence.includes(" ") && (COMMAND.test(sentence) || OBLIGATION.test(sentence));
}

function standsAlone({ sentences: [first = ""] }: Directive): boolean {
  return first.length <= TITLE_CHARACTERS && /^\p{L}/u.test(first) && isDirective(first) && !LEANS.test(first);
}

/** Leaves out the paragraph or the list that follows "For example:". */
function withoutExamples(blocks: readonly Block[]): Block[] {
  let isExample = false;
  return blocks.filter((block, index) => {
    const previous = blocks[index - 1];
    const continuesList = isExample && block.kind !== "paragraph" && block.kind === previous?.kind;
    isExample = continuesList || (previous?.kind === "paragraph" && INTRODUCES_EXAMPLES.test(previous.text));
    return !isExample;
  });
}

/** A tag in code is being talked about, and stays. One that was a link's target leaves the link's text. */
function withoutTags(text: string): string {
  return text
    .replace(TEMPLATE_TAG, (tag) => (tag.startsWith("`") ? tag : ""))
    .replace(/\[([^[\]]{1,200})\]\(\)/g, "$1");
}

function directivesOf(block: Block): Directive[] {
  if (block.kind === "code" || block.kind === "quotation") return [];
  if (COUNTEREXAMPLE.test(block.text) || EXAMPLE_TAG.test(block.text)) return [];
  // In a definition list, the definition is what follows the colon at the start of a line.
  const text = oneLine(withoutTags(block.text).split(/^: /m).at(-1) ?? "");
  if (block.kind === "row") return termsOf(text).map((sentence) => ({ line: block.line, sentences: [sentence] }));
  const listed = block.details.flatMap(withDetails).filter(({ kind }) => kind !== "code");
  const isIntroduction = text.endsWith(":") && listed.length > 0;
  const whole = isIntroduction ? `${text} ${listed.map((item) => oneLine(item.text)).join("; ")}` : text;
  // An instruction that ends in a colon is about the example after it.
  const sentences = sentencesOf(whole.slice(0, BLOCK_CHARACTERS)).filter((sentence) => !sentence.endsWith(":"));
  const own = sentences.some(isDirective) ? [{ line: block.line, sentences }] : [];
  return isIntroduction && own.length > 0 ? own : [...own, ...withoutExamples(block.details).flatMap(directivesOf)];
}

/** A row of a word list, under columns such as "Use" and "Avoid". */
function termsOf(row: string): string[] {
  const wanted = /(?:^|; )(?:use|use instead|write|say|do|preferred|correct|recommended): ([^;]+)/i.exec(row)?.[1];
  const unwanted = /(?:^|; )(?:avoid|not|instead of|incorrect|(?:don['’]t|do not)(?: \w+)?): ([^;]+)/i.exec(row)?.[1];
  return wanted && unwanted ? [`Write “${wanted}”, not “${unwanted}”.`] : [];
}

/** Joins neighbours for as long as they fit into one rule. */
function pack(directives: readonly Directive[]): Directive[] {
  const packed: Directive[] = [];
  for (const { line, sentences: all } of directives) {
    const sentences = all.join(" ").length > DECISION_CHARACTERS ? all.filter(isDirective) : all;
    const last = packed.at(-1);
    const joined = [...(last?.sentences ?? []), ...sentences];
    if (last && joined.join(" ").length <= DECISION_CHARACTERS) packed.splice(-1, 1, { ...last, sentences: joined });
    else packed.push({ line, sentences });
  }
  return packed;
}
