import { createHash } from "node:crypto";
import { ContentHawkError, PassingError } from "../../core/errors.ts";
import type { Git } from "../../git/git.ts";
import { isObjectId, readBlob, readCommit } from "../../git/objects.ts";
import type { Api } from "./api.ts";
import { createMemo } from "./memo.ts";
import { nullOn } from "./refusal.ts";

const MAX_CACHED_BLOB_BYTES = 64 * 1024 * 1024;

export interface Commit {
  readonly tree: string;
  readonly message: string;
  /** Left out where the checkout answered. */
  readonly parents?: readonly string[];
}

/** Commits and blobs by id: from memory, else from the checkout, else from GitHub. */
export interface Objects {
  /** Null if GitHub has no such commit. */
  findCommit(id: string): Promise<Commit | null>;
  commit(id: string): Promise<Commit>;
  isCheckedOut(commit: string): boolean;
  /** From what is in memory, with no request. */
  isKnownChild(commit: string, parent: string): boolean;
  blob(id: string): Promise<Buffer>;
  rememberCommit(id: string, commit: Commit): void;
  /** Returns the id that git gives to these bytes. */
  rememberBlob(bytes: Buffer): string;
}

export function blobId(bytes: Buffer): string {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}

export function openObjects(api: Api, checkout: Git | null): Objects {
  const commits = createMemo<Commit | null>(1000);
  const blobs = createMemo<Buffer>(MAX_CACHED_BLOB_BYTES, (bytes) => bytes.length);
  const checkedOut = new Map<string, Commit | null>();

  function fromCheckout(id: string): Commit | null {
    if (checkout && !checkedOut.has(id)) checkedOut.set(id, readCommit(checkout, id));
    return checkedOut.get(id) ?? null;
  }

  async function fetchCommit(id: string): Promise<Commit | null> {
    const json = isObjectId(id) ? await api.read(`git/commits/${id}`).catch(nullOn([404, 422])) : null;
    return json && { tree: json.tree.sha, message: json.message, parents: json.parents.map(({ sha }) => sha) };
  }

  async function fetchBlob(id: string): Promise<Buffer> {
    const { content, size } = await api.read(`git/blobs/${id}`);
    const bytes = Buffer.from(content, "base64");
    if (bytes.length === size) return bytes;
    throw new PassingError(`GitHub sent only a part of the blob ${id}. Run again.`);
  }

  const findCommit: Objects["findCommit"] = (id) => commits.get(id, async () => fromCheckout(id) ?? fetchCommit(id));

  return {
    findCommit,
    async commit(id) {
      const commit = await findCommit(id);
      if (commit) return commit;
      throw new ContentHawkError(`${api.repository} has no commit ${id}. If its branch was rewritten, run again.`);
    },
    isCheckedOut: (commit) => fromCheckout(commit) !== null,
    isKnownChild: (commit, parent) => commits.peek(commit)?.parents?.includes(parent) ?? false,
    blob: (id) => blobs.get(id, async () => (checkout && readBlob(checkout, id)) ?? fetchBlob(id)),
    rememberCommit: commits.put,
    rememberBlob(bytes) {
      const id = blobId(bytes);
      blobs.put(id, bytes);
      return id;
    },
  };
}
