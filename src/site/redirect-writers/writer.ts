// How a redirect is added to a site. Reading them is the job of links/redirects/.
import type { Change } from "../changes.ts";
import { type Additions, appendAt } from "../config-edits/append.ts";
import { newlineOf } from "../config-edits/children.ts";
import { type MaybeNode, nodeAt } from "../config-files/tree.ts";
import type { Site } from "../site.ts";

export interface NewRedirect {
  /** Addresses that begin with a slash, without the site's base. */
  readonly from: string;
  readonly to: string;
  /** Empty, or as in `/docs`. */
  readonly base: string;
  /** The page's path before, and the path afterwards of the page that readers are led to. */
  readonly fromFile: string;
  readonly toFile: string;
  /** Where `toFile` is until the change is made. */
  readonly toFileNow: string;
  /** Null for the default one. */
  readonly language: string | null;
}

export interface RedirectWriter {
  /** Whether a file's redirects are of the kind that this writes. */
  owns(path: string): boolean;
  /** Null if they cannot be added, as when code works the list out. */
  add(redirects: readonly NewRedirect[], site: Site): Promise<Change[] | null> | Change[] | null;
}

/** Adds to the list or map at `keys` in a file of YAML, JSON or JavaScript. */
export function configWriter(
  root: MaybeNode,
  keys: readonly string[],
  write: (redirects: readonly NewRedirect[]) => Additions,
): RedirectWriter {
  return {
    owns: (path) => path === root?.path || path === nodeAt(root, ...keys)?.path,
    add(redirects, site) {
      const additions = write(redirects);
      if (Object.keys(additions).length === 0) return [];
      const change = appendAt((path) => site.files.read(path).toString(), root, keys, additions);
      return change && [{ kind: "edit", ...change }];
    },
  };
}

/** Inserts lines into a text file, at the start of a line or at the file's end. */
export function insertLines(path: string, text: string, at: number, lines: readonly string[]): Change[] {
  const newline = newlineOf(text);
  const lead = at === text.length && /[^\n\ufeff]$/.test(text) ? newline : "";
  return [{ kind: "edit", path, edits: [{ start: at, end: at, text: lead + lines.join(newline) + newline }] }];
}
