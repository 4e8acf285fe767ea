// Says a set of pages as a campaign's scope, and proves it by asking the same grammar that the campaign will.

import { type Area, foldersOf } from "../../campaign/coverage/areas.ts";
import { byText, unique } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { escapeBlock, escapeLog } from "../../core/escape.ts";
import { LIMITS } from "../../core/limits.ts";
import { type Log, silentLog } from "../../core/log.ts";
import type { Day } from "../../core/text.ts";
import { compilePlan } from "../../plan/compile.ts";
import { selectPages } from "../../plan/select.ts";
import type { PageFacts } from "../../site/page.ts";
import type { Site } from "../../site/site.ts";
import type { Topic } from "./topics.ts";

export interface Wanted {
  readonly pages: readonly { readonly path: string }[];
  /** Ways to say it as a scope, the plainest first. */
  readonly scopes: readonly string[];
  /** A scope may miss some of the pages or take in others, as "contain" does with a word inside a longer one. */
  readonly loosely?: boolean;
}

export const ALL_PAGES = "all pages";
const QUOTES = ['"', "'", "``"];

/** The pages that a campaign with no scope would list. Any other can never be audited, and so is no gap. */
export async function auditablePages(site: Site, today: Day, log: Log): Promise<PageFacts[]> {
  return (await select(ALL_PAGES, site, today, log)).sort((a, b) => byText(a.path, b.path));
}

export async function workingScope(
  { pages, scopes, loosely }: Wanted,
  site: Site,
  { today, copies }: { today: Day; copies: ReadonlyMap<string, string> },
): Promise<{ scope: string; pages: number } | null> {
  const wanted = new Set(pages.map(({ path }) => path));
  for (const scope of scopes.filter(isPrintable)) {
    const selected = new Set((await select(scope, site, today, silentLog)).map(({ path }) => path));
    const found = pages.filter(({ path }) => selected.has(path)).length;
    // A translation that lies beside its page cannot be left out by folder.
    const strays = [...selected].filter((path) => !wanted.has(path) && !copies.has(path)).length;
    const fits = loosely ? found * 2 > pages.length : found === pages.length && strays === 0;
    if (fits) return { scope, pages: selected.size };
  }
  return null;
}

export function listScopes(paths: readonly string[]): string[] {
  return spellings(paths).map((names) => names.join(", "));
}

export function areaScopes({ folder, loose, paths }: Area, copies: Iterable<string>): string[] {
  if (!loose) {
    const whole = folder === "" ? [ALL_PAGES] : [...listScopes([folder]), ...listScopes([`./${folder}/`])];
    const own = new Set(paths.flatMap(foldersOf));
    const inside = [...copies].filter((path) => folder === "" || path.startsWith(`${folder}/`));
    const apart = unique(inside.flatMap((path) => foldersOf(path).find((each) => !own.has(each)) ?? []));
    const [exceptions] = listScopes(apart);
    return [...(exceptions ? whole.map((scope) => `${scope} except ${exceptions}`) : []), ...whole];
  }
  const globs = [...new Set(paths.map((path) => `${folder || "."}/*${path.slice(path.lastIndexOf("."))}`))];
  return [...listScopes(globs), ...listScopes(paths)];
}

export function topicScopes({ kind, name, aliases, paths }: Topic): string[] {
  const opening = { dictionary: "pages that contain", category: "category", tag: "pages tagged" }[kind];
  const named = QUOTES.map(
    (quote) => `${opening} ${[name, ...aliases].map((own) => quote + own + quote).join(" or ")}`,
  );
  return [...named, ...listScopes(paths)];
}

function spellings(names: readonly string[]): (readonly string[])[] {
  const quoted = QUOTES.map((quote) => names.map((name) => quote + name + quote));
  return names.some((name) => /[^\p{L}\p{N}_./*-]/u.test(name)) ? quoted : [names, ...quoted];
}

/** It must fit a campaign, and reach the terminal and the report unchanged. */
function isPrintable(scope: string): boolean {
  const isUnchanged = escapeLog(scope) === scope && escapeBlock(scope).includes(scope);
  return scope.length <= LIMITS.inputCharacters && !/\p{Cc}/u.test(scope) && isUnchanged;
}

async function select(scope: string, site: Site, today: Day, log: Log): Promise<PageFacts[]> {
  const inputs = {
    intent: "Find placeholder text",
    scope,
    priority: "by path",
    issuePreferences: "",
    prPreferences: "",
  };
  try {
    return [...selectPages(await compilePlan(inputs, { site, model: null, today, log }), site, log).pages];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
