// Points older redirects straight at the new addresses, so that none chains, and drops those that would hide a page.
import { posix } from "node:path";
import { groupBy, unique } from "../../core/collections.ts";
import type { Change } from "../../site/changes.ts";
import { respell } from "../../site/config-edits/respell.ts";
import { folderOf, isExternal, joined, nameOf, routeKey, splitAddress, within } from "../../site/links/address.ts";
import type { Redirect } from "../../site/links/redirects/redirect.ts";
import { withEndingOf } from "../../site/menus/names.ts";
import { removeRedirects } from "../../site/redirect-writers/remove.ts";
import type { NewRedirect } from "../../site/redirect-writers/writer.ts";
import type { Relocation, Step } from "./relocation.ts";

/** As in `/:lang/guide/`. */
const ANY_LANGUAGE = /^\/:\w+(?=\/)/;

/** The new destination in the old one's style, if that is one of the changed addresses. */
function newAddress({ from, to }: Redirect, byName: ReadonlyMap<string, readonly NewRedirect[]>): string | undefined {
  const { path } = splitAddress(to);
  const [language] = ANY_LANGUAGE.exec(path) ?? [];
  const folder = folderOf(from.replace(/^\//, ""));
  const asked = routeKey(path.startsWith("/") ? path : joined(folder, path));
  for (const redirect of byName.get(nameOf(asked)) ?? []) {
    const formsOf = (address: string): string[] =>
      language ? [address.replace(/^\/[^/]+/, language)] : [redirect.base + address, address];
    const form = formsOf(redirect.to)[formsOf(redirect.from).map(routeKey).indexOf(asked)];
    if (form === undefined) continue;
    const address = withEndingOf(path, redirect.from, form);
    return path.startsWith("/") ? address : posix.relative(`/${folder}`, address) + (address.endsWith("/") ? "/" : "");
  }
  return undefined;
}

/** For a format that names source files, from a folder of its own. */
function newFile(to: string, toFile: string, { destinations }: Relocation): string | undefined {
  const destination = destinations.get(toFile);
  const top = joined("", toFile.slice(0, -joined("", splitAddress(to).path).length));
  return destination && (within(top, destination) ?? undefined);
}

export async function repointRedirects(changed: readonly NewRedirect[], relocation: Relocation): Promise<Step> {
  const { before, files, isRetiring, textOf } = relocation;
  const tables = await Promise.all(unique(files.map(before.projectOf)).map(before.layout.redirectsOf));
  // An alias moves with its page, and has no place of its own to edit.
  const older = tables.flatMap(({ all }) => all).filter(({ written }) => written.from !== undefined);
  const arriving = isRetiring ? [] : changed;
  const newRoutes = new Set(arriving.flatMap(({ to, base }) => [to, base + to]).map(routeKey));
  const hidesPage = ({ from, fromFile }: Redirect): boolean =>
    fromFile ? arriving.some(({ toFile }) => toFile === fromFile) : newRoutes.has(routeKey(from));

  const byName = groupBy(changed, ({ base, from }) =>
    unique([base + from, from].map((each) => nameOf(routeKey(each)))),
  );
  const changes: Change[] = [];
  for (const [path, redirects] of groupBy(older, ({ written }) => written.path)) {
    const edits = redirects.flatMap((redirect) => {
      const { to, toFile, written } = redirect;
      if (hidesPage(redirect) || isExternal(to) || written.to === undefined) return [];
      const now = toFile ? newFile(to, toFile, relocation) : newAddress(redirect, byName);
      return now === undefined
        ? []
        : respell(textOf(path), { ...written.to, path }, now + (/[?#].*/.exec(to)?.[0] ?? ""));
    });
    const hiding = redirects.filter(hidesPage).flatMap(({ written }) => written.from ?? []);
    if (hiding.length > 0) edits.push(...(await removeRedirects(before.site, path, hiding)));
    if (edits.length > 0) changes.push({ kind: "edit", path, edits });
  }
  return { changes, notes: [] };
}
