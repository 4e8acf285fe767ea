import { escapeTitle, tableCell } from "../../core/escape.ts";
import { clip, formatNumber } from "../../core/text.ts";

/** GitHub stops titles at 256 characters and bodies at 65,536. */
const TITLE_LENGTH = 200;

export function titled(prefix: string, text: string): string {
  return clip(prefix + escapeTitle(text), TITLE_LENGTH);
}

/** The end of a path says more than its start. */
export function pathEnd(path: string, length: number): string {
  return path.length <= length ? path : `…${[...path].slice(1 - length).join("")}`;
}

/** Blocks with a blank line between them, leaving out the empty ones. */
export function blocks(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** Nothing at all if it has no content. */
export function section(heading: string, content: string): string {
  return content && `### ${heading}\n\n${content}`;
}

/** As many whole parts as fit, and then how many did not. */
export function within(characters: number, parts: readonly string[], separator = "\n"): string {
  let used = 0;
  const overflow = parts.findIndex((part) => {
    used += part.length + separator.length;
    return used > characters;
  });
  if (overflow < 0) return parts.join(separator);
  return blocks(parts.slice(0, overflow).join(separator), `…and ${formatNumber(parts.length - overflow)} more.`);
}

export function bullets(items: readonly string[], characters: number): string {
  return within(
    characters,
    items.map((item) => `- ${item}`),
  );
}

/** The cells must be inert already. */
export function table(header: readonly string[], rows: readonly (readonly string[])[], characters = 20_000): string {
  const line = (cells: readonly string[]): string => `| ${cells.map(tableCell).join(" | ")} |`;
  return `${line(header)}\n|${"---|".repeat(header.length)}\n${within(characters, rows.map(line))}`;
}

export function collapsed(summary: string, content: string): string {
  return content && `<details><summary>${summary}</summary>\n\n${content}\n\n</details>`;
}
