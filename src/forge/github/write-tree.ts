import { isUtf8 } from "node:buffer";
import { InputError } from "../../core/errors.ts";
import { isSafePath } from "../../core/files.ts";
import type { TreeEntry } from "../../git/objects.ts";
import type { FileChange } from "../forge.ts";
import { blobId } from "./objects.ts";
import type { Store } from "./store.ts";

/** GitHub states no limit for one tree request, but is reported to time out at about 200 files or 2.5 MB. */
const MAX_PER_REQUEST = { files: 100, bytes: 2_000_000 } as const;
const EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";

export interface Step {
  readonly path: string;
  readonly mode: "100644" | "100755";
  /** Null deletes. */
  readonly bytes: Buffer | null;
  /** GitHub has these bytes already, as with a file that is only renamed. */
  readonly isStored?: boolean;
}

/** The last change to a path counts. Deleting what is not there is left out, as GitHub would refuse the whole tree. */
export async function stepsOf(
  { trees }: Store,
  parent: string | undefined,
  changes: readonly FileChange[],
): Promise<Step[]> {
  const latest = new Map(changes.map((change) => [change.path, change]));
  const unsafe = [...latest.keys()].find((path) => !isSafePath(path));
  if (unsafe !== undefined) throw new InputError(`"${unsafe}" is not a path inside the repository.`);
  // One listing for each top-level folder, however many of its files change.
  const tops = new Set(
    changes.flatMap(({ path, from }) => [path, from ?? path]).map((path) => path.replace(/\/.*/s, "")),
  );
  const entries: TreeEntry[][] = [];
  if (parent !== undefined) for (const top of tops) entries.push(await trees.under(parent, top));
  const before = new Map(entries.flat().map((entry) => [entry.path, entry]));
  const stored = new Set(entries.flat().map(({ id }) => id));

  return [...latest.values()].flatMap(({ path, from, content }): Step[] => {
    if (content === null) return before.has(path) ? [{ path, mode: "100644", bytes: null }] : [];
    const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
    const obstacle = folders.find((folder) => before.has(folder) && latest.get(folder)?.content !== null);
    if (obstacle) {
      throw new InputError(
        `${path} cannot be written, as ${obstacle} is a symbolic link, a submodule or a file. Make it a folder.`,
      );
    }
    const bytes = Buffer.from(content);
    const mode = before.get(from ?? path)?.mode === "100755" ? "100755" : "100644";
    return [{ path, mode, bytes, isStored: stored.has(blobId(bytes)) }];
  });
}

export async function writeTree(store: Store, base: string | undefined, steps: readonly Step[]): Promise<string> {
  let tree = base;
  for (const batch of batchesOf(steps)) {
    const entries = [];
    for (const step of batch)
      entries.push({ path: step.path, mode: step.mode, type: "blob" as const, ...(await carry(store, step)) });
    const body = { ...(tree && { base_tree: tree }), tree: entries };
    tree = (await store.api.write("POST", "git/trees", body)).sha;
  }
  return tree ?? EMPTY_TREE;
}

/** Only new bytes that are not text cost a request of their own. */
async function carry({ api }: Store, { bytes, isStored }: Step): Promise<{ sha: string | null } | { content: string }> {
  if (bytes === null || isStored) return { sha: bytes && blobId(bytes) };
  if (travelsInline(bytes)) return { content: bytes.toString() };
  const blob = { content: bytes.toString("base64"), encoding: "base64" };
  return { sha: (await api.write("POST", "git/blobs", blob)).sha };
}

/** Inline content saves a request, but must be text. */
function travelsInline(bytes: Buffer): boolean {
  return bytes.length > 0 && bytes.length <= MAX_PER_REQUEST.bytes && isUtf8(bytes) && !bytes.includes(0);
}

function* batchesOf(steps: readonly Step[]): Generator<Step[]> {
  let batch: Step[] = [];
  let size = 0;
  for (const step of steps) {
    const added = step.bytes && !step.isStored && travelsInline(step.bytes) ? step.bytes.length : 0;
    if (batch.length === MAX_PER_REQUEST.files || size + added > MAX_PER_REQUEST.bytes) {
      yield batch;
      [batch, size] = [[], 0];
    }
    batch.push(step);
    size += added;
  }
  if (batch.length > 0) yield batch;
}
