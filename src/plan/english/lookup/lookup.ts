import { ifReadable } from "../../../core/errors.ts";
import { lazy } from "../../../core/lazy.ts";
import type { Day } from "../../../core/text.ts";
import { indexEntries } from "../../../site/categories.ts";
import { valueAt } from "../../../site/keys.ts";
import { readableFacts } from "../../../site/open-site.ts";
import type { PageFacts } from "../../../site/page.ts";
import type { Site } from "../../../site/site.ts";
import { textOf } from "../../../site/values.ts";
import { fieldValue } from "../../fields.ts";
import { matcherFor } from "../../matcher.ts";
import type { Condition } from "../../plan.ts";
import { baseName, hasPageEnding, indexPaths, type PathIndex } from "./paths.ts";
import { plainWords, type Titled } from "./titles.ts";

export type Category = Extract<Condition, { kind: "category" }>;

/** What the grammar may ask of a site. Pages are read only when a sentence calls for it. */
export interface Lookup {
  readonly site: Site;
  readonly today: Day;
  readonly paths: PathIndex;
  somePageMeets(condition: Condition): boolean;
  hasKey(key: string): boolean;
  /** The category that a page is the index of. */
  categoryAt(path: string): Category | null;
  categories(): readonly Titled<Category>[];
  titles(): readonly Titled<string>[];
}

/** `a/b.md` and `a/b/index.md` are both called `b`. */
function slugOf(path: string): string {
  return baseName(path.replace(/\.\w+$/, "").replace(/\/(_?index|readme|rule)$/i, ""));
}

function categoryOf(facts: PageFacts, site: Site): Category | null {
  if (!indexEntries(facts, site)) return null;
  const name = facts.title ?? textOf(valueAt(facts.data, "name")) ?? slugOf(facts.path);
  return { kind: "category", name, index: facts.path };
}

function listCategories(site: Site): Titled<Category>[] {
  const indexed: Titled<Category>[] = [];
  const named = new Set<string>();
  for (const facts of readableFacts(site)) {
    for (const name of facts.categories) named.add(name);
    const thing = categoryOf(facts, site);
    const names = thing ? [thing.name, slugOf(facts.path), textOf(valueAt(facts.data, "uri")) ?? ""] : [];
    if (thing) indexed.push({ thing, names: names.map(plainWords) });
  }
  const known = new Set(indexed.flatMap(({ names }) => names));
  const unindexed = [...named].flatMap((name): Titled<Category>[] => {
    const words = plainWords(hasPageEnding(name) ? slugOf(name) : name);
    if (known.has(words)) return [];
    known.add(words);
    return [{ thing: { kind: "category", name, index: null }, names: [words] }];
  });
  return [...indexed, ...unindexed];
}

/** `among` are the pages that a title may name. */
export function openLookup(site: Site, today: Day, among: () => readonly string[] = () => site.pages): Lookup {
  const keys = new Map<string, boolean>();

  function somePage(test: (path: string) => boolean): boolean {
    return site.pages.some((path) => ifReadable(() => test(path)));
  }

  function hasKey(key: string): boolean {
    const has = keys.get(key) ?? somePage((path) => fieldValue(site.facts(path).data, key) !== undefined);
    keys.set(key, has);
    return has;
  }

  return {
    site,
    today,
    paths: indexPaths(site),
    hasKey,
    somePageMeets: (condition) => somePage(matcherFor(condition, site)),
    categoryAt: (path) => (hasPageEnding(path) ? ifReadable(() => categoryOf(site.facts(path), site)) : null),
    categories: lazy(() => listCategories(site)),
    titles: lazy(() =>
      Array.from(readableFacts({ pages: among(), facts: site.facts }), ({ path, title }) => ({
        thing: path,
        names: [title ?? "", slugOf(path)].map(plainWords),
      })),
    ),
  };
}
