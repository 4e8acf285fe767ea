import { groupBy, unique } from "../../core/collections.ts";
import { someOf } from "../../core/text.ts";
import type { Project } from "../../site/generators/define.ts";
import { MARKDOWN } from "../../site/links/address.ts";
import { type LinkGraph, linkGraph } from "../../site/links/graph.ts";
import type { CheckContext, PageCheck, Problem } from "../define.ts";
import { candidatesIn, isDraft } from "./candidates.ts";
import { linkingPages, mentionsOf } from "./referrers.ts";

/** Pages of no known generator are read by their links, unless something builds them and so may make a menu. */
const SIGN_OF_A_BUILD = /\.mdx$|(?:^|\/)(?:(?:next|nuxt|svelte|rspress)\.config\.|gatsby-config\.|\.vuepress\/)/;

/** Each orphan, with the other orphans that lead to it. */
type Orphans = Map<string, string[]>;

/** Drops every page that something outside the map leads to, directly or through others. */
function dropReached(orphans: Orphans): void {
  const targetsOf = groupBy(orphans.keys(), (page) => orphans.get(page) ?? []);
  const reached = [...targetsOf.keys()].filter((path) => !orphans.has(path));
  for (const path of reached)
    for (const target of targetsOf.get(path) ?? []) if (orphans.delete(target)) reached.push(target);
}

/** Null if the site's menu cannot be read. Links are followed only for the pages that the menu leaves out. */
async function orphansIn(project: Project, graph: LinkGraph): Promise<Orphans | null> {
  const { site, layout, editions } = graph;
  const isPlain = project.name === null;
  // The files beside a generated site, such as notes for its developers, are no part of it.
  if (isPlain && layout.projects.all.length > 1) return new Map();
  const menus = await project.menus();
  if (isPlain ? site.files.paths.some((path) => SIGN_OF_A_BUILD.test(path)) : !menus.isComplete) return null;

  const isRead = (path: string): boolean =>
    !MARKDOWN.test(path) || ((isPlain || graph.projectOf(path).name !== null) && !isDraft(path, menus, graph));
  const orphans: Orphans = new Map();
  function addReferrers(page: string, files: readonly string[]): void {
    const sources = files.filter(isRead).map((path) => editions.of(path).source);
    orphans.set(
      page,
      unique([...(orphans.get(page) ?? []), ...sources]).filter((path) => path !== page),
    );
  }

  const pages = site.pages.filter((path) => graph.projectOf(path) === project);
  const candidates = candidatesIn(pages, project, menus, graph);
  const linking = await linkingPages(candidates, graph);
  for (const page of candidates) addReferrers(page, linking.get(page) ?? []);
  dropReached(orphans);
  // With no known generator, links that reach most pages are the menu. Otherwise one is made elsewhere.
  if (isPlain && orphans.size * 2 > pages.length) return null;
  for (const [page, mentions] of await mentionsOf([...orphans.keys()], project, graph))
    addReferrers(
      page,
      mentions.map(({ path }) => path),
    );
  dropReached(orphans);
  return orphans;
}

function problemOf(from: readonly string[]): Problem {
  return {
    problem:
      from.length === 0
        ? "No menu, link or include leads to this page."
        : `Only other orphaned pages lead to this page: ${someOf(from, 3)}.`,
    suggestion: "Add it to the menu or link to it. If it is no longer needed, retire it.",
  };
}

export async function findOrphans({ site, notChecked }: CheckContext<unknown>): Promise<PageCheck> {
  const graph = await linkGraph(site);
  const byProject = new Map<Project, Promise<Orphans | null>>();
  return async ({ path }) => {
    const project = graph.projectOf(path);
    const pending = byProject.get(project) ?? orphansIn(project, graph);
    byProject.set(project, pending);
    const orphans = await pending;
    if (orphans === null) notChecked("pages of a site whose menu cannot be read");
    const from = orphans?.get(path);
    return from ? [problemOf(from)] : [];
  };
}
