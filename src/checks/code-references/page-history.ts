// An author who wrote a name after the code had lost it rarely made a mistake, and most likely meant something else.
import { posix } from "node:path";
import type { Mention } from "../../code/mentions.ts";
import { tokensIn } from "../../code/names.ts";
import type { Commit } from "../../code/patch.ts";
import { PATTERN_PATHS } from "../../code/stream.ts";
import { findGit } from "../../git/git.ts";
import type { CheckEnvironment } from "../define.ts";

/** Pages that are written on another branch, or in another repository, arrive a little late. */
const GRACE_SECONDS = 30 * 24 * 60 * 60;
const PAGES = ["md", "mdx", "markdown", "rst", "adoc"].map((extension) => `:(top,icase)*.${extension}`);
const GREP = ["grep", "-z", "-I", "-F", "--no-color", "--no-line-number", "--no-column"];

/** Only what happened around the removal is asked, so that later edits and moves of a page hide nothing. */
export function deliberateMentions({
  directory,
  commit: tip = "HEAD",
}: CheckEnvironment): (path: string, mention: Mention, removal: Commit) => boolean {
  const git = findGit(directory);
  const outputs = new Map<string, string[]>();

  /** None if the command fails, as it does for a commit of another repository. */
  function linesFrom(...args: readonly string[]): string[] {
    const lines = outputs.get(args.join(" ")) ?? git?.attempt(args, PATTERN_PATHS).stdout.toString().split("\n") ?? [];
    outputs.set(args.join(" "), lines);
    return lines;
  }

  /** The commit that removed the name also wrote it into this page, so its author saw to the page. */
  function wasRewritten(path: string, { text }: Mention, { id }: Commit): boolean {
    const patch = linesFrom(
      "diff-tree",
      "--patch",
      "--unified=0",
      "--diff-filter=M",
      id,
      "--",
      `*${posix.basename(path)}`,
    );
    return patch.some((line) => /^\+(?!\+\+)/.test(line) && line.includes(text));
  }

  /** Soon after the removal, neither a page of this file name had the name, nor any page much the same line. */
  function cameLater(path: string, { text, line }: Mention, { day }: Commit): boolean {
    const commits = linesFrom("rev-list", "--first-parent", "--timestamp", tip, "--");
    const limit = Date.parse(day) / 1000 + GRACE_SECONDS;
    const id = commits[commits.findIndex((entry) => Number.parseInt(entry, 10) < limit) - 1]?.split(" ")[1];
    if (!id) return false;
    return !linesFrom(...GREP, "-e", text, id, "--", ...PAGES).some((match) => {
      const [oldPath = "", oldLine = ""] = match.slice(id.length + 1).split("\0");
      return stemOf(oldPath) === stemOf(path) || isAlike(oldLine, line.text);
    });
  }

  return (...args) => wasRewritten(...args) || cameLater(...args);
}

function isAlike(line: string, other: string): boolean {
  const [words, others] = [new Set(tokensIn(line)), new Set(tokensIn(other))];
  return [...words].filter((word) => others.has(word)).length > Math.max(words.size, others.size) / 2;
}

function stemOf(path: string): string {
  return posix.parse(path).name.toLowerCase().replace(/[-_]/g, "");
}
