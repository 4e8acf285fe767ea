import type { Project } from "../generators/define.ts";
import type { Page, Range } from "../page.ts";
import { folderOf, isExternal, joined } from "./address.ts";

/** The range is the path as written. */
export interface Include extends Range {
  readonly url: string;
  /** Null if no such file can be found. */
  readonly target: string | null;
}

const INCLUDES = [
  /\[!include\s*\[[^\]]{0,200}\]\(<?([^)\s>#]{1,500})/dgi,
  /\{\{[<%]\s*(?:readfile|include|insert|import)[\w-]*\s+(?:\w+=)?"([^"]{1,500})"/dgi,
  /\{%-?\s*(?:include|render)[\w-]*\s+["']?([^\s"']{1,500})/dg,
  /\{\{#(?:include|rustdoc_include|playground)\s+([^\s:}]{1,500})/dg,
  /--8<--\s+["']?([^\s"':]{1,500})/dg,
  /\{!>?\s*([^\s!{}]{1,500})\s*!\}/dg,
  /<!--\s*@include:\s*([^\s#{]{1,500}?)(?=[\s#{]|-->)/dg,
  /^<<< +([^\s#{]{1,500})/dgm,
  /^`{3,}\{(?:literal)?include\} +(\S{1,500})/dgm,
  /^import\s[^\n]{1,200}?\sfrom\s+["']([^"']{1,500}\.mdx?)["']/dgm,
];
/** Most pages have none, and one search tells so sooner than ten. */
const ANY_INCLUDE = new RegExp(INCLUDES.map(({ source }) => source).join("|"), "im");
const FROM_TOP = /^(?:~|@|@site)\//;

/** The files that a page takes in: includes, snippets and imported Markdown, in code blocks too. */
export function includesOf({ path, text }: Page, { files, folder, mounts }: Project): Include[] {
  if (!ANY_INCLUDE.test(text)) return [];
  const matches = INCLUDES.flatMap((pattern) => [...text.matchAll(pattern)]).sort((a, b) => a.index - b.index);
  const tops = [folder, ...mounts.map((mount) => mount.folder), joined(folder, "src"), ""];
  return matches.map(({ 1: url = "", indices }) => {
    const [start = 0, end = 0] = indices?.[1] ?? [];
    const roots = FROM_TOP.test(url) || url.startsWith("/") ? tops : [folderOf(path), ...tops];
    const places = [...roots, ...roots.map((root) => joined(root, "_includes"))].map((root) =>
      joined(root, url.replace(FROM_TOP, "")),
    );
    const found =
      places.map(files.exact).find(Boolean) ??
      places.map((place) => files.inAnyCase(place) ?? files.exact(`${place}.md`)).find(Boolean);
    return { start, end, url, target: isExternal(url) ? null : (found ?? null) };
  });
}
