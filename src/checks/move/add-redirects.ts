// Redirects the old addresses, by whatever the site already uses. No plugin is ever switched on.
import { posix } from "node:path";
import { type Group, unique } from "../../core/collections.ts";
import { someOf } from "../../core/text.ts";
import type { Project } from "../../site/generators/define.ts";
import { folderOf, within } from "../../site/links/address.ts";
import type { LinkGraph } from "../../site/links/graph.ts";
import { aliasWriter } from "../../site/redirect-writers/aliases.ts";
import { hostWriter } from "../../site/redirect-writers/hosts.ts";
import type { NewRedirect, RedirectWriter } from "../../site/redirect-writers/writer.ts";
import { servedPages } from "./addresses.ts";
import { joinSteps, type Relocation, type Step } from "./relocation.ts";

const MAX_LISTED = 20;

/** The ways that this site can redirect, the most used first. */
async function writersOf(project: Project, { layout }: LinkGraph, edited: Project): Promise<RedirectWriter[]> {
  const paths = (await layout.redirectsOf(project)).all.map(({ written }) => written.path);
  const { dataOf } = layout.routesOf(project);
  const usedKey = project.aliasKeys.find((key) => paths.some((path) => dataOf(path)[key] !== undefined));
  const own = edited.redirectWriter ?? (usedKey === undefined ? undefined : aliasWriter(usedKey));
  const unused = layout.files.named("_redirects").filter((path) => within(project.folder, folderOf(path)) !== null);
  const uses = ({ owns }: RedirectWriter): number => paths.filter(owns).length;
  return [own, ...unique([...paths, ...unused]).map(hostWriter)]
    .filter((writer) => writer !== undefined)
    .sort((a, b) => uses(b) - uses(a));
}

/** A retired page's aliases would go with it, so its successor takes them over. */
function inherited(project: Project, redirect: NewRedirect, { before, isGone }: Relocation): NewRedirect[] {
  const data = isGone(redirect.fromFile) ? before.layout.routesOf(project).dataOf(redirect.fromFile) : {};
  return project.aliasKeys
    .flatMap((key) => data[key])
    .filter((alias) => typeof alias === "string")
    .map((alias) => ({
      ...redirect,
      from: alias.startsWith("/") ? alias : posix.join(posix.dirname(redirect.from), alias),
    }));
}

async function redirectIn(
  project: Project,
  changed: Group<NewRedirect>,
  relocation: Relocation,
  edited: LinkGraph,
): Promise<Step> {
  const { layout } = relocation.before;
  const redirects = changed.flatMap((redirect) => [redirect, ...inherited(project, redirect, relocation)]);
  const writers = await writersOf(project, relocation.before, edited.projectOf(changed[0].fromFile));
  for (const writer of writers) {
    const changes = await writer.add(redirects, edited.site);
    if (changes) return { changes, notes: [] };
  }
  const lost = someOf(
    redirects.map(({ from, to, base }) => `${base}${from} to ${base}${to}`),
    MAX_LISTED,
  );
  const note =
    writers.length > 0 || (await layout.redirectsOf(project)).all.length > 0
      ? `The site keeps its redirects in a form that could not be added to. By hand, redirect ${lost}.`
      : `No redirects were found on this site, so old addresses will stop working. To keep them, ${project.redirectAdvice}, and redirect ${lost}.`;
  return { changes: [], notes: [note] };
}

/** `edited` is the site with the move's other edits, but before its files have moved. */
export async function addRedirects(
  changed: readonly NewRedirect[],
  relocation: Relocation,
  edited: LinkGraph,
): Promise<Step> {
  const { before } = relocation;
  const unplaced = servedPages(relocation).filter((path) => before.addressOf(path) === null);
  const notes =
    unplaced.length > 0
      ? [`No redirect was added for ${someOf(unplaced, MAX_LISTED)}, whose address only the build knows.`]
      : [];
  const steps: Step[] = [{ changes: [], notes }];
  for (const project of before.layout.projects.all) {
    const [first, ...others] = changed.filter(({ fromFile }) => before.projectOf(fromFile) === project);
    if (first) steps.push(await redirectIn(project, [first, ...others], relocation, edited));
  }
  return joinSteps(steps);
}
