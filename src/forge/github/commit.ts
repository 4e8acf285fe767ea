import { isUtf8 } from "node:buffer";
import { InputError, messageOf, SystemicError } from "../../core/errors.ts";
import { isSafePath } from "../../core/files.ts";
import type { TreeEntry } from "../../git/objects.ts";
import type { CommitRequest, FileChange } from "../forge.ts";
import { sealMessage } from "../seal.ts";
import type { Refs } from "./refs.ts";
import { isRefusal } from "./refusal.ts";
import type { Store } from "./store.ts";

/** GitHub states no limit for one tree request, but is reported to time out at about 200 files or 2.5 MB. */
const MAX_PER_REQUEST = { files: 100, bytes: 2_000_000 } as const;
const EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";

interface Step {
  readonly path: string;
  readonly mode: string;
  /** Null deletes. */
  readonly bytes: Buffer | null;
}

export async function commitToBranch(store: Store, refs: Refs, request: CommitRequest): Promise<string> {
  const { branch, expected, parents, changes } = request;
  await refs.assertNotDefault(branch);
  try {
    const commit = await writeCommit(store, request);
    await refs.move({ branch, from: expected, to: commit, force: expected !== null && !parents.includes(expected) });
    return commit;
  } catch (error) {
    if (!isRefusal(error, [403, 404]) || !changes.some(({ path }) => path.startsWith(".github/workflows/")))
      throw error;
    const message = `${messageOf(error)} To change a workflow it also needs "workflows: write", which a job's token cannot have.`;
    throw new SystemicError(message, { cause: (error as Error).cause });
  }
}

async function writeCommit(store: Store, { parents, message, changes }: CommitRequest): Promise<string> {
  const { api, objects, trees } = store;
  const [parent] = parents;
  const base = parent === undefined ? undefined : (await objects.commit(parent)).tree;
  const steps = await stepsOf(store, parent, changes);
  const tree = await writeTree(store, base, steps);
  // With no author and no committer, GitHub names the token's owner, and signs the commit if that is a bot.
  const commit = { message: sealMessage(message, tree), tree, parents };
  const { sha } = await api.write<{ sha: string }>("POST", "git/commits", commit);

  const entryOf = ({ path, mode, bytes }: Step): TreeEntry | null =>
    bytes && { path, mode, id: objects.rememberBlob(bytes) };
  objects.rememberCommit(sha, commit);
  trees.remember(sha, { parent, entries: new Map(steps.map((step) => [step.path, entryOf(step)])) });
  return sha;
}

/** The last change to a path counts. Deleting what is not there is left out, as GitHub would refuse the whole tree. */
async function stepsOf({ trees }: Store, parent: string | undefined, changes: readonly FileChange[]): Promise<Step[]> {
  const steps: Step[] = [];
  for (const [path, content] of new Map(changes.map((change) => [change.path, change.content]))) {
    if (!isSafePath(path)) throw new InputError(`"${path}" is not a path inside the repository.`);
    const before = parent === undefined ? null : await trees.entry(parent, path);
    if (content === null && before === null) continue;
    const mode = before?.mode === "100755" ? before.mode : "100644";
    steps.push({ path, mode, bytes: content === null ? null : Buffer.from(content) });
  }
  return steps;
}

async function writeTree(store: Store, base: string | undefined, steps: readonly Step[]): Promise<string> {
  let tree = base;
  for (const batch of batchesOf(steps)) {
    const entries: object[] = [];
    for (const { path, mode, bytes } of batch)
      entries.push({ path, mode, type: "blob", ...(await carry(store, bytes)) });
    const body = { ...(tree && { base_tree: tree }), tree: entries };
    tree = (await store.api.write<{ sha: string }>("POST", "git/trees", body)).sha;
  }
  return tree ?? EMPTY_TREE;
}

async function carry({ api }: Store, bytes: Buffer | null): Promise<{ sha: string | null } | { content: string }> {
  if (bytes === null) return { sha: null };
  if (travelsInline(bytes)) return { content: bytes.toString() };
  const blob = { content: bytes.toString("base64"), encoding: "base64" };
  return { sha: (await api.write<{ sha: string }>("POST", "git/blobs", blob)).sha };
}

/** Inline content saves a request, but must be text. */
function travelsInline(bytes: Buffer): boolean {
  return bytes.length > 0 && bytes.length <= MAX_PER_REQUEST.bytes && isUtf8(bytes) && !bytes.includes(0);
}

function* batchesOf(steps: readonly Step[]): Generator<Step[]> {
  let batch: Step[] = [];
  let size = 0;
  for (const step of steps) {
    const added = step.bytes && travelsInline(step.bytes) ? step.bytes.length : 0;
    if (batch.length === MAX_PER_REQUEST.files || size + added > MAX_PER_REQUEST.bytes) {
      yield batch;
      [batch, size] = [[], 0];
    }
    batch.push(step);
    size += added;
  }
  if (batch.length > 0) yield batch;
}
