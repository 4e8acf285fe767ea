import type { Page } from "../page.ts";
import { parsePage } from "../parse-page.ts";

/** The line that opens an MkDocs admonition or tab, whose indented content is not code. */
const ADMONITION = /^([ \t\ufeff]{0,40})(?:!!!|\?\?\?\+?|===\+?) [\w"]/gm;

/** A list item indents its content just as an admonition does. The markers are equally long, so offsets stay. */
export function withAdmonitionsAsLists(page: Page): Page {
  const text = page.text.replace(
    ADMONITION,
    (line, indent: string) => `${indent}-   ${line.slice(indent.length + 4).replace(" ", ".")}`,
  );
  return text === page.text ? page : parsePage(page.path, text);
}
