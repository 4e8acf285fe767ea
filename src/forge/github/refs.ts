import { InputError, SystemicError } from "../../core/errors.ts";
import { type Branch, BranchMoved, type Code } from "../forge.ts";
import { type Api, escapePath } from "./api.ts";
import { isRefusal, nullOn, REMEDIES } from "./refusal.ts";
import type { Repository } from "./repository.ts";
import type { Data } from "./routes.ts";

export interface Move {
  readonly branch: string;
  readonly from: string | null;
  readonly to: string;
  /** Whether `to` does not descend from `from`. */
  readonly force: boolean;
}

export interface Refs extends Pick<Code, "defaultBranch" | "branches" | "deleteBranch"> {
  /** What `defaultBranch` last returned: the very same object, until it is called again. */
  lastDefaultBranch(): Promise<Branch>;
  /** The tip of a branch that a list gave as `listed`. It costs a request only if we have moved the branch from there. */
  latest(branch: string, listed: string): Promise<string>;
  assertNotDefault(branch: string): Promise<void>;
  /** Throws `BranchMoved` if the branch is not at `from`. */
  move(move: Move): Promise<void>;
}

export function openRefs(api: Api, repository: Repository): Refs {
  /** Where each branch was before we wrote to it; null if it did not exist. A list that says so may lag. */
  const left = new Map<string, Set<string | null>>();
  const deleted = new Set<string>();
  let lastDefault: Branch | undefined;

  async function defaultBranch(): Promise<Branch> {
    const name = await repository.defaultBranchName();
    const commit = await readTip(api, name);
    if (!commit) throw new SystemicError(`${api.repository} has no branch ${name}. Push the site first.`);
    lastDefault = { name, commit };
    return lastDefault;
  }

  async function confirm(name: string, listed: string | null): Promise<string | null> {
    const isInDoubt = left.get(name)?.has(listed) || (listed !== null && deleted.has(name));
    return isInDoubt ? readTip(api, name) : listed;
  }

  async function branches(prefix: string): Promise<Branch[]> {
    const refs = await api.list(`git/matching-refs/heads/${escapePath(prefix)}`);
    const listed = new Map(refs.map((json) => [branchOf(json), json.object.sha]));
    const names = [...new Set([...listed.keys(), ...left.keys()])].filter((name) => name.startsWith(prefix)).sort();
    const tips = await Promise.all(names.map((name) => confirm(name, listed.get(name) ?? null)));
    return names.flatMap((name, index) => (tips[index] ? [{ name, commit: tips[index] }] : []));
  }

  async function assertNotDefault(branch: string): Promise<void> {
    if (branch !== (await repository.defaultBranchName())) return;
    throw new InputError(`${branch} is the default branch, which ContentHawk changes only through pull requests.`);
  }

  return {
    defaultBranch,
    branches,
    assertNotDefault,
    lastDefaultBranch: async () => lastDefault ?? defaultBranch(),
    latest: async (branch, listed) => (await confirm(branch, listed)) ?? listed,
    async move(move) {
      await moveBranch(api, move);
      left.set(move.branch, (left.get(move.branch) ?? new Set()).add(move.from));
      deleted.delete(move.branch);
    },
    async deleteBranch(name) {
      await assertNotDefault(name);
      await api.write("DELETE", `git/refs/heads/${escapePath(name)}`).catch(async (error: unknown) => {
        if (!isRefusal(error, [404, 422]) || (!isRefusal(error, 422, /not exist/i) && (await readTip(api, name)))) {
          throw error;
        }
      });
      left.delete(name);
      deleted.add(name);
    },
  };
}

async function readTip(api: Api, branch: string): Promise<string | null> {
  const json = await api.read(`git/ref/heads/${escapePath(branch)}`).catch(nullOn(404));
  return json?.object.sha ?? null;
}

async function moveBranch(api: Api, { branch, from, to, force }: Move): Promise<void> {
  /** True if the move has been made, and null if it is still to make. */
  async function readBack(): Promise<true | null> {
    const tip = await readTip(api, branch);
    if (tip !== to && tip !== from) throw new BranchMoved(branch);
    return tip === to || null;
  }

  // A forced update has no condition of its own.
  if (force && (await readBack())) return;
  try {
    if (from === null) await api.write("POST", "git/refs", { ref: `refs/heads/${branch}`, sha: to }, readBack);
    else await api.write("PATCH", `git/refs/heads/${escapePath(branch)}`, { sha: to, force }, readBack);
  } catch (error) {
    if (!isRefusal(error, [404, 409, 422])) throw error;
    if (await readBack()) return;
    if (isRefusal(error, 422, /already exists|not a fast.forward/i)) throw new BranchMoved(branch);
    throw isRefusal(error, 422, /update failed/i) ? await explainFailedUpdate(api, branch) : error;
  }
}

/** GitHub says only "Reference update failed", for a ruleset and for a clash of names alike. */
async function explainFailedUpdate(api: Api, branch: string): Promise<Error> {
  const what = `GitHub would not write the branch ${branch}`;
  const clash = await clashingBranch(api, branch);
  if (clash) {
    return new SystemicError(
      `${what}, because a branch named ${clash} exists, and git cannot have both. Rename or delete ${clash}, and run again.`,
    );
  }
  const rules = await api.list(`rules/branches/${escapePath(branch)}`).catch(nullOn([403, 404]));
  const named = rules?.length ? `, whose rules are ${rules.map(({ type }) => type).join(", ")}` : "";
  return new SystemicError(`${what}${named}. ${REMEDIES.ruleset}`);
}

/** Git keeps a branch as a file, so `a` and `a/b` cannot both exist. */
async function clashingBranch(api: Api, branch: string): Promise<string | undefined> {
  const [top = ""] = branch.split("/");
  const refs = await api.list(`git/matching-refs/heads/${escapePath(top)}`);
  return refs.map(branchOf).find((other) => branch.startsWith(`${other}/`) || other.startsWith(`${branch}/`));
}

function branchOf({ ref }: Data<"git", "getRef">): string {
  return ref.replace("refs/heads/", "");
}
