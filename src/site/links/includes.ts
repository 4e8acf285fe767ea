import type { Page } from "../page.ts";
import { folderOf, joined, MARKDOWN } from "./address.ts";
import type { LinkContext } from "./link-context.ts";

const INCLUDES = [
  /\[!include\s*\[[^\]]{0,200}\]\(<?([^)\s>#]{1,500})/gi,
  /\{\{[<%]\s*(?:readfile|include|insert|import)[\w-]*\s+(?:\w+=)?"([^"]{1,500})"/gi,
  /\{%-?\s*(?:include|render)[\w-]*\s+["']?([^\s"']{1,500})/g,
  /\{\{#include\s+([^\s:}]{1,500})/g,
  /--8<--\s+["']?([^\s"':]{1,500})/g,
  /\{!\s*([^\s!{}]{1,500})\s*!\}/g,
  /<!--\s*@include:\s*([^\s#{]{1,500})/g,
  /^import\s+\w+[^\n]{0,200}?\sfrom\s+["']([^"']{1,500}\.mdx?)["']/gm,
];
/** A loop, an API reference, a templated heading, or a macro, shortcode or component that has a line to itself. */
const GENERATES =
  /\{%-?\s*for\s|^::: +[\w.]+\.\w+\s*$|^\{\{ ?[\w.]+\(|^#{1,6} .{0,200}\{[{%]|^\{\{[<%]\s*(?!\/|(?:readfile|include|figure|youtube|ref|relref)\b)([\w/-]+)[^\n]{0,500}\}\}\s*$|^<([A-Z]\w*)[^<>]{0,500}\/>/gm;
const DATA_DRIVEN = /^(?:data_?(?:path|file)|openapi|api|swagger|redirect_?(?:url|to))$/i;

/** The files that a page takes in, or null if one of them cannot be found. */
export function includedFiles(page: Page, { files, project }: LinkContext): string[] | null {
  const roots = [folderOf(page.path), project.folder, ...project.mounts.map(({ folder }) => folder)];
  const folders = roots.flatMap((root) => [root, joined(root, "_includes")]);
  const found = INCLUDES.flatMap((pattern) => [...page.text.matchAll(pattern)]).map(([, path = ""]) =>
    folders.map((folder) => files.inAnyCase(joined(folder, path.replace(/^(~|@site)\//, "")))).find(Boolean),
  );
  return found.every((file) => file !== undefined)
    ? found.filter((file) => MARKDOWN.test(file) || file.endsWith(".html"))
    : null;
}

/** Whether a generator may add headings to a page that its source does not show. */
export function isPartlyGenerated({ text, bodyStart, frontMatter }: Page): boolean {
  if (
    frontMatter &&
    (text.slice(bodyStart).trim() === "" || Object.keys(frontMatter.data).some((key) => DATA_DRIVEN.test(key)))
  )
    return true;
  // An admonition is closed, and a directive of mkdocstrings is not.
  if (/^::: +[\w-]+\s*$/m.test(text) && !/^:::+\s*$/m.test(text)) return true;
  return [...text.matchAll(GENERATES)].some(([, shortcode, component]) => {
    if (shortcode) return !text.includes(`/${shortcode}`);
    return !component || !new RegExp(`^import ${component}\\b.*\\.mdx?["']`, "m").test(text);
  });
}
