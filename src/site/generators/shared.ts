// Steps that several generators have in common.
import { folderOf, joined, MARKDOWN, namesFile } from "../links/address.ts";
import type { Data } from "../values.ts";
import type { LinkRequest, Lookup, Mount, ProjectSource } from "./define.ts";

export const IMAGE = /\.(?:png|jpe?g|gif|svg|webp|avif|ico|bmp|mp4|webm)$/i;
/** Lists and feeds that themes and plugins usually make. */
export const USUALLY_GENERATED =
  /(?:^|\/)(?:(?:tags|categories|category|authors)(?:\/.*)?|archive|search|_?print|page\/\d+|404|llms[\w-]*\.txt|robots\.txt|(?:index|feed|rss|atom|sitemap)[\w-]*\.(?:xml|json)|feed|rss)$/;

export function atRoot(...folders: readonly string[]): Mount[] {
  return folders.map((folder) => ({ folder, route: "" }));
}

/** The path of a setting such as `https://example.org/docs/` or `/docs/`. */
export function basePath(url: string | undefined): string {
  return joined("", (url ?? "").replace(/^(?:https?:)?\/\/[^/]*/, ""));
}

/** The address of a page that is built as `route/index.html`. */
export function asFolder(route: string): string {
  return route === "" || /(?:\/|\.html?)$/.test(route) ? route : `${route}/`;
}

/** The address of a page that is built as `stem.html`. */
export function asHtml(stem: string): string {
  return `${stem}.html`.replace(/(?<=^|\/)index\.html$/, "");
}

export function withoutIndex(stem: string): string {
  return stem.replace(/(?:^|\/)(?:_?index|readme)$/i, "");
}

/** A front-matter value, if it is text. */
export function textAt(data: Data, key: string): string | undefined {
  const value = data[key];
  return (typeof value === "string" && value !== "") || typeof value === "number" ? String(value) : undefined;
}

/** A permalink such as `/:year/:slug/`, filled in. None if it needs a value that is not known. */
export function expandPermalink(pattern: string, values: Readonly<Record<string, string | undefined>>): string[] {
  const address = pattern.replace(/:([a-z_]+)/g, (token, name: string) => values[name] ?? token);
  return /[:{]/.test(address) ? [] : [address.replace(/\/+/g, "/").replace(/^\//, "")];
}

/** The files that a path without an extension, or with `.html`, may stand for. */
export function pageFormsOf(place: string): string[] {
  const stem = place.replace(/\.html?$/i, "");
  const folder = stem.replace(/(^|\/)index$/, "");
  const indexes = ["index.md", "index.mdx", "_index.md", "README.md", "readme.md", "index.html"];
  return [
    ...[".md", ".mdx", ".markdown", ".html", ".yml"].map((ending) => stem + ending),
    ...indexes.map((name) => (folder ? `${folder}/${name}` : name)),
  ];
}

/** The file at a place, or the page that it names without an extension. */
export function fileOrPage(place: string): string[] {
  return namesFile(place) ? [place] : [place, ...pageFormsOf(place)];
}

/** For a tool that shows the files themselves. An absolute path counts from `top`. */
export function lookUpFile({ path, beside }: LinkRequest, top: string): Lookup {
  return { files: fileOrPage(path.startsWith("/") ? joined(top, path) : beside) };
}

/** For a generator that leaves links alone, though a plugin often makes those to source files work. */
export function lookUpAddress({ path, beside }: LinkRequest): Lookup {
  if (path.startsWith("/")) return { address: path };
  return MARKDOWN.test(path) ? { doubtful: [beside] } : { address: path, doubtful: namesFile(path) ? [beside] : [] };
}

/** For a marker that a tool also puts in subfolders. */
export function isInsideAnother({ folder, files }: ProjectSource, marker: string): boolean {
  for (let above = folder; above !== ""; ) {
    above = folderOf(above);
    if (files.exact(joined(above, marker))) return true;
  }
  return false;
}
