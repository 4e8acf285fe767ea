// The site before and after its files have moved, which every step of a move compares.
import { InputError } from "../../core/errors.ts";
import { type Change, resolveChanges, UnsafeChange } from "../../site/changes.ts";
import type { Place } from "../../site/config-files/tree.ts";
import { MARKDOWN } from "../../site/links/address.ts";
import type { LinkGraph } from "../../site/links/graph.ts";
import type { Renaming } from "../../site/menus/names.ts";
import type { Destinations } from "./destinations.ts";

export interface Relocation extends Destinations, Renaming {
  /** The files that are moved or retired, without their folders. */
  readonly files: readonly string[];
  /** Whether a file is deleted. */
  isGone(path: string): boolean;
  /** As saved, so that offsets hold. */
  textOf(path: string): string;
}

/** One part of a move, and what its reviewer must know. */
export interface Step {
  readonly changes: readonly Change[];
  readonly notes: readonly string[];
}

export function joinSteps(steps: readonly Step[]): Step {
  return { changes: steps.flatMap(({ changes }) => changes), notes: steps.flatMap(({ notes }) => notes) };
}

/** Whether some changes touch a place. */
export function isEdited({ path, start, end }: Place, changes: readonly Change[]): boolean {
  return changes.some(
    (change) =>
      change.path === path &&
      change.kind === "edit" &&
      change.edits.some((edit) => edit.start < end && start < edit.end),
  );
}

export async function graphAfter(graph: LinkGraph, changes: readonly Change[]): Promise<LinkGraph> {
  try {
    return await graph.after(resolveChanges(graph.site, changes));
  } catch (error) {
    throw error instanceof UnsafeChange ? new InputError(error.message) : error;
  }
}

function refuseLostPage(path: string, { before, after, locate }: Relocation): void {
  const to = locate(path);
  const [{ name, mounts }, project] = [before.projectOf(path), after.projectOf(to)];
  if (name === null) return;
  if (project.name !== name)
    throw new InputError(
      `${to} is outside the site: ${name} takes its pages from ${mounts[0]?.folder || "the top folder"}.`,
    );
  const routes = after.layout.routesOf(project);
  const [address] = routes.of(to);
  if (address === undefined || before.addressOf(path) === after.addressOf(to) || after.editions.of(to).isTranslation)
    return;
  const rival = routes
    .pagesAt(address)
    .find(
      ({ file }) =>
        file !== to && after.addressOf(file) === after.addressOf(to) && !after.editions.of(file).isTranslation,
    );
  if (rival) throw new InputError(`${rival.file} already has the address that ${to} would get. Choose another name.`);
}

async function refuseIncluded(path: string, { before, isGone }: Relocation): Promise<void> {
  for (const user of await before.pagesLinkingTo(path)) {
    if (!isGone(user) && before.includesOf(before.site.page(user)).some(({ target }) => target === path))
      throw new InputError(`${user} includes ${path}, and would lose that text. Take the include out first.`);
  }
}

/** Throws `InputError` if the site would not be whole afterwards. */
export async function relocationOf(planned: Destinations, before: LinkGraph): Promise<Relocation> {
  const { changes, destinations, isRetiring } = planned;
  const files = changes.map(({ path }) => path);
  const gone = new Set(isRetiring ? files : []);
  const relocation: Relocation = {
    ...planned,
    before,
    after: await graphAfter(before, changes),
    files,
    locate: (path) => destinations.get(path) ?? path,
    isGone: (path) => gone.has(path),
    textOf: (path) => before.site.files.read(path).toString(),
  };
  for (const page of files.filter((path) => MARKDOWN.test(path))) {
    if (isRetiring) await refuseIncluded(page, relocation);
    else refuseLostPage(page, relocation);
  }
  return relocation;
}
