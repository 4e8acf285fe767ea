const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})/;
const CLOSES = /^ {0,3}(?:[-*] )?(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)\.?$/i;

/** The issues of a body's `Closes #N` lines. One in a code block or in a sentence may be quoted from a page. */
export function closedBy(body: string): number[] {
  const numbers = new Set<number>();
  for (const { text, isCode } of linesOf(body)) {
    const number = isCode ? undefined : CLOSES.exec(text.trimEnd())?.[1];
    if (number) numbers.add(Number(number));
  }
  return [...numbers];
}

/** Each line of Markdown, and whether it belongs to a fenced block. */
export function linesOf(markdown: string): { readonly text: string; readonly isCode: boolean }[] {
  let open: string | undefined;
  return markdown.split(/\r\n?|\n/).map((text) => {
    const fence = FENCE.exec(text)?.[1];
    const isCode = open !== undefined || fence !== undefined;
    if (open === undefined) open = fence;
    else if (fence?.startsWith(open) && text.trim() === fence) open = undefined;
    return { text, isCode };
  });
}

/** Once a commit is pushed, a local issue's number in its message would link to an unrelated issue, or close it. */
export function withoutReferences(message: string): string {
  return message.replace(/(?:#|\bGH-)(?=\d)/gi, "no. ");
}
