import { unique } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { someOf } from "../../core/text.ts";
import { linkGraph } from "../../site/links/graph.ts";
import type { CheckContext, PageCheck } from "../define.ts";
import { isVarietyOf } from "./language-names.ts";
import { readTracking } from "./lunaria.ts";
import { missingFinder } from "./missing.ts";
import { outdatedFinder } from "./outdated.ts";

interface Options {
  readonly find: "outdated" | "missing" | "both";
  readonly languages?: readonly string[];
}

const NO_TRANSLATIONS =
  "No translations were recognised. They need a folder or a suffix named for their language, as in de/a.md or a.de.md.";

export async function translationFinder(context: CheckContext<Options>): Promise<PageCheck> {
  const { site, options, log } = context;
  const graph = await linkGraph(site);
  const { editions } = graph;
  const present = unique(site.pages.flatMap((path) => editions.of(path).language ?? []));
  if (present.length === 0) {
    log.info(NO_TRANSLATIONS);
    return () => [];
  }
  const languages = chosen(present, options.languages);
  const isWanted = (language: string | null): boolean =>
    language !== null && (!options.languages || languages.includes(language));
  const trackingOf = await readTracking(site);

  const missing = options.find === "outdated" ? null : missingFinder(graph, trackingOf, isWanted);
  const translations = context.pages.filter((path) => isWanted(editions.of(path).language));
  const outdated = options.find === "missing" ? null : outdatedFinder(context, editions, trackingOf, translations);
  return (page) => {
    const { language } = editions.of(page.path);
    return (language === null ? missing?.(page) : isWanted(language) ? outdated?.(page) : []) ?? [];
  };
}

function chosen(present: readonly string[], wanted: readonly string[] = []): string[] {
  return wanted.flatMap((name) => {
    const codes = present.filter((code) => isVarietyOf(code, name));
    if (codes.length > 0) return codes;
    throw new InputError(`This site has no translation into "${name}". Its languages are ${someOf(present, 30)}.`);
  });
}
