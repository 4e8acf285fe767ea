import { byText, groupBy } from "../../core/collections.ts";
import { categoriesOf, indexEntries } from "../../site/categories.ts";
import type { PageFacts } from "../../site/page.ts";
import type { Site } from "../../site/site.ts";
import { phraseFinder, wordsOf } from "./phrases.ts";

export interface Topic {
  readonly name: string;
  readonly kind: "dictionary" | "category" | "tag";
  readonly aliases: readonly string[];
  readonly paths: readonly string[];
}

export interface Index {
  readonly path: string;
  /** The pages that it lists. */
  readonly paths: readonly string[];
}

/** A tag or category that the dictionary names is folded into the dictionary's topic. */
export function topicsOf(site: Site, pages: readonly PageFacts[]): Topic[] {
  const categoriesFor = categoriesOf(site);
  const dictionary = dictionaryTopics(site, pages, categoriesFor);
  const defined = new Set(dictionary.flatMap(({ name, aliases }) => [name, ...aliases].map(keyOf)));
  const named = [
    ...namedTopics("category", pages, ({ path }) => categoriesFor(path)),
    ...namedTopics("tag", pages, ({ tags }) => tags),
  ];
  return [...dictionary, ...named.filter(({ name }) => !defined.has(keyOf(name)))];
}

export function indexesOf(site: Site, pages: readonly PageFacts[]): Index[] {
  return pages.flatMap((facts) => {
    const listed = indexEntries(facts, site)?.pages ?? [];
    return listed.length > 0 ? [{ path: facts.path, paths: listed }] : [];
  });
}

function keyOf(name: string): string {
  return wordsOf(name).join(" ") || name;
}

function namedTopics(
  kind: Topic["kind"],
  pages: readonly PageFacts[],
  namesOf: (page: PageFacts) => readonly string[],
): Topic[] {
  const uses = pages.flatMap((page) => namesOf(page).map((name) => ({ name, path: page.path })));
  return [...groupBy(uses, ({ name }) => [keyOf(name)]).values()]
    .map((group) => {
      const [name = "", ...aliases] = new Set(group.map((use) => use.name));
      return { name, kind, aliases, paths: [...new Set(group.map(({ path }) => path))] };
    })
    .sort((a, b) => byText(keyOf(a.name), keyOf(b.name)));
}

function dictionaryTopics(site: Site, pages: readonly PageFacts[], categoriesFor: (path: string) => string[]): Topic[] {
  const topics = Object.entries(site.config.dictionary).map(([name, aliases]) => ({
    name,
    kind: "dictionary" as const,
    aliases,
    paths: [] as string[],
  }));
  if (topics.length === 0) return [];
  const namedIn = phraseFinder(topics, ({ name, aliases }) => [name, ...aliases]);
  for (const { path } of pages) {
    for (const topic of namedIn([site.page(path).text, ...categoriesFor(path)].join("\n"))) topic.paths.push(path);
  }
  return topics;
}
