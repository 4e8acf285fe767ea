// The one pass over the history: it keeps the removed lines that look like definitions of some names.
import { posix } from "node:path";
import picomatch from "picomatch";
import type { Codebase } from "../../code/codebase.ts";
import { mayDefine, type Name, SCRIPT_FILES, spellingsOf } from "../../code/definitions.ts";
import { definesOwnNames, UNREAD_FILES } from "../../code/file-kinds.ts";
import { deletionsIn, editsIn, withoutMissingFiles } from "../../code/history.ts";
import { languageOf } from "../../code/languages.ts";
import { tokensIn } from "../../code/names.ts";
import type { Commit, FileDiff } from "../../code/patch.ts";
import { groupBy, unique } from "../../core/collections.ts";
import type { DefinitionChange } from "./renames.ts";

/** A removed line that looks like a definition. Only its whole file can tell whether it was a public one. */
export interface Suspect extends DefinitionChange {
  readonly commit: Commit | null;
  readonly path: string;
  readonly blob: string;
  readonly isFileDeleted: boolean;
}

interface Search {
  /** Newest first. */
  readonly suspects: readonly Suspect[];
  /** The names that the code went on to import after it last defined them. */
  readonly imported: ReadonlySet<Name>;
}

const SUSPECTS_PER_NAME = 12;
const LONGEST_LINE = 400;
const LONGEST_HUNK = 60;
const IMPORT = /^\+(?:import|from|(?:pub )?use|using) |^\+.*\b(?:require\(|from )["'][^.]/;

export async function searchHistory(codebase: Codebase, names: readonly Name[], signal: AbortSignal): Promise<Search> {
  const pathspecs = await sourcePathspecs(codebase, signal);
  if (pathspecs.length === 0) return { suspects: [], imported: new Set() };
  return withoutMissingFiles(codebase, { pathspecs, signal }, (held) => search(editsIn(codebase, held, signal), names));
}

/** Git tries each on every file in a changed folder, which is most of its work. So only those that ever match are given. */
async function sourcePathspecs(codebase: Codebase, signal: AbortSignal): Promise<string[]> {
  const paths = [...codebase.paths, ...(await deletionsIn(codebase, signal)).map(({ path }) => path)];
  const sources = paths.filter((path) => languageOf(path) || SCRIPT_FILES.includes(path));
  const kinds = sources.map((path) => (languageOf(path) ? `*${posix.extname(path)}` : path));
  const unread = UNREAD_FILES.map((glob) => `**/${glob}`).filter((glob) => {
    const matches = picomatch(glob);
    return sources.some((path) => matches(path));
  });
  return [...unique(kinds), ...unread.map((glob) => `:(exclude,glob)${glob}`)];
}

async function search(diffs: AsyncIterable<FileDiff>, names: readonly Name[]): Promise<Search> {
  const bySpelling = groupBy(names, (name) => spellingsOf(name).flatMap((spelling) => tokensIn(spelling)[0] ?? []));
  const suspects: Suspect[] = [];
  const seen = new Map<Name, { count: number; newest: Commit | null }>();
  const imported = new Set<Name>();

  function namesIn(line: string): Name[] {
    if (line.length > LONGEST_LINE || (line[0] === "+" && !IMPORT.test(line))) return [];
    const tokens = tokensIn(line).filter((token) => bySpelling.has(token));
    return tokens.flatMap((token) => bySpelling.get(token) ?? []);
  }

  for await (const { commit, oldPath: path, newPath, oldBlob: blob, hunks } of diffs) {
    if (!definesOwnNames(path)) continue;
    for (const [at, hunk] of hunks.entries()) {
      const nextChange = (hunks[at + 1]?.oldLine ?? Number.POSITIVE_INFINITY) - 1;
      for (const [offset, line] of hunk.lines.entries()) {
        for (const name of namesIn(line)) {
          const { count = 0, newest = commit } = seen.get(name) ?? {};
          if (line[0] === "+" && newest === commit) imported.add(name);
          if (line[0] === "+" || count >= SUSPECTS_PER_NAME || !mayDefine(name, path, line.slice(1))) continue;
          seen.set(name, { count: count + 1, newest });
          const place = { commit, path, blob, index: hunk.oldLine - 1 + offset, isFileDeleted: !newPath };
          const suspect = { ...place, nextChange, ...(hunk.lines.length <= LONGEST_HUNK && { hunk }) };
          // A copy, since a slice of git's output would keep all the output around it in memory.
          suspects.push({ ...structuredClone(suspect), name });
        }
      }
    }
  }
  return { suspects, imported };
}
