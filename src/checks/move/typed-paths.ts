// Paths as a person types them.
import { posix } from "node:path";
import { InputError } from "../../core/errors.ts";
import { isSafePath } from "../../core/files.ts";
import { nearest } from "../../core/nearest.ts";
import { isExternal, within } from "../../site/links/address.ts";
import type { LinkGraph } from "../../site/links/graph.ts";

export function cleanPath(typed: string): string {
  const path = posix.normalize(typed.replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
  if (isExternal(typed) || !isSafePath(path))
    throw new InputError(
      `${typed} is outside the site. Give a path from the top of the repository, such as docs/a.md.`,
    );
  return path;
}

/** The file or folder at a path, or the page that it names without its extension. */
export function existing(path: string, { layout: { files } }: LinkGraph): string | undefined {
  return files.isFolder(path) ? path : [path, `${path}.md`, `${path}.mdx`].map(files.exact).find(Boolean);
}

export function missing(path: string, { site }: LinkGraph): InputError {
  const meant = site.pages.find((page) => page.endsWith(`/${path}`)) ?? nearest(path, site.pages);
  const advice = meant ? `Did you mean ${meant}?` : "Give its path from the top of the repository.";
  return new InputError(`The page or folder ${path} does not exist. ${advice}`);
}

/** The file itself, or all that a folder holds. */
export function filesAt(path: string, { site }: LinkGraph): string[] {
  const link = site.files.links.find((each) => within(path, each) !== null);
  if (link) throw new InputError(`${link} is a symbolic link or a submodule, which must be dealt with by hand first.`);
  return site.has(path) ? [path] : site.files.paths.filter((file) => within(path, file) !== null);
}
