import { someOf } from "../../core/text.ts";
import { dataOf, fieldOf } from "../../site/fields.ts";
import type { LinkGraph } from "../../site/links/graph.ts";
import type { Page } from "../../site/page.ts";
import type { Problem } from "../define.ts";
import type { Tracking } from "./lunaria.ts";

const MAX_NAMED = 30;

/** One problem for a source page, which names every language that lacks it. */
export function missingFinder(
  graph: LinkGraph,
  trackingOf: (path: string) => Tracking,
  isWanted: (language: string) => boolean,
): (page: Page) => Problem[] {
  const { editions } = graph;

  function needsTranslating(page: Page): boolean {
    const { path } = page;
    const { readyKey } = trackingOf(path);
    if (readyKey !== undefined && fieldOf(page, readyKey)?.value !== true) return false;
    const isPublished = graph.layout.routesOf(graph.projectOf(path)).isPublished(path) && dataOf(page).draft !== true;
    return isPublished && editions.of(path).version === null;
  }

  return (page) => {
    const lacking = editions.translationsOf(page.path).filter(({ language, exists }) => !exists && isWanted(language));
    if (lacking.length === 0 || !needsTranslating(page)) return [];
    const [languages, paths] = [lacking.map(({ language }) => language), lacking.map(({ path }) => path)];
    return [
      {
        problem: `It has no translation into ${someOf(languages, MAX_NAMED)}.`,
        suggestion: `Translate it, as ${someOf(paths, 3)}.`,
        severity: "suggestion",
        forModel: { refusal: "A new translation is left to a translator." },
      },
    ];
  };
}
