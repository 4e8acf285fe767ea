// A page that took up a name long after the code had lost it is rarely out of date: it means something else by it.
import { posix } from "node:path";
import type { Mention } from "../../code/mentions.ts";
import { tokensIn } from "../../code/names.ts";
import type { Commit } from "../../code/patch.ts";
import { lazy } from "../../core/lazy.ts";
import { findGit } from "../../git/git.ts";
import type { CheckEnvironment } from "../define.ts";

/** Pages that are written on another branch, or in another repository, arrive a little late. */
const GRACE_SECONDS = 30 * 24 * 60 * 60;
const PAGES = ["md", "mdx", "markdown", "rst", "adoc"].map((extension) => `:(top,icase)*.${extension}`);

export type IsNewer = (path: string, mention: Mention, removal: Commit) => boolean;

/**
 * Looks at the pages as they were soon after a removal. A name was there if a page of the same file name had it, or if
 * any page had much the same line, so later edits and moves of the page hide nothing.
 */
export function newerThanRemoval({ directory, commit: tip = "HEAD" }: CheckEnvironment): IsNewer {
  const git = findGit(directory);
  const commits = lazy(() => {
    const listed = git?.attempt(["rev-list", "--first-parent", "--timestamp", tip, "--"]).stdout.toString() ?? "";
    return [...listed.matchAll(/(\d+) (\w+)/g)].map(([, seconds, id = ""]) => ({ seconds: Number(seconds), id }));
  });
  const searches = new Map<string, readonly string[][]>();

  function linesWith(name: string, id: string): readonly string[][] {
    const args = [
      "grep",
      "-z",
      "-I",
      "-F",
      "--no-color",
      "--no-line-number",
      "--no-column",
      "-e",
      name,
      id,
      "--",
      ...PAGES,
    ];
    const lines =
      searches.get(`${id} ${name}`) ??
      (git?.attempt(args, { env: { GIT_LITERAL_PATHSPECS: "0" } }).stdout.toString() ?? "")
        .split("\n")
        .map((line) => line.slice(id.length + 1).split("\0"));
    searches.set(`${id} ${name}`, lines);
    return lines;
  }

  return (path, { text, line }, { day }) => {
    const after = Date.parse(day) / 1000 + GRACE_SECONDS;
    const then = commits()[commits().findIndex(({ seconds }) => seconds < after) - 1];
    if (!then) return false;
    return !linesWith(text, then.id).some(
      ([oldPath = "", oldLine = ""]) => stemOf(oldPath) === stemOf(path) || isAlike(oldLine, line.text),
    );
  };
}

function isAlike(line: string, other: string): boolean {
  const [words, others] = [new Set(tokensIn(line)), new Set(tokensIn(other))];
  return [...words].filter((word) => others.has(word)).length > Math.max(words.size, others.size) / 2;
}

function stemOf(path: string): string {
  return posix.parse(path).name.toLowerCase().replace(/[-_]/g, "");
}
