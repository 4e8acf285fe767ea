import { InputError, SystemicError } from "../../core/errors.ts";
import type { FileSource } from "../../core/files.ts";
import { count } from "../../core/text.ts";
import { commitFiles } from "../../git/commit-files.ts";
import type { Git } from "../../git/git.ts";
import type { TreeEntry } from "../../git/objects.ts";
import type { Store } from "./store.ts";
import { isFile } from "./trees.ts";

/** A fifth of what a job's token may ask in an hour. */
const MAX_FETCHED_FILES = 200;

/** Pages, templates, CODEOWNERS and our own files: all that a stage reads. Of other files it needs only the names. */
const READ_BY_STAGES =
  /\.(md|mdx|markdown)$|(^|\/)(CODEOWNERS|pull_request_template[^/]*)$|^\.github\/(ContentHawk|ISSUE_TEMPLATE)\//i;

export async function filesOf({ api, objects, trees, checkout }: Store, commit: string): Promise<FileSource> {
  if (!checkout) {
    throw new InputError(`This needs a checkout of ${api.repository}. Run it in a clone, or after actions/checkout.`);
  }
  const entries = await trees.under(commit, "");
  const wanted = entries.filter((entry) => isFile(entry) && READ_BY_STAGES.test(entry.path));
  const lacking = objects.isCheckedOut(commit) ? [] : missingBlobs(checkout, wanted);
  if (lacking.length > MAX_FETCHED_FILES) {
    throw new SystemicError(
      `The checkout lacks ${count(lacking.length, "file")} of ${api.repository}, and at most ${MAX_FETCHED_FILES} ` +
        'are fetched. Run "git pull" there, or check out the default branch, and run again.',
    );
  }
  const fetched = await Promise.all(lacking.map(async (id) => [id, await objects.blob(id)] as const));
  return commitFiles(checkout, entries, new Map(fetched));
}

/** In a partial clone git may stop at the first blob that it lacks. What it did not confirm counts as missing. */
function missingBlobs(git: Git, entries: readonly TreeEntry[]): string[] {
  const ids = [...new Set(entries.map(({ id }) => id))];
  const { stdout } = git.attempt(["cat-file", "--batch-check=%(objectname)"], { input: `${ids.join("\n")}\n` });
  const held = new Set(stdout.toString().split("\n"));
  return ids.filter((id) => !held.has(id));
}
