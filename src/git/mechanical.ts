// Commits that change a page without anyone having reviewed what it says.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Git } from "./git.ts";
import { MECHANICAL_TRAILER } from "./history.ts";

const IGNORE_REVS = ".git-blame-ignore-revs";
/** How a squash starts each message that it joins: on GitHub, and with `git merge --squash`. */
const SQUASHED_COMMIT = /^(?:\* |commit [0-9a-f]{40,}$)/m;

/** A squash is mechanical only if every commit in it was: a reviewer's own edit is an update. */
export function isMechanical(message: string): boolean {
  if (!message.includes(MECHANICAL_TRAILER)) return false;
  // A repository may squash with the PR's description, which hides the trailer in a comment.
  if (hasLine(message, `<!-- ${MECHANICAL_TRAILER} -->`)) return true;
  const [, ...squashed] = message.split(SQUASHED_COMMIT);
  const messages = squashed.length > 0 ? squashed.filter((text) => !text.startsWith("Merge ")) : [message];
  return messages.every((text) => hasLine(text, MECHANICAL_TRAILER));
}

function hasLine(text: string, wanted: string): boolean {
  return text.split("\n").some((line) => line.trim() === wanted);
}

/** The commits that the repository tells blame to pass over, as of a commit or, without one, in the checkout. */
export function ignoredRevisions(git: Git, commit?: string): Set<string> {
  const file = join(git.root, IGNORE_REVS);
  const list = commit
    ? git.attempt(["cat-file", "blob", `${commit}:${IGNORE_REVS}`]).stdout
    : existsSync(file) && readFileSync(file);
  const lines = list ? list.toString().toLowerCase().split("\n") : [];
  return new Set(lines.flatMap((line) => /^[0-9a-f]{40,64}/.exec(line.trim()) ?? []));
}
