import { existsSync } from "node:fs";
import { byText } from "../core/collections.ts";
import { InputError } from "../core/errors.ts";
import { fieldsOf, type Git } from "./git.ts";
import { readRefFiles } from "./ref-files.ts";
import { gitFailure } from "./spawn.ts";

export interface LocalBranch {
  readonly name: string;
  readonly commit: string;
  /** The top of the worktree that has it checked out, ours or another. */
  readonly checkout: string | null;
}

interface BranchMove {
  readonly name: string;
  /** Null if the branch must not exist yet. */
  readonly from: string | null;
  /** Null deletes it. */
  readonly to: string | null;
}

const FORMAT = "--format=%(objectname)%00%(HEAD)%00%(refname:lstrip=2)%00%(worktreepath)%00";

/** By name, in order of name. */
export function readBranches(git: Git): Map<string, LocalBranch> {
  const files = readRefFiles(git);
  if (!files) return listBranches(git);
  const tips = [...files.tips].sort(([one], [other]) => byText(one, other));
  return new Map(
    tips.map(([name, commit]) => [name, { name, commit, checkout: name === files.checkedOut ? git.root : null }]),
  );
}

function listBranches(git: Git): Map<string, LocalBranch> {
  const fields = fieldsOf(git.run(["for-each-ref", FORMAT, "refs/heads/"]));
  const branches = new Map<string, LocalBranch>();
  for (let start = 0; start < fields.length; start += 4) {
    const [commit = "", mark, name = "", worktree = ""] = fields.slice(start, start + 4);
    const checkout = mark === "*" ? git.root : worktree !== "" && existsSync(worktree) ? worktree : null;
    branches.set(name, { name, commit: commit.trim(), checkout });
  }
  return branches;
}

/** Makes all of the moves or none. False if a branch was not where its move starts. */
export function moveBranches(git: Git, moves: readonly BranchMove[], reason: string): boolean {
  const input = moves
    .map(({ name, from, to }) => {
      if (to === null) return `delete refs/heads/${name}\0${from}\0`;
      return from === null ? `create refs/heads/${name}\0${to}\0` : `update refs/heads/${name}\0${to}\0${from}\0`;
    })
    .join("");
  const result = git.attempt(["update-ref", "-m", `contenthawk: ${reason}`, "-z", "--stdin"], {
    // Without its last word, a transaction that we were killed in the middle of sending does nothing.
    input: `start\0${input}commit\0`,
    cwd: git.root,
    writes: true,
  });
  if (result.status === 0) return true;
  const now = readBranches(git);
  if (moves.some(({ name, from }) => (now.get(name)?.commit ?? null) !== from)) return false;
  for (const { name } of moves) assertNoClash(name, [...now.keys()]);
  throw gitFailure("update-ref", result);
}

/** Branches are stored like files, so `a` and `a/b` cannot both exist. Some disks ignore letter case. */
function assertNoClash(name: string, existing: readonly string[]): void {
  const isInside = (inner: string, outer: string): boolean => inner.toLowerCase().startsWith(`${outer.toLowerCase()}/`);
  const clash = existing.find((other) => isInside(name, other) || isInside(other, name));
  if (clash === undefined) return;
  throw new InputError(
    `Git cannot make the branch ${name} while there is one named ${clash}. Rename that: git branch -m ${clash} NEW-NAME`,
  );
}
