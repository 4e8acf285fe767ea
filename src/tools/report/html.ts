/** Markup that is ours. Any other value that reaches a template is text, and is escaped. */
export interface Html {
  readonly markup: string;
}

type HtmlContent = Html | string | number | false | readonly HtmlContent[];

export function html(fixed: TemplateStringsArray, ...parts: readonly HtmlContent[]): Html {
  const tidy = fixed.map((text) => text.replace(/\n\s+/g, "\n"));
  return { markup: String.raw({ raw: tidy }, ...parts.map(markupOf)) };
}

/** JSON for a script element, which no string in it can end. */
export function jsonInScript(value: unknown): Html {
  return { markup: JSON.stringify(value).replaceAll("<", "\\u003c") };
}

function markupOf(part: HtmlContent): string {
  if (part === false) return "";
  if (typeof part !== "object") return String(part).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return "markup" in part ? part.markup : part.map(markupOf).join("");
}
