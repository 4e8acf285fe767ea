import { posix } from "node:path";
import type { Campaign } from "../../campaign/state.ts";
import { PassingError, UnreadablePage } from "../../core/errors.ts";
import { isSafePath } from "../../core/files.ts";
import type { Branch, Code } from "../../forge/forge.ts";
import type { Site } from "../../site/site.ts";

export interface Locator {
  /**
   * Where a row's page is now, or null if it is gone. `seen` is an earlier sighting, such as its issue's.
   * Throws `UnreadablePage` for a path that is not a page's: this is the gate between a snapshot and the files.
   */
  locate(path: string, seen?: { readonly path?: string; readonly commit?: string }): Promise<string | null>;
  /** The pages that were found somewhere else so far, by their rows' paths. */
  readonly moves: ReadonlyMap<string, { readonly path: string }>;
}

export function locatorFor(code: Code, { repository, fields, rows, snapshot }: Campaign, site: Site): Locator {
  const pages = new Set(site.pages);
  const listed = new Set(rows.map(({ path }) => path));
  const isFree = (path: string | null | undefined): path is string => !!path && pages.has(path) && !listed.has(path);

  const renames = new Map<string, Promise<Map<string | undefined, string>>>();
  const renamed = async (path: string, since: string | undefined): Promise<string | undefined> => {
    if (!since || !/^[0-9a-f]{40,64}$/.test(since)) return undefined;
    const known =
      renames.get(since) ??
      code
        .changes(since, repository.base.commit)
        .then((files) => new Map(files.map((file) => [file.previousPath, file.path])));
    renames.set(since, known);
    return (await known).get(path);
  };

  // Without a commit to compare with, the one unlisted page of the same name is taken for it, if the name is telling.
  const namesake = (path: string): string | undefined => {
    const named = (paths: Iterable<string>): string[] =>
      [...paths].filter((other) => other.endsWith(`/${posix.basename(path)}`));
    const [only, ...others] = fields.commit || /^(_?index|readme)\./i.test(posix.basename(path)) ? [] : named(pages);
    return others.length === 0 && named(listed).length <= 1 ? only : undefined;
  };

  // Another run may have followed a page to a commit that is later than the one that this run reads.
  let latest: Promise<Branch> | undefined;
  const isNewer = async (path: string): Promise<boolean> => {
    latest ??= code.defaultBranch();
    const { commit } = await latest;
    return commit !== repository.base.commit && (await code.readFile(commit, path)) !== null;
  };

  const moves = new Map<string, { readonly path: string }>();
  const locate: Locator["locate"] = async (path, seen) => {
    if (pages.has(path) || moves.has(path)) return moves.get(path)?.path ?? path;
    const typed = path.replaceAll("\\", "/").replace(/^\.?\//, "");
    if (site.has(typed) && !pages.has(typed)) throw new UnreadablePage(path, "it is not one of the site's pages");
    if (!isSafePath(typed) || site.files.links.includes(typed))
      throw new UnreadablePage(path, "it is not a file of the repository");

    const candidates = [
      async () => typed,
      () => renamed(seen?.path ?? typed, seen?.commit),
      () => renamed(snapshot.rows[rows.findIndex((row) => row.path === path)]?.path ?? typed, fields.commit),
      () => renamed(typed, fields.commit),
      ...(fields.followed?.split(" ") ?? []).map((commit) => () => renamed(typed, commit)),
      async () => site.history?.renamedTo(typed),
      async () => namesake(typed),
    ];
    for (const candidate of candidates) {
      const found = await candidate();
      if (!isFree(found)) continue;
      listed.add(found);
      moves.set(path, { path: found });
      return found;
    }
    if (await isNewer(typed)) throw new PassingError(`${path} appeared while this run was at work. Run again.`);
    return null;
  };
  return { locate, moves };
}
