import { posix } from "node:path";

export interface Address {
  /** Without the query, and percent-decoded, as is the fragment. */
  readonly path: string;
  readonly fragment: string;
}

export const MARKDOWN = /\.(?:md|mdx|markdown)$/i;
/** A letter comes first, so that `v1.2` is a name and not a file's extension. */
const EXTENSION = /\.(?:[a-z][a-z\d]{0,8}|7z)$/i;
const WEB_PAGE = /\.html?$/i;
const INDEX = /(?:^|\/)(?:_?index|readme)$/i;
const EXTERNAL = /^(?:[a-z][a-z\d+.-]*\\?:|\/\/)/i;

export function decoded(text: string): string {
  if (!text.includes("%")) return text;
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** An address up to its query or fragment, not decoded. */
export function writtenPath(url: string): string {
  const end = url.search(/[?#]/);
  return end === -1 ? url : url.slice(0, end);
}

export function splitAddress(url: string): Address {
  const hash = url.indexOf("#");
  return { path: decoded(writtenPath(url)), fragment: hash === -1 ? "" : decoded(url.slice(hash + 1)) };
}

/** Whether a path names a source file, such as `a.md` or `a.png`, rather than a route, such as `a/` or `a.html`. */
export function namesFile(path: string): boolean {
  return EXTENSION.test(path) && !WEB_PAGE.test(path);
}

export function withoutExtension(path: string): string {
  return path.replace(EXTENSION, "");
}

/** The top level is "". */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** With no slash at either end. It begins with `..` if it leaves the top level. */
export function joined(folder: string, path: string): string {
  let [base, rest] = [folder, path];
  // The usual cases, which `posix.join` is slow at.
  for (; rest.startsWith("../") && base !== "" && !base.endsWith(".."); rest = rest.slice(3)) base = folderOf(base);
  if (!/^[./]|\/[./]|\/$|^$/.test(rest)) return base === "" ? rest : `${base}/${rest}`;
  return posix.join(".", base, rest).replace(/^\.\/?$|\/$/, "");
}

export function leavesTop(path: string): boolean {
  return path === ".." || path.startsWith("../");
}

/** The rest of a path that is in a folder, or else null. */
export function within(folder: string, path: string): string | null {
  if (folder === "") return path;
  return path === folder || path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : null;
}

/** What is left of a route once the differences that many servers forgive are taken out. */
export function routeKey(route: string): string {
  const bare = route.replace(/^\/+|\/+$/g, "").replace(/\.(?:html?|mdx?|markdown)$/i, "");
  return bare.replace(INDEX, "").toLowerCase().normalize().replaceAll(" ", "-");
}

export function isExternal(url: string): boolean {
  return EXTERNAL.test(url);
}
