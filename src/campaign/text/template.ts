import { withoutClosingKeywords } from "../../core/escape.ts";
import { clip } from "../../core/text.ts";
import { blocks } from "./markdown.ts";

/** One of the repository's own issue or PR templates. */
export interface Template {
  readonly text: string;
  readonly labels: readonly string[];
}

const SLOT = /\{\{\s*contenthawk\s*\}\}|<!--\s*contenthawk\s*-->/i;
const FIRST_HEADING = /^\s*(?:<!--(?:(?!-->).)*-->\s*)?#{1,6} [^\n]*/s;
const TEMPLATE_LENGTH = 8_000;

/** Our text goes in the template's slot, else under the heading that opens it, else above it. */
export function inTemplate(template: Template | null, ours: string): string {
  if (!template) return ours;
  // A template's example, "Fixes #123", must not close issue 123.
  const text = withoutClosingKeywords(clip(template.text, TEMPLATE_LENGTH));
  const slot = SLOT.exec(text);
  const start = slot?.index ?? FIRST_HEADING.exec(text)?.[0].length ?? 0;
  return blocks(text.slice(0, start).trim(), ours, text.slice(start + (slot?.[0].length ?? 0)).trim());
}
