// Finds the change that took away each name's definition, in one pass over the history.
import type { Codebase } from "../../code/codebase.ts";
import { definitionAt, mayDefine, type Name, SCRIPT_FILES, spellingsOf } from "../../code/definitions.ts";
import { definesOwnNames, UNREAD_FOLDERS } from "../../code/file-kinds.ts";
import { SOURCE_EXTENSIONS, withoutComments } from "../../code/languages.ts";
import { keyOf } from "../../code/mentions.ts";
import { tokensIn } from "../../code/names.ts";
import { COMMIT_FORMAT, type Commit, PATCH_FORMAT, streamDiffs } from "../../code/patch.ts";
import { looksSecret } from "../../code/secrets.ts";
import { groupBy, inBatches } from "../../core/collections.ts";
import { readBlobs } from "../../git/objects.ts";
import type { LivingNames } from "./living-names.ts";
import { wasMovedOut } from "./moved-out.ts";
import { changeCommands, type Removal } from "./removal.ts";
import { type DefinitionChange, renameIn } from "./renames.ts";

/** A removed line that looks like a definition. Only its whole file can tell whether it was a public one. */
interface Suspect extends DefinitionChange {
  readonly commit: Commit | null;
  readonly path: string;
  readonly blob: string;
  readonly isFileDeleted: boolean;
}

const PATHS = [
  ...SOURCE_EXTENSIONS.map((extension) => `*.${extension}`),
  ...SCRIPT_FILES,
  ...UNREAD_FOLDERS.map((folder) => `:(exclude,glob)**/${folder}/**`),
];
const SUSPECTS_PER_NAME = 12;
const LONGEST_LINE = 400;
const LONGEST_HUNK = 60;
const FILES_AT_ONCE = 200;
const IMPORT = /^\+(?:import|from|(?:pub )?use|using) |^\+.*\b(?:require\(|from )["'][^.]/;

/** By `keyOf` each name. */
export async function findRemovedNames(
  codebase: Codebase,
  names: readonly Name[],
  { living, signal }: { readonly living: LivingNames; readonly signal: AbortSignal },
): Promise<Map<string, Removal>> {
  const removals = new Map<string, Removal>();
  if (names.length === 0) return removals;
  const { suspects, imported } = await searchHistory(codebase, names, signal);

  function doubtAbout({ name, commit, path, isFileDeleted }: Suspect): string | undefined {
    if (living.hasVariantOf(name, path)) return "the code has it in another spelling";
    if (living.isDefinedBySample(name)) return "an example defines it for itself";
    const wentElsewhere =
      imported.has(name) || (commit && isFileDeleted && wasMovedOut(codebase.git, commit, path, name));
    return wentElsewhere ? "it may have moved into a dependency" : undefined;
  }

  for (const { suspect, text, lines } of withTheirFiles(codebase, suspects)) {
    const { name, commit, path, index } = suspect;
    const known = removals.get(keyOf(name));
    const definition = definitionAt(name, path, lines, index);
    // The latest removal is the one to cite, though an earlier one may be the proof that the name was public.
    if (definition && known?.weak) removals.set(keyOf(name), { ...known, weak: definition.weak });
    if (!definition || known) continue;
    const rename = renameIn(suspect, lines, living);
    const shown = [`-${text.split("\n")[index]?.trimEnd()}`, ...(rename ? [rename.line] : [])].join("\n");
    removals.set(keyOf(name), {
      ...definition,
      commit,
      change: `${path}:${index + 1}\n${looksSecret(path, shown) ? "(The line is left out, as it may hold a secret.)" : shown}`,
      ...(rename ? { renamedTo: rename.name } : { doubt: doubtAbout(suspect) }),
    });
  }
  return removals;
}

/** `imported` are the names that the code went on to import after it last defined them. */
async function searchHistory(
  codebase: Codebase,
  names: readonly Name[],
  signal: AbortSignal,
): Promise<{ suspects: Suspect[]; imported: Set<Name> }> {
  const bySpelling = groupBy(names, (name) => spellingsOf(name).flatMap((spelling) => tokensIn(spelling)[0] ?? []));
  const suspects: Suspect[] = [];
  const seen = new Map<Name, { count: number; newest: Commit | null }>();
  const imported = new Set<Name>();
  for (const command of changeCommands(codebase, COMMIT_FORMAT)) {
    const args = [...command, ...PATCH_FORMAT, "--unified=0", "--diff-filter=DMR", "--", ...PATHS];
    for await (const { commit, oldPath: path, newPath, oldBlob: blob, hunks } of streamDiffs(
      codebase.git,
      args,
      signal,
    )) {
      if (!definesOwnNames(path)) continue;
      for (const [at, hunk] of hunks.entries()) {
        const nextChange = (hunks[at + 1]?.oldLine ?? Number.POSITIVE_INFINITY) - 1;
        for (const [offset, line] of hunk.lines.entries()) {
          if (line.length > LONGEST_LINE || (line[0] === "+" && !IMPORT.test(line))) continue;
          for (const name of tokensIn(line).flatMap((token) => bySpelling.get(token) ?? [])) {
            const { count = 0, newest = commit } = seen.get(name) ?? {};
            if (line[0] === "+") {
              if (newest === commit) imported.add(name);
            } else if (count < SUSPECTS_PER_NAME && mayDefine(name, path, line.slice(1))) {
              seen.set(name, { count: count + 1, newest });
              const index = hunk.oldLine - 1 + offset;
              suspects.push({
                name,
                commit,
                path,
                blob,
                index,
                nextChange,
                isFileDeleted: !newPath,
                ...(hunk.lines.length <= LONGEST_HUNK && { hunk }),
              });
            }
          }
        }
      }
    }
  }
  return { suspects, imported };
}

/** `lines` are without comments. */
function* withTheirFiles(
  { git }: Codebase,
  suspects: readonly Suspect[],
): Generator<{ suspect: Suspect; text: string; lines: string[] }> {
  for (const batch of inBatches(
    [...groupBy(suspects, ({ commit, blob }) => `${commit?.id} ${blob}`).values()],
    FILES_AT_ONCE,
  )) {
    const blobs = readBlobs(
      git,
      batch.map(([{ blob }]) => blob),
    );
    for (const group of batch) {
      const text = blobs.get(group[0].blob)?.toString() ?? "";
      const lines = withoutComments(group[0].path, text).split("\n");
      for (const suspect of group) yield { suspect, text, lines };
    }
  }
}
