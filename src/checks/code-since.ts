// A campaign with `--code-since`: a model judges the pages that name changed code, and is shown those changes.
import { openCodebase } from "../code/codebase.ts";
import { keyOf, mentionsIn } from "../code/mentions.ts";
import { linesOf } from "../code/page-lines.ts";
import { isAboutThePast } from "../code/past-pages.ts";
import { groupBy, unique } from "../core/collections.ts";
import { ifReadable } from "../core/errors.ts";
import { count } from "../core/text.ts";
import { resolveCommit } from "../git/read-history.ts";
import type { Site } from "../site/site.ts";
import { type CodeChange, readChanges } from "./code-since/changes.ts";
import type { CheckEnvironment } from "./define.ts";
import type { Auditor, Finding } from "./finding.ts";
import { asData, paragraphs } from "./model/prompts.ts";

export interface CodeChanges {
  /** What a campaign stores: a tag as it is, and anything else, which may move, as the id of its commit. */
  readonly since: string;
  /** What changed of the code that a page names, the nearest first. */
  concerning(path: string): readonly CodeChange[];
}

type Environment = Pick<CheckEnvironment, "site" | "directory" | "commit" | "signal">;

const CHARACTERS_PER_PAGE = 12_000;
const CITED_CHANGES = 2;

const INTRODUCTION = `The code that this page names has changed. Lines that start with "-" are gone, and those with "+" \
are new. A fault is only what these changes make untrue or incomplete: name the change in its problem. They show the \
code as it is today, whatever a report says.`;

/** Choosing the pages and judging them need the same changes. */
const changesOfSite = new WeakMap<Site, CodeChanges>();

export async function codeChanges(since: string, environment: Environment): Promise<CodeChanges> {
  const { site, signal } = environment;
  const known = changesOfSite.get(site);
  if (known?.since === since) return known;
  const codebase = openCodebase({ ...environment, since });
  const all = await readChanges(codebase, signal);
  const indexes = [groupBy(all, ({ names }) => names), groupBy(all, ({ holders }) => holders)];
  const changes: CodeChanges = {
    since: resolveCommit(codebase.git, `refs/tags/${since}`) ? since : (codebase.base ?? since),
    concerning(path) {
      const page = ifReadable(() => site.page(path));
      const keys = page && !isAboutThePast(page) ? unique([...mentionsIn(linesOf(page))].map(keyOf)) : [];
      return unique(indexes.flatMap((index) => keys.flatMap((key) => index.get(key) ?? [])));
    },
  };
  changesOfSite.set(site, changes);
  return changes;
}

/** `byModel` makes the model's auditor, given what to tell it about each page. */
export async function codeSinceAuditor(
  since: string,
  environment: Environment,
  byModel: (background: (path: string) => string) => Promise<Auditor>,
): Promise<Auditor> {
  const { concerning } = await codeChanges(since, environment);
  const model = await byModel((path) => backgroundOf(concerning(path)));
  // The code may have been changed back since the page was listed.
  const unchanged = `Nothing that the page names has changed since ${since}`;
  return {
    ...model,
    async judge(page) {
      const changes = concerning(page.path);
      if (changes.length === 0) return { kind: "clean", summary: unchanged, findings: [] };
      const verdict = await model.judge(page);
      return { ...verdict, findings: verdict.findings.map((finding) => cite(finding, changes, since)) };
    },
    fix: async (request) =>
      concerning(request.page.path).length > 0 ? model.fix(request) : { kind: "needs_human", reason: `${unchanged}.` },
  };
}

function backgroundOf(changes: readonly CodeChange[]): string {
  let room = CHARACTERS_PER_PAGE;
  const shown = changes
    .map(({ excerpt }) => excerpt)
    .filter((excerpt) => {
      room -= excerpt.length;
      return room >= 0;
    });
  const rest = changes.length - shown.length;
  return paragraphs(
    INTRODUCTION,
    asData("changes", shown.join("\n\n")),
    rest > 0 ? `Left out for lack of room: ${count(rest, "change")}.` : "",
  );
}

/** The citation is chosen by code, from the names in the finding, so that it is never invented. */
function cite(finding: Finding, changes: readonly CodeChange[], since: string): Finding {
  const words = `${finding.quote} ${finding.problem}`;
  const named = changes.filter(({ names }) => names.some((key) => words.includes(key.replace(/^\w+ /, ""))));
  const cited = (named.length > 0 ? named : changes).slice(0, CITED_CHANGES);
  return { ...finding, evidence: paragraphs(`Changed since ${since}:`, ...cited.map(({ excerpt }) => excerpt)) };
}
