import { posix } from "node:path";
import type { PageLine } from "../../code/page-lines.ts";
import { capturesIn, type Include, type IncludeSyntax, nearestFile, rangesIn } from "./syntax.ts";

const DIRECTIVE = /^[\s>]*:::\s*code (.*):::\s*$/;
const LINK = /^[\s>]*\[!code(?:-[^\s[]+)? ?\[[^\]]*\]\(<?([^#?)">]+)(?:\?([^#)">]*))?(?:#([^)"?>]*))?/i;

/** Microsoft Learn and DocFX. */
export const learn: IncludeSyntax = {
  cue: /:::\s*code |\[!code/i,
  ignoresCase: true,
  includesIn: (lines) =>
    lines.filter(({ fence }) => fence === undefined).flatMap((line) => fromDirective(line) ?? fromLink(line) ?? []),
  placesOf(written, page, site) {
    const path = written.trim().replaceAll("\\", "/").replaceAll("%20", " ");
    const root = nearestFile(site, page, ["docfx.json"])?.folder;
    const isFromRoot = /^~?\//.test(path);
    if (isFromRoot && root === undefined) return [];
    const place = isFromRoot ? posix.join(root ?? "", path.replace(/^~/, "")) : posix.join(posix.dirname(page), path);
    // A build clones other repositories into folders that this one does not have, at its top or beside docfx.json.
    const start = root !== undefined && root !== "." && place.startsWith(`${root}/`) ? root.length + 1 : 0;
    const top = place.slice(0, place.indexOf("/", start) + 1).toLowerCase();
    const mayBeCloned = isFromRoot || site.has(".openpublishing.publish.config.json");
    return mayBeCloned && !site.files.paths.some((file) => file.toLowerCase().startsWith(top)) ? [] : [place];
  },
  regionsIn: (text) =>
    capturesIn(
      text,
      /^\s*(?:\/\/|\/\*|<!--|['#%;]|--|@\*|\(\*|rem )\s*<\s*([\w.-]+)\s*>|^\W*region\s+"?([^"\r\n]*\w)/gim,
    ).flatMap((name) => [name, name.replace(/^snippet/i, "")]),
};

function fromDirective(line: PageLine): Include | undefined {
  const attributes = DIRECTIVE.exec(line.text)?.[1];
  if (attributes === undefined) return undefined;
  const [path, region, range = ""] = ["source", "id", "range"].map(
    (name) => new RegExp(`\\b${name}="([^"]+)"`, "i").exec(attributes)?.[1],
  );
  return path ? { line, path, region, ranges: rangesIn(range) } : undefined;
}

function fromLink(line: PageLine): Include | undefined {
  const [, path, query, fragment = ""] = LINK.exec(line.text) ?? [];
  if (path === undefined) return undefined;
  const parameters = new URLSearchParams(query);
  const isLines = /^L\d+(?:-L\d+)?\b/i.test(fragment);
  const range =
    parameters.get("range") ?? (isLines ? fragment : `${parameters.get("start") ?? ""}-${parameters.get("end") ?? ""}`);
  const region = parameters.get("name") ?? (isLines ? "" : fragment.split("&")[0]);
  return { line, path, region: region?.trim(), ranges: rangesIn(range) };
}
