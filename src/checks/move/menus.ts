// Makes menus follow what has moved, and drops what is retired.
import { unique } from "../../core/collections.ts";
import type { Change } from "../../site/changes.ts";
import { respell } from "../../site/config-edits/respell.ts";
import { lineAt } from "../../site/edits.ts";
import type { Project } from "../../site/generators/define.ts";
import { frontMatterEntries } from "../../site/menus/front-matter.ts";
import type { MenuEntry } from "../../site/menus/menu.ts";
import { type Named, nameAfter, resolveEntries } from "../../site/menus/names.ts";
import { removeEntries } from "../../site/menus/remove-entries.ts";
import { isEdited, joinSteps, type Relocation, type Step } from "./relocation.ts";

function removals(named: readonly Named[], { before, after, isGone, textOf }: Relocation): Change[] {
  const isEmptied = (folder: string): boolean =>
    before.layout.files.isFolder(folder) && !after.layout.files.isFolder(folder);
  const pages = named.filter(({ entry }) => entry.role !== "scope");
  const gone = pages.filter(({ entry, target }) => !isGone(entry.path) && (isGone(target) || isEmptied(target)));
  const entriesOf = (some: readonly Named[]): MenuEntry[] => some.map(({ entry }) => entry);
  return removeEntries(entriesOf(gone), entriesOf(pages), textOf);
}

async function followIn(project: Project, relocation: Relocation): Promise<Step> {
  const { before, destinations, isRetiring, isGone, textOf } = relocation;
  const menus = resolveEntries((await project.menus()).entries, project, before);
  const inPages = resolveEntries(await frontMatterEntries(project, before.layout.routesOf(project)), project, before);
  const removed = isRetiring ? removals(menus, relocation) : [];
  const [changes, notes] = [[...removed], [] as string[]];
  for (const named of [...menus, ...inPages]) {
    const { entry, target } = named;
    const isAffected = destinations.has(target) || destinations.has(entry.naming.folder ?? "");
    if (!isAffected || isGone(entry.path) || isEdited(entry, removed)) continue;
    const name = nameAfter(named, relocation);
    if (name === entry.value) continue;
    const text = textOf(entry.path);
    if (name !== null) changes.push({ kind: "edit", path: entry.path, edits: [respell(text, entry, name)] });
    else
      notes.push(`${entry.path}:${lineAt(text, entry.start)}: the menu entry ${entry.value} could not be rewritten.`);
  }
  return { changes, notes };
}

export async function followInMenus(relocation: Relocation): Promise<Step> {
  const projects = unique(relocation.files.map(relocation.before.projectOf));
  return joinSteps(await Promise.all(projects.map((project) => followIn(project, relocation))));
}
