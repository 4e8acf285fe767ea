import { type Codebase, openCodebase } from "../../code/codebase.ts";
import type { Name } from "../../code/definitions.ts";
import { isProductFile } from "../../code/file-kinds.ts";
import { languageOf } from "../../code/languages.ts";
import { keyOf, type Mention, mentionsIn, spelled } from "../../code/mentions.ts";
import { linesOf } from "../../code/page-lines.ts";
import { isAboutThePast } from "../../code/past-pages.ts";
import { groupBy, unique } from "../../core/collections.ts";
import { ifReadable } from "../../core/errors.ts";
import { lazy, memoize } from "../../core/lazy.ts";
import { clip } from "../../core/text.ts";
import type { CheckContext, PageCheck, Problem } from "../define.ts";
import { audienceDoubts } from "./audience.ts";
import { doubtAbout } from "./doubts.ts";
import { readLivingNames } from "./living-names.ts";
import { ownModules } from "./own-modules.ts";
import { deliberateMentions } from "./page-history.ts";
import { isAboutRemoval } from "./passages.ts";
import type { Removal } from "./removal.ts";
import { findRemovedFiles } from "./removed-files.ts";
import { findRemovedNames } from "./removed-names.ts";
import { samplesIn, sourceOf } from "./samples.ts";

type Context = CheckContext<{ readonly code?: string; readonly since?: string; readonly doubtful: boolean }>;

interface Reference {
  readonly mention: Mention;
  readonly removal: Removal;
  readonly doubt?: string;
}

export async function referenceFinder(context: Context): Promise<PageCheck> {
  const { options, notChecked } = context;
  const codebase = openCodebase({ ...context, ...options });
  if (!codebase.base && !codebase.paths.some((path) => languageOf(path) && isProductFile(path))) {
    notChecked("pages of a repository without code, whose checkout the option code can name", context.pages.length);
    return () => [];
  }
  const removals = await findRemovals(codebase, context);
  const isOwnModule = lazy(() => ownModules(codebase));
  const isDeliberate = deliberateMentions(context);
  const doubtOfAudience = audienceDoubts(codebase);

  return (page) => {
    if (removals.size === 0 || isAboutThePast(page)) return [];
    const lines = linesOf(page);
    const gone = [...mentionsIn(lines)].filter((mention) => removals.has(keyOf(mention)));
    const byName = groupBy(gone, keyOf);
    const sourcesOf = memoize((key: string) =>
      unique((byName.get(key) ?? []).flatMap((each) => sourceOf(each, samplesIn(lines)) ?? [])),
    );
    const references = gone.flatMap((mention): Reference[] => {
      const removal = removals.get(keyOf(mention));
      if (!removal || isAboutRemoval(lines, mention)) return [];
      const doubt =
        doubtOfAudience(page.path, mention.text, removal) ??
        doubtAbout(mention, removal, {
          lines,
          sourcesOf: (each) => sourcesOf(keyOf(each)),
          isOwnModule: (source) => isOwnModule()(source),
          isDeliberate: (...args) => isDeliberate(page.path, ...args),
        });
      return [{ mention, removal, doubt }];
    });
    const shown = references.filter(({ doubt }) => options.doubtful || !doubt);
    notChecked("doubtful names, which the option doubtful=true shows", references.length - shown.length);
    return [...groupBy(shown, ({ mention }) => String(mention.line.index)).values()].map(problemOf);
  };
}

/** History is searched only for what the pages name and the code lacks. */
async function findRemovals(codebase: Codebase, { site, pages, signal }: Context): Promise<Map<string, Removal>> {
  const names = new Map<string, Name>();
  const paths = new Set<string>();
  for (const path of pages) {
    const page = ifReadable(() => site.page(path));
    for (const { kind, text } of page && !isAboutThePast(page) ? mentionsIn(linesOf(page)) : []) {
      if (kind === "path") paths.add(text);
      else names.set(keyOf({ kind, text }), { kind, text });
    }
  }
  const living = lazy(() => readLivingNames(codebase));
  const lacking = [...names.values()].filter((name) => !living().has(name));
  const found = await Promise.all([
    lacking.length > 0 ? findRemovedNames(codebase, lacking, { living: living(), signal }) : [],
    paths.size > 0 ? findRemovedFiles(codebase, [...paths], signal) : [],
  ]);
  return new Map(found.flatMap((removals) => [...removals]));
}

/** One finding tells of all the names on its line. */
function problemOf(references: readonly [Reference, ...Reference[]]): Problem {
  const [{ mention }] = references;
  const distinct = [...groupBy(references, (reference) => keyOf(reference.mention)).values()].map(([first]) => first);
  const edits = references.flatMap(({ mention: { start, end }, removal, doubt }) =>
    removal.renamedTo && !doubt ? [{ start, end, text: removal.renamedTo }] : [],
  );
  return {
    start: mention.start,
    end: mention.end,
    problem: distinct.map(describeRemoval).join(" "),
    suggestion: distinct.map(suggest).join(" "),
    severity: references.every(({ doubt }) => doubt) ? "suggestion" : "warning",
    cause: spelled(mention),
    evidence: distinct.map(({ removal }) => `${describeCommit(removal, 40)}\n${removal.change}`).join("\n\n"),
    ...(edits.length > 0 && { edits }),
  };
}

function describeRemoval({ mention, removal, doubt }: Reference): string {
  const fate = removal.renamedTo ? `renamed to ${spelled({ ...mention, text: removal.renamedTo })}` : "removed";
  return `${spelled(mention)} was ${fate} in ${describeCommit(removal, 10)}.${doubt ? ` This is doubtful: ${doubt}.` : ""}`;
}

function suggest({ mention, removal: { renamedTo } }: Reference): string {
  return renamedTo
    ? `Replace "${spelled(mention)}" with "${spelled({ ...mention, text: renamedTo })}".`
    : `Say what to use in place of ${spelled(mention)}, or remove the passage.`;
}

function describeCommit({ commit }: Removal, idLength: number): string {
  if (!commit) return "a change that is not committed yet";
  return `commit ${commit.id.slice(0, idLength)} of ${commit.day}, "${clip(commit.subject, 120)}"`;
}
