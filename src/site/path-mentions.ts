// Finds a file's path or address in any text, for the formats that nothing else here reads.
import { groupBy, unique } from "../core/collections.ts";
import { ifReadable } from "../core/errors.ts";
import { fileOrPage } from "./generators/shared.ts";
import { folderOf, joined, MARKDOWN, nameOf, routeKey, within } from "./links/address.ts";
import type { LinkGraph } from "./links/graph.ts";
import type { Range } from "./page.ts";

export interface Mention extends Range {
  /** The file that has the mention. */
  readonly path: string;
  readonly written: string;
  readonly target: string;
}

const NOT_WORTH_READING =
  /\.(?:png|jpe?g|gif|svg|webp|avif|ico|mp[34]|webm|mov|pdf|zip|gz|woff2?|[ot]tf|eot|wasm|map|lock|min\.\w+)$|-lock\.\w+$|^\.github\/ContentHawk\//i;
const PATH_CHARACTER = /[\p{L}\p{N}_@~%./:-]/u;
/** A host, dots, an import alias or a placeholder. */
const LEAD = /^(?:(?:https?:)?\/\/[^/]+)?(?:\/?(?:\.{1,2}|[~@]\w*|:\w+)(?=\/))*\/?/;

/** Its path, from the top and from its folder of pages, and its address, each without an ending. */
function namesOf(file: string, graph: LinkGraph): string[] {
  const { folder, mounts, base, defaultLanguage } = graph.projectOf(file);
  const address = graph.addressOf(file)?.slice(1) ?? "";
  const inSite = [
    within(base, address),
    ...[folder, ...mounts.map((each) => each.folder)].map((top) => within(top, file)),
  ];
  const names = [file, address, ...inSite.flatMap((name) => name ?? [])];
  const unprefixed = names.flatMap((name) => within(defaultLanguage ?? "", name) ?? []);
  return unique([...names, ...unprefixed].map(routeKey)).filter(Boolean);
}

/** The whole path that a match is part of. */
function pathAround(text: string, offset: number): Range {
  let [start, end] = [offset, offset];
  while (offset - start < 300 && PATH_CHARACTER.test(text.charAt(start - 1))) start--;
  while (end - offset < 300 && PATH_CHARACTER.test(text.charAt(end))) end++;
  return { start, end: start + text.slice(start, end).replace(/[.:]+$/, "").length };
}

/** A word with no slash and no extension names a page only as a whole value in a file of code or data. */
function isWholeValue(text: string, { start, end }: Range, path: string): boolean {
  const around = `${text.slice(Math.max(0, start - 2), start)}_${text.slice(end, end + 1)}`;
  return !MARKDOWN.test(path) && /(["'])_\1$|(?:[-:] |\n|^)_[\r\n]?$/.test(around);
}

export function findMentions(graph: LinkGraph, targets: readonly string[], among: readonly string[]): Mention[] {
  const byName = groupBy(targets, (file) => namesOf(file, graph));
  if (byName.size === 0) return [];
  const lastParts = unique([...byName.keys()].map((name) => nameOf(name).replace(/[^\w-]/g, "\\$&")));
  const cue = new RegExp(String.raw`(?<![\w-])(?:${lastParts.join("|")})(?![\w-])`, "gi");

  function targetsOf(written: string, path: string): readonly string[] {
    const beside = /^\/|:/.test(written) ? undefined : fileOrPage(joined(folderOf(path), written)).find(graph.site.has);
    if (beside !== undefined) return targets.includes(beside) ? [beside] : [];
    const name = routeKey(written.replace(LEAD, ""));
    // A forge's address has the file's whole path at its end.
    return byName.get(name) ?? byName.get(name.replace(/^.*?\/(?:blob|tree|edit)\/(?:main|master)\//, "")) ?? [];
  }

  return among
    .filter((path) => !NOT_WORTH_READING.test(path))
    .flatMap((path) => {
      const text = ifReadable(() => graph.site.files.read(path).toString()) ?? "";
      const ranges = new Map(
        [...text.matchAll(cue)].map(({ index }) => pathAround(text, index)).map((range) => [range.start, range]),
      );
      return [...ranges.values()].flatMap((range) => {
        const written = text.slice(range.start, range.end);
        const isWord = !/[/.]/.test(written);
        if (isWord && !isWholeValue(text, range, path)) return [];
        // "Install" is a label, where "install" may be an id.
        const isNamed = (target: string): boolean => !isWord || !/\p{Lu}/u.test(written) || target.includes(written);
        return targetsOf(written, path)
          .filter(isNamed)
          .map((target) => ({ ...range, path, written, target }));
      });
    });
}
