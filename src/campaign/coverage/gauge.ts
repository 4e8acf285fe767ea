const WIDTH = 16;

function cellsOf(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.round((Math.min(part, whole) / whole) * WIDTH);
}

/** Half circles, with a closing one at the edge unless the dial is empty or full. */
export function dial(part: number, whole: number): string {
  const filled = cellsOf(part, whole);
  return ("◐".repeat(filled) + (part > 0 && filled < WIDTH ? "◑" : "")).padEnd(WIDTH, "░");
}

export function bar(part: number, whole: number): string {
  return "▓".repeat(cellsOf(part, whole)).padEnd(WIDTH, "░");
}

export function boxed(title: string, lines: readonly string[]): string {
  const width = Math.max(title.length + 2, ...lines.map((line) => line.length));
  return [
    `┌─ ${title} ${"─".repeat(width - title.length - 1)}┐`,
    ...lines.map((line) => `│ ${line.padEnd(width)} │`),
    `└${"─".repeat(width + 2)}┘`,
  ].join("\n");
}
