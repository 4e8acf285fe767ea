import { InputError, ifReadable } from "../../core/errors.ts";
import { lazy } from "../../core/lazy.ts";
import { clip, count } from "../../core/text.ts";
import { type History, type Revision, TRANSLATED_FROM } from "../../git/history.ts";
import type { Editions } from "../../site/links/editions.ts";
import type { Page } from "../../site/page.ts";
import type { CheckContext, Problem } from "../define.ts";
import type { ModelGuidance } from "../finding.ts";
import { baselines, pinOf } from "./baseline.ts";
import type { Tracking } from "./lunaria.ts";
import { describeChange, saysOtherwise } from "./source-change.ts";

const MAX_COMMITS = 5;
/** The model that reviews a fix must be shown the whole change. */
const MAX_CARRIED_CHARACTERS = 7_000;

export function outdatedFinder(
  context: CheckContext<unknown>,
  editions: Editions,
  trackingOf: (path: string) => Tracking,
  translations: readonly string[],
): (page: Page) => Problem[] {
  const { site, notChecked } = context;
  const history = wholeHistory(context.history);
  const prepared = lazy(() => {
    const all = baselines(history, trackingOf);
    const pages = translations.flatMap((path) => ifReadable(() => site.page(path)) ?? []);
    all.prepare(pages.map((page) => [page, editions.of(page.path).source]));
    return all;
  });

  function guidance(page: Page, source: string, evidence: string | null): ModelGuidance {
    if (evidence === null)
      return { refusal: "This clone lacks the source's old text. Clone it without --filter to see what changed." };
    if (evidence.length > MAX_CARRIED_CHARACTERS)
      return { refusal: "The source has changed too much for an edit. The page needs a translator." };
    const commit = context.commit ?? history.revisions(source)[0]?.id;
    const pin = pinOf(page);
    return {
      title: "Update translations from their source.",
      needsWholePage: true,
      fields: pin && commit ? [{ key: pin.key, value: commit }] : [],
      trailer: commit && `${TRANSLATED_FROM} ${commit}`,
    };
  }

  return (page) => {
    const { source } = editions.of(page.path);
    const now = site.has(source) ? ifReadable(() => site.page(source).text) : null;
    if (now === null) {
      notChecked("translations whose source is missing or unreadable");
      return [];
    }
    const lag = prepared().lagOf(page, source);
    if (lag === null) return [];
    const { before, after = now, commits } = lag;
    if (before !== null && !(saysOtherwise(before, after) && saysOtherwise(before, now))) return [];

    const evidence = [...listed(commits), ...(before === null ? [] : [describeChange(before, now)])].join("\n");
    return [
      {
        problem: `Its source has changed${when(commits)}: ${source}.`,
        suggestion: "Make the source's changes in this translation too, in its own language. Keep the rest as it is.",
        evidence,
        forModel: guidance(page, source, before === null ? null : evidence),
      },
    ];
  };
}

function wholeHistory(history: History | null): History {
  const cause = "Outdated translations are found from git's history";
  if (history === null) throw new InputError(`${cause}, and this folder has none. Run this in a clone.`);
  if (history.shallow) {
    const remedy = 'Run "git fetch --unshallow", or check out with "fetch-depth: 0".';
    throw new InputError(`${cause}, and this clone is shallow. ${remedy}`);
  }
  return history;
}

/** It names the newest commit, so that a finding that was declined does not stand for a later change. */
function when(commits: readonly Revision[]): string {
  const [newest] = commits;
  if (!newest) return " since it was translated";
  const last = `${newest.id.slice(0, 7)} on ${newest.day}`;
  return commits.length === 1
    ? ` since it was translated, in ${last}`
    : ` ${commits.length} times since it was translated, last in ${last}`;
}

function listed(commits: readonly Revision[]): string[] {
  const lines = commits
    .slice(0, MAX_COMMITS)
    .map(({ id, day, subject }) => `${id.slice(0, 7)} ${day} ${clip(subject, 100)}`);
  return commits.length > MAX_COMMITS
    ? [...lines, `and ${count(commits.length - MAX_COMMITS, "earlier commit")}`]
    : lines;
}
