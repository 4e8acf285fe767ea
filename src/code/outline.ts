// The nesting of source code, read from its indentation. That needs no parser, so one reader serves every language.

/** A line that only ends a header which began above it, such as a lone brace or `) {`. */
const ENDS_HEADER = /^(?:\{$|[)>]|where\b)/;
/** A preprocessor's line stands at the margin, whatever it is in. */
const DIRECTIVE = /^#(?:if|else|elif|endif|region|endregion|pragma|nullable)/;
const ANNOTATION = /^(?:@\w|#\[|\[\w)/;

/** The indexes of the lines that open the blocks around a line, from the nearest outward. */
export function blocksAround(lines: readonly string[], index: number): number[] {
  const headers: number[] = [];
  let depth = indentOf(lines[index] ?? "");
  for (let at = index - 1; at >= 0 && depth > 0; at--) {
    const line = lines[at] ?? "";
    const text = line.trim();
    if (indentOf(line) >= depth || text === "" || ENDS_HEADER.test(text) || DIRECTIVE.test(text)) continue;
    headers.push(at);
    depth = indentOf(line);
  }
  return headers;
}

/** The decorators or attributes that stand on the lines right above one. */
export function annotationsOf(lines: readonly string[], index: number): string[] {
  const above = lines.slice(Math.max(0, index - 5), index).map((line) => line.trim());
  return above.slice(above.findLastIndex((line) => !ANNOTATION.test(line)) + 1);
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}
