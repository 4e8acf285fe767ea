import type { Range } from "./page.ts";

/** `end` is after the line's ending, and `text` is without it. */
export interface Line extends Range {
  readonly text: string;
}

export function* linesFrom(text: string, from: number): Generator<Line, void> {
  const ending = /\r\n?|\n/g;
  for (let start = from; start < text.length; ) {
    ending.lastIndex = start;
    const match = ending.exec(text);
    const end = match ? ending.lastIndex : text.length;
    yield { start, end, text: text.slice(start, match?.index) };
    start = end;
  }
}

/** The backticks or tildes with which a line, already without its indentation, opens a code block. */
export function openingFence(line: string): string | null {
  const fence = /^(?:`{3,}|~{3,})/.exec(line)?.[0];
  return fence && !(fence[0] === "`" && line.includes("`", fence.length)) ? fence : null;
}

export function closesFence(line: string, fence: string): boolean {
  return line.startsWith(fence) && /^(?:`+|~+)[ \t]*$/.test(line);
}
