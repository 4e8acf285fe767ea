// A page may be about another part of the repository than the one that lost a name.
import type { Codebase } from "../../code/codebase.ts";
import { PATTERN_PATHS } from "../../code/stream.ts";
import { memoize } from "../../core/lazy.ts";
import { foldersAbove } from "../../git/objects.ts";
import type { Removal } from "./removal.ts";

const FOR_CONTRIBUTORS = /contribut|develop(?:ing|ment)|hacking|testing/i;
const DOCS_FOLDER = /(?:^|\/)(?:docs?|documentation|website|site|www|book|guide)$/i;

/** Why a page may not mean the name that was removed, if there is a reason. */
export function audienceDoubts(
  codebase: Codebase,
): (page: string, name: string, removal: Removal) => string | undefined {
  const { git, paths, sitePrefix } = codebase;
  const isFolder = memoize((folder: string) => paths.some((path) => path.startsWith(`${folder}/`)));
  const isInAnyCode = memoize(
    (name: string) => git.attempt(["grep", "-qIwF", "-e", name, "--", ":!*.md", ":!*.mdx"], PATTERN_PATHS).status === 0,
  );

  /** As `sdks/java` is beside `sdks/python`, which went with all of its names. */
  function isBesideLostPackage(page: string, definedIn: string): boolean {
    const [ours, theirs] = [foldersAbove(page), foldersAbove(definedIn)];
    const depth = ours.findIndex((folder, at) => folder !== theirs[at]);
    const [own, other] = [ours[depth], theirs[depth]];
    return depth > 0 && own !== undefined && other !== undefined && !DOCS_FOLDER.test(own) && !isFolder(other);
  }

  return (page, name, { definedIn }) => {
    if (sitePrefix === null || definedIn === undefined) return undefined;
    if (isBesideLostPackage(sitePrefix + page, definedIn)) return "the page is about another package";
    return FOR_CONTRIBUTORS.test(page) && isInAnyCode(name) ? "the tests or tools still use it" : undefined;
  };
}
