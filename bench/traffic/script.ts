// A campaign, and a model that answers it correctly in whatever form a release asks for.
import { pageOf } from "../generate-site.ts";

export const INTENT = "Our samples still name the retired Windows Azure portal. Bring those steps up to date.";
const [OLD, NEW] = ["the Windows Azure portal", "the Azure portal"];
const [PAGES, FAULTY_PAGES, FAULTY_LINES] = [27, 16, 81];
const FAULT = new RegExp(`${OLD} for step \\d+\\.`, "g");

/** About 8.5 KB a page, as in the campaign with a real model that docs/models.md describes. */
export const SITE: Readonly<Record<string, string>> = Object.fromEntries(
  Array.from({ length: PAGES }, (_, page) => {
    const steps = Array.from({ length: FAULTY_LINES }, (_, step) => step).filter(
      (step) => step % FAULTY_PAGES === page,
    );
    const sections = [0, 1, 2].flatMap((part) =>
      pageOf(1 + page * 3 + part, 99)
        .replace(/\[(.*?)\]\(.*?\)/g, "$1")
        .split(/(?=^## )/m)
        .slice(part ? 1 : 0),
    );
    const text = sections
      .slice(0, 11)
      .map((section, at) => (at - 1 in steps ? `${section}Open ${OLD} for step ${steps[at - 1]}.\n\n` : section));
    return [`docs/page-${page}.md`, text.join("")];
  }),
);

export const mended = (text: string): string => text.replaceAll(OLD, NEW);

export interface Asked {
  readonly prompt: string;
  /** As JSON. */
  readonly schema: string;
}

/** One finding or edit for each faulty line. With `namesWords`, it also says which words a page must have. */
export function answerTo({ prompt, schema }: Asked, namesWords: boolean): object {
  const quotes = /<page-\w+>(.*)<\/page-/s.exec(prompt)?.[1].match(FAULT) ?? [];
  if (schema.includes('"sentence"')) return { sentence: "" };
  if (schema.includes('"words"')) return { words: namesWords ? ["Windows Azure"] : [] };
  if (schema.includes('"edits"'))
    return {
      edits: quotes.map((find) => ({ find, replace: mended(find) })),
      explanation: "Use the portal's current name.",
    };
  if (!schema.includes('"findings"')) return {};
  if (quotes.length === 0) return { verdict: "clean", summary: "Up to date" };
  const findings = quotes.map((quote) => ({
    quote,
    problem: "The portal has a new name.",
    suggestion: "Use the portal's current name.",
    severity: "warning",
    ...(schema.includes('"replacement"') && { replacement: mended(quote) }),
  }));
  return { verdict: "needs_action", summary: "Names a retired portal", findings };
}
