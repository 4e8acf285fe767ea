import { linesOf } from "../../code/page-lines.ts";
import { ifReadable } from "../../core/errors.ts";
import { decodeText } from "../../core/files.ts";
import { nearest } from "../../core/nearest.ts";
import { count } from "../../core/text.ts";
import { indexFiles } from "../../site/links/file-index.ts";
import { isAnyGitIgnored } from "../../site/links/git-ignored.ts";
import type { CheckContext, PageCheck, Problem } from "../define.ts";
import { learn } from "./learn.ts";
import { mdBook } from "./mdbook.ts";
import { mkDocs } from "./mkdocs.ts";
import type { Include, IncludeSyntax } from "./syntax.ts";
import { vitePress } from "./vitepress.ts";

const SYNTAXES = [mdBook, mkDocs, vitePress, learn];
/** An address, or a path that a template fills in. */
const NOT_A_FILE = /:\/\/|[{$*]/;
/** Writers end a range at 99 or 1000 to mean the end of the file. */
const OPEN_END = /^(?:9{2,}|[1-9]0{2,})$/;

export function sampleFinder({ site, notChecked }: CheckContext<unknown>): PageCheck {
  const files = indexFiles(site);

  async function mayBeOutOfSight(places: readonly string[]): Promise<boolean> {
    return places.some((place) => place.startsWith("../") || files.isHidden(place)) || isAnyGitIgnored(places, files);
  }

  async function faultIn(include: Include, page: string, syntax: IncludeSyntax): Promise<Problem | null> {
    const places = NOT_A_FILE.test(include.path) ? [] : await syntax.placesOf(include.path, page, site);
    const file = places
      .map((place) => (site.has(place) ? place : syntax.ignoresCase && files.inAnyCase(place)))
      .find(Boolean);
    if (file) {
      const text = ifReadable(() => decodeText(site.files.read(file), file));
      if (!text) notChecked("samples whose file is empty, or not text");
      return text ? missingPart(include, file, text, syntax) : null;
    }
    if (places.length > 0 && !(await mayBeOutOfSight(places)))
      return {
        problem: `The included file ${places[0]} does not exist.`,
        suggestion: "Correct the path, or remove the sample.",
        cause: places[0],
      };
    notChecked("samples that a build makes, or takes from outside the site's folder");
    return null;
  }

  return async (page) => {
    const problems: Problem[] = [];
    for (const syntax of SYNTAXES.filter(({ cue }) => cue.test(page.text))) {
      for (const include of syntax.includesIn(linesOf(page))) {
        const fault = await faultIn(include, page.path, syntax);
        const { start, text } = include.line;
        if (fault) problems.push({ ...fault, start, end: start + text.length });
      }
    }
    return problems;
  };
}

function missingPart(
  { region, ranges = [] }: Include,
  file: string,
  text: string,
  syntax: IncludeSyntax,
): Problem | null {
  if (region) {
    const regions = syntax.regionsIn(text);
    if (regions.some((name) => name === region || (syntax.ignoresCase && name.toLowerCase() === region.toLowerCase())))
      return null;
    const meant = nearest(region, regions);
    const suggestion = meant ? `Did you mean "${meant}"?` : "Mark the region in the file again, or name another.";
    return { problem: `${file} has no region "${region}".`, suggestion, cause: file };
  }
  const length = text.replace(/\n$/, "").split("\n").length;
  const lost = ranges
    .flatMap((range) => range.filter((line, at) => at === 0 || !OPEN_END.test(String(line))))
    .find((line) => line > length);
  if (lost === undefined) return null;
  const suggestion = "Correct the numbers, or mark a region, which follows the code when it moves.";
  return {
    problem: `${file} has ${count(length, "line")}, and the sample asks for line ${lost}.`,
    suggestion,
    cause: file,
  };
}
