// A move or a retirement as one finding, whose fix is the whole change. So it is one PR, whatever a campaign's caps are.
import { InputError, ifReadable } from "../../core/errors.ts";
import { lazy } from "../../core/lazy.ts";
import { count } from "../../core/text.ts";
import { inSequence } from "../../site/changes.ts";
import { linkGraph } from "../../site/links/graph.ts";
import { isMenuPage } from "../../site/menus/menu.ts";
import type { Site } from "../../site/site.ts";
import { CannotTell } from "../cannot-tell.ts";
import type { CheckEnvironment, PageCheck, Problem } from "../define.ts";
import { isExempt } from "../opt-outs.ts";
import { addRedirects } from "./add-redirects.ts";
import { changedAddresses } from "./addresses.ts";
import { moveDestinations, retireDestinations } from "./destinations.ts";
import { leftovers } from "./leftovers.ts";
import { affectedPages, relink } from "./links.ts";
import { followInMenus } from "./menus.ts";
import { graphAfter, joinSteps, type Relocation, relocationOf, type Step } from "./relocation.ts";
import { repointRedirects } from "./repoint-redirects.ts";
import { describeRequests, type Job } from "./sentences.ts";
import { cleanPath, existing } from "./typed-paths.ts";

async function relocate({ kind, requests }: Job, site: Site): Promise<Relocation> {
  const graph = await linkGraph(site);
  return relocationOf(await (kind === "move" ? moveDestinations : retireDestinations)(requests, graph), graph);
}

/** The page that gets the finding: the first that moves, or any other if only images and the like do. */
function leadingPage({ before: { site }, files }: Relocation): string | undefined {
  const pages = new Set(site.pages);
  const takesFindings = (path: string): boolean => ifReadable(() => !isExempt(site.page(path))) === true;
  return [...files.filter((path) => pages.has(path)), ...pages].find(takesFindings);
}

async function wholeChange(first: Relocation): Promise<Step> {
  const pages = await affectedPages(first);
  const menuPages = await relink(
    pages.filter(({ path }) => isMenuPage(path)),
    first,
  );
  // A menu such as mdBook's decides which pages are built, and so which links work.
  const after =
    menuPages.changes.length > 0
      ? await graphAfter(first.before, [...first.changes, ...menuPages.changes])
      : first.after;
  const relocation = { ...first, after };
  const changed = changedAddresses(relocation);
  const edits = joinSteps([
    await repointRedirects(changed, relocation),
    await followInMenus(relocation),
    menuPages,
    await relink(
      pages.filter(({ path }) => !isMenuPage(path)),
      relocation,
    ),
  ]);
  // New redirects go into lists that those edits may have shortened, so they are added on top of them.
  const edited = await graphAfter(first.before, edits.changes);
  const added = await addRedirects(changed, relocation, edited);
  return {
    changes: [...first.changes, ...inSequence(edits.changes, added.changes, relocation.textOf)],
    notes: [...added.notes, ...edits.notes, ...(await leftovers(edits.changes, relocation))],
  };
}

async function problemOf(job: Job, relocation: Relocation): Promise<Problem> {
  const { changes, notes } = await wholeChange(relocation);
  const own = relocation.files.length;
  const others = new Set(changes.map(({ path }) => path)).size - own;
  return {
    problem: `This will ${job.kind === "move" ? "move" : "delete"} ${count(own, "file")} and update ${count(others, "other")}.`,
    suggestion: `${describeRequests(job)}.`,
    changes,
    notes,
  };
}

/** Throws `InputError` for a job that cannot be done. */
export async function scopeOf(job: Job, site: Site): Promise<string[]> {
  return [leadingPage(await relocate(job, site)) ?? []].flat();
}

export async function pageCheckOf({ kind, requests }: Job, { site, pages }: CheckEnvironment): Promise<PageCheck> {
  const graph = await linkGraph(site);
  // What is no longer there was dealt with since the campaign began.
  const job = { kind, requests: requests.filter(({ from }) => existing(cleanPath(from), graph) !== undefined) };
  if (job.requests.length === 0) return () => [];
  const relocation = lazy(() => relocate(job, site));
  const problem = lazy(async () => problemOf(job, await relocation()));
  return async ({ path }) => {
    try {
      // A campaign has one row, which follows its page if a person moves that first.
      return pages.length <= 1 || path === leadingPage(await relocation()) ? [await problem()] : [];
    } catch (error) {
      throw error instanceof InputError ? new CannotTell(error.message) : error;
    }
  };
}
