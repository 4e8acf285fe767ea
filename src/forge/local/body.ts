// What GitHub reads into the text of an issue, a PR or a commit.
const FENCE = /^ {0,3}(`{3,}(?!`)(?!.*`)|~{3,})/;
const CLOSES = /^ {0,3}(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d{1,15})\.?$/i;
const SPAN_OR_COMMENT = /(?<!`)(`{1,20})(?!`).{1,2000}?(?<!`)\1(?!`)|<!--[\s\S]*?(?:-->|$)/g;

interface Block {
  readonly isCode: boolean;
  readonly lines: string[];
}

/** The issues of a body's `Closes #N` lines. One in code or in a sentence may be quoted from a page. */
export function closedBy(body: string): number[] {
  const lines = blocksOf(body).flatMap((block) => (block.isCode ? [] : visibleText(block).split("\n")));
  const numbers = lines.flatMap((line) => CLOSES.exec(line.trimEnd())?.[1] ?? []);
  return [...new Set(numbers.map(Number))];
}

/** A comment that is quoted in code is text, and stays. */
export function withoutHiddenComments(body: string): string {
  return blocksOf(body).map(visibleText).join("\n").trim();
}

/** Once a commit is pushed, a local issue's number in its message would link to an unrelated issue, or close it. */
export function withoutReferences(message: string): string {
  return message.replace(/(?:#|\bGH-)(?=\d)/gi, "no. ");
}

function visibleText({ isCode, lines }: Block): string {
  const text = lines.join("\n");
  if (isCode) return text;
  return text
    .replace(SPAN_OR_COMMENT, (found) => (found.startsWith("<!--") && found.endsWith("-->") ? "" : found))
    .replace(/\n{3,}/g, "\n\n");
}

/** Fenced code, and the prose between. */
function blocksOf(markdown: string): Block[] {
  const blocks: Block[] = [];
  let open: string | undefined;
  for (const line of markdown.split(/\r\n?|\n/)) {
    const fence = FENCE.exec(line)?.[1];
    const isCode = open !== undefined || fence !== undefined;
    if (open === undefined) open = fence;
    else if (fence?.startsWith(open) && line.trim() === fence) open = undefined;
    const last = blocks.at(-1);
    if (last?.isCode === isCode) last.lines.push(line);
    else blocks.push({ isCode, lines: [line] });
  }
  return blocks;
}
