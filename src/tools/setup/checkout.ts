// The user's repository, as init and doctor see it.
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import { InputError, messageOf } from "../../core/errors.ts";
import { decodeText } from "../../core/files.ts";
import { fieldsOf, type Git, targetOf } from "../../git/git.ts";
import { readFolder } from "../../site/folder.ts";

export interface Checkout {
  /** With LF line endings, however it was saved. Null if there is no such file. */
  read(path: string): string | null;
  /** All the files under a folder. */
  list(folder: string): string[];
  /** Null deletes a file. One that is there keeps its line endings, unless the new text must be kept `exact`. */
  write(path: string, content: string | null, exact?: boolean): void;
}

export function openCheckout(directory: string): Checkout {
  const root = realpathSync(directory);

  /** A cloned repository may hold a link to anywhere. */
  function locate(path: string): string {
    let there = join(root, path);
    while (!lstatSync(there, { throwIfNoEntry: false })) there = dirname(there);
    if (existsSync(there) && `${realpathSync(there)}${sep}`.startsWith(join(root, sep))) return join(root, path);
    throw new Error("a symbolic link takes it out of the repository");
  }

  function at<Result>(path: string, work: (file: string) => Result): Result {
    try {
      return work(locate(path));
    } catch (error) {
      throw new InputError(`${path} cannot be used: ${messageOf(error)}. Mend that, and run this again.`);
    }
  }

  /** As git does, it leaves no empty folder behind. */
  function remove(file: string): void {
    rmSync(file, { force: true });
    const isEmpty = (folder: string): boolean => lstatSync(folder).isDirectory() && readdirSync(folder).length === 0;
    for (let folder = dirname(file); folder !== root && isEmpty(folder); folder = dirname(folder)) rmdirSync(folder);
  }

  const saved = (file: string): string | null => (existsSync(file) ? decodeText(readFileSync(file), file) : null);
  return {
    read: (path) => at(path, saved)?.replace(/\r\n?/g, "\n") ?? null,
    list: (folder) =>
      at(folder, (file) => (existsSync(file) ? readFolder(file).paths : [])).map((n) => `${folder}/${n}`),
    write: (path, content, exact) =>
      at(path, (file) => {
        if (content === null) return remove(file);
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, !exact && saved(file)?.includes("\r\n") ? content.replaceAll("\n", "\r\n") : content);
      }),
  };
}

/** GitHub's default branch, as far as can be told without asking it. */
export function guessDefaultBranch(git: Git | null): string {
  if (!git) return "main";
  const exists = (name: string): boolean =>
    git.run(["for-each-ref", `refs/heads/${name}`, `refs/remotes/origin/${name}`]) !== "";
  const ref =
    targetOf(git, "refs/remotes/origin/HEAD") || ["main", "master", "trunk"].find(exists) || targetOf(git, "HEAD");
  return ref.replace(/^refs\/(heads|remotes\/origin)\//, "") || "main";
}

/** Those of the paths that `git add` would pass over. */
export function refusedByAdd(git: Git, paths: readonly string[]): string[] {
  return fieldsOf(git.run(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--", ...paths]));
}
