import { posix } from "node:path";
import { byText, groupBy } from "../../../core/collections.ts";
import type { PageFacts } from "../../../site/page.ts";
import { phraseFinder, wordsOf } from "../phrases.ts";
import type { Topic } from "../topics.ts";
import { type Access, resolvePath, type Session } from "./session.ts";

export interface Transcript {
  readonly file: string;
  readonly session?: Session;
  /** Why the file gave no session. */
  readonly fault?: string;
}

/** Where the site lies, here and in other clones of its repository. */
export interface Whereabouts {
  /** The repository's own folder, which is the site's if there is no git. */
  readonly repository: string;
  /** The site's folder within it: "" or a path. */
  readonly prefix: string;
}

/** What coding agents read and searched for. It holds names from the site and counts, and no word of a transcript. */
export interface Reading {
  readonly runtimes: readonly string[];
  readonly sessions: readonly { file: string; toolCalls: number; aboutSite: boolean; unreadableLines: number }[];
  readonly passedOver: readonly { file: string; reason: string }[];
  /** Pages or not, in this site or not. */
  readonly filesRead: number;
  /** The most read first. */
  readonly pages: readonly { path: string; reads: number; sessions: number }[];
  readonly searches: {
    readonly total: number;
    readonly unmatched: number;
    readonly matches: readonly (Subject & { searches: number })[];
  };
}

interface Subject {
  readonly kind: "topic" | "page";
  readonly name: string;
}

/** File names that say nothing of their page. */
const PLAIN_NAMES = /^(_?index|readme|\d+|.{0,2})$/i;

export function readingOf(
  transcripts: readonly Transcript[],
  site: { pages: readonly PageFacts[]; topics: readonly Topic[]; whereabouts: Whereabouts },
): Reading {
  const inRepository = repositoryPaths(site.whereabouts.repository);
  const pageAt = new Map(site.pages.map(({ path }) => [posix.join(site.whereabouts.prefix, path), path]));
  const sessions = transcripts.flatMap(({ file, session }) => {
    if (!session) return [];
    const accesses = session.calls.flat();
    const files = textsOf(accesses, "read");
    const pages = files.flatMap((path) =>
      inRepository(path)
        .flatMap((inside) => pageAt.get(inside) ?? [])
        .slice(0, 1),
    );
    const local = accesses.filter(({ directory }) => inRepository(directory).length > 0);
    return [{ ...session, file, files, pages, queries: textsOf(local, "search"), isLocal: local.length > 0 }];
  });
  const reads = sessions.flatMap(({ file, pages }) => pages.map((path) => ({ file, path })));
  const queries = sessions.flatMap((session) => session.queries);
  return {
    runtimes: [...new Set(sessions.map(({ runtime }) => runtime))].sort(),
    sessions: sessions.map(({ file, calls, pages, isLocal, unreadableLines }) => ({
      file,
      toolCalls: calls.length,
      aboutSite: isLocal || pages.length > 0,
      unreadableLines,
    })),
    passedOver: transcripts.flatMap(({ file, fault }) => (fault ? [{ file, reason: fault }] : [])),
    filesRead: new Set(sessions.flatMap(({ files }) => files).filter((path) => /\.[a-z]\w*$/i.test(path))).size,
    pages: [...groupBy(reads, ({ path }) => [path])]
      .map(([path, own]) => ({ path, reads: own.length, sessions: new Set(own.map(({ file }) => file)).size }))
      .sort((a, b) => b.reads - a.reads || byText(a.path, b.path)),
    searches: matchSearches(queries, site.pages, site.topics),
  };
}

function textsOf(accesses: readonly Access[], wanted: Access["kind"]): string[] {
  return accesses.filter(({ kind }) => kind === wanted).map(({ text }) => text);
}

/** The ways to read an absolute path as one in the repository. Any folder of its name counts as a clone of it. */
function repositoryPaths(repository: string): (path: string) => string[] {
  const name = posix.basename(resolvePath("/", repository));
  return (path) => {
    const parts = path.split("/");
    return parts.flatMap((part, index) => (part === name ? [parts.slice(index + 1).join("/")] : []));
  };
}

function matchSearches(
  queries: readonly string[],
  pages: readonly PageFacts[],
  topics: readonly Topic[],
): Reading["searches"] {
  const subjects = [
    ...topics.map(({ name, aliases }) => ({ kind: "topic" as const, name, phrases: [name, ...aliases] })),
    ...pages.map(({ path, title }) => ({
      kind: "page" as const,
      name: path,
      phrases: [title ?? "", posix.parse(path).name].filter((phrase) => !PLAIN_NAMES.test(wordsOf(phrase).join(" "))),
    })),
  ];
  const namedIn = phraseFinder(subjects, ({ phrases }) => phrases);
  // A query is a pattern, in which \b and \s are not part of any word.
  const matched = queries.map((query) => [...namedIn(query.replace(/\\[bBsSwWdD][*+?]?/g, " ").replaceAll("\\", ""))]);
  const hits = groupBy(matched, (found) => new Set(found.map(({ kind, name }) => `${kind} ${name}`)));
  return {
    total: queries.length,
    unmatched: matched.filter((found) => found.length === 0).length,
    matches: [...new Map(matched.flat().map(({ kind, name }) => [`${kind} ${name}`, { kind, name }]))]
      .map(([key, subject]) => ({ ...subject, searches: hits.get(key)?.length ?? 0 }))
      .sort((a, b) => b.searches - a.searches || byText(a.name, b.name)),
  };
}
