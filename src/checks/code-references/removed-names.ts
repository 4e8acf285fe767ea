// Finds the change that took away each name's definition.
import type { Codebase } from "../../code/codebase.ts";
import { definitionAt, type Name } from "../../code/definitions.ts";
import { withoutComments } from "../../code/languages.ts";
import { keyOf } from "../../code/mentions.ts";
import { looksSecret } from "../../code/secrets.ts";
import { groupBy, inBatches } from "../../core/collections.ts";
import { readBlobs } from "../../git/objects.ts";
import type { LivingNames } from "./living-names.ts";
import { wasMovedOut } from "./moved-out.ts";
import type { Removal } from "./removal.ts";
import { renameIn } from "./renames.ts";
import { type Suspect, searchHistory } from "./suspects.ts";

const FILES_AT_ONCE = 200;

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
      definedIn: path,
      change: `${path}:${index + 1}\n${looksSecret(path, shown) ? "(The line is left out, as it may hold a secret.)" : shown}`,
      ...(rename ? { renamedTo: rename.name } : { doubt: doubtAbout(suspect) }),
    });
  }
  return removals;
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
