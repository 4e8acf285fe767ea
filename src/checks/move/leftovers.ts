import { groupBy, unique } from "../../core/collections.ts";
import { count, someOf } from "../../core/text.ts";
import type { Change } from "../../site/changes.ts";
import { lineAt } from "../../site/edits.ts";
import { fileOrPage } from "../../site/generators/shared.ts";
import { folderOf, joined, MARKDOWN, routeKey } from "../../site/links/address.ts";
import { findMentions, type Mention } from "../../site/path-mentions.ts";
import { isEdited, type Relocation } from "./relocation.ts";

const MAX_FILES = 30;

function isStillRight({ path, written, target }: Mention, { before, after, locate, isGone }: Relocation): boolean {
  if (isGone(target)) return false;
  const keepsAddress = before.addressOf(target) === after.addressOf(locate(target)) && !MARKDOWN.test(written);
  const isAddress = routeKey(written).endsWith(routeKey(before.addressOf(target) ?? ".."));
  return (keepsAddress && isAddress) || fileOrPage(joined(folderOf(locate(path)), written)).includes(locate(target));
}

/** A note on each file that still names an old path or address, where the changes do not reach. */
export async function leftovers(changes: readonly Change[], relocation: Relocation): Promise<string[]> {
  const { before, destinations, files, locate, isGone, textOf } = relocation;
  const redirected = new Set((await before.redirects()).map(({ written }) => `${written.path}:${written.from?.start}`));
  const staying = before.site.files.paths.filter((path) => !isGone(path) && before.editions.of(path).version === null);
  const mentions = findMentions(before, unique([...files, ...destinations.keys()]), staying).filter(
    (each) =>
      !redirected.has(`${each.path}:${each.start}`) && !isEdited(each, changes) && !isStillRight(each, relocation),
  );
  const byFile = [...groupBy(mentions, ({ path }) => path)];
  const notes = byFile.slice(0, MAX_FILES).map(([path, own]) => {
    const places = own.map(({ written, start }) => `${written} (line ${lineAt(textOf(path), start)})`);
    return `${locate(path)} still names ${someOf(unique(places), 2)}.`;
  });
  const others = byFile.slice(MAX_FILES).map(([path]) => locate(path));
  return others.length > 0
    ? [...notes, `An old path is also named in ${count(others.length, "more file")}: ${someOf(others, 20)}.`]
    : notes;
}
