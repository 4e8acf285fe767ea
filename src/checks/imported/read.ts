import { readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { uniqueBy } from "../../core/collections.ts";
import { InputError, messageOf, UnreadablePage } from "../../core/errors.ts";
import { decodeText } from "../../core/files.ts";
import type { Log } from "../../core/log.ts";
import { count, someOf } from "../../core/text.ts";
import { lineAt } from "../../site/edits.ts";
import type { Page } from "../../site/page.ts";
import type { Site } from "../../site/site.ts";
import { pathsInList } from "./list.ts";
import { readLychee } from "./lychee.ts";
import type { ImportedFinding, ToolReport } from "./report.ts";
import { readSarif } from "./sarif.ts";
import { surroundingsReader } from "./surroundings.ts";
import { readVale } from "./vale.ts";

const FORMATS = "SARIF, `vale --output=JSON`, `lychee --format json` or a list of paths, one on each line";
/** At any line, as a tool may print a notice first. A path may start with a brace or a bracket too, but not like this. */
const JSON_START = /^(\{\s*("|\}\s*$|$)|\[\s*("|\{\s*["}]|\]\s*$))/m;

function readBytes(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new InputError(`The findings file cannot be read: ${messageOf(error)}. Check the path after --findings.`);
  }
}

function listed(paths: readonly string[]): ToolReport[] {
  return paths.map((file) => ({ file, problem: "", suggestion: "", severity: "warning", sources: [] }));
}

function readReports(file: string, log: Log): ToolReport[] {
  const text = decodeText(readBytes(file), file).trim();
  if (text === "") log.warn(`${file} is empty, so there are no findings. Check that the tool ran.`);
  if (!JSON_START.test(text)) return listed(pathsInList(text));
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new InputError(
      `${file} is not valid JSON: ${messageOf(error)}. Save the tool's standard output alone, and whole.`,
    );
  }
  if (Array.isArray(json) && json.every((entry) => typeof entry === "string")) return listed(json);
  const reports = readSarif(json) ?? readLychee(json, log) ?? readVale(json);
  if (reports === null) throw new InputError(`${file} is in a format that ContentHawk does not know. Give ${FORMATS}.`);
  return reports;
}

/** The page that a tool meant. It may have run in another folder, or on another machine. */
function pageFor(
  written: string,
  pages: ReadonlySet<string>,
  folders: readonly [string, ...string[]],
): string | undefined {
  const path = written.replaceAll("\\", "/").replace(/^file:\/*(?=\/|[a-z]:)/i, "");
  const here = folders.map((folder) => relative(folders[0], resolve(folder, path)).replaceAll("\\", "/"));
  const isElsewhere = /^(\/|[a-z]:)/i.test(path) && (here[0]?.startsWith("..") || /^[a-z]:/i.test(here[0] ?? ""));
  const parts = path.split("/");
  const tails = isElsewhere ? parts.map((_, index) => parts.slice(index).join("/")) : [];
  return [...here, ...tails]
    .flatMap((tail) => [tail, tail.normalize("NFC"), tail.normalize("NFD")])
    .find((tail) => pages.has(tail));
}

function findingsIn(page: Page, reports: readonly ToolReport[], log: Log): ImportedFinding[] {
  const located = reports.map((report) => ({ report, places: report.locate?.(page) }));
  const reported = new Set(located.flatMap(({ places = [] }) => places.map(({ start }) => start)));
  const surroundingsOf = surroundingsReader(page.text, reported);
  const lost = located.filter(({ places }) => places?.length === 0).length;
  if (lost > 0) log.warn(`Left out ${count(lost, "finding")} that ${page.path} no longer holds. Run the tool again.`);
  const findings = located.flatMap(
    ({ report: { problem, suggestion, severity, sources }, places }): ImportedFinding[] => {
      const whole = { path: page.path, line: 1, quote: "", problem, suggestion, severity, sources };
      return (places ?? [null]).map((place) => {
        if (place === null) return whole;
        const [line, quote] = [lineAt(page.text, place.start), page.text.slice(place.start, place.end)];
        if (quote.trim() === "") return { ...whole, line };
        const surroundings = surroundingsOf(place);
        return {
          ...whole,
          line,
          quote,
          surroundings,
          ...("replacement" in place && { replacement: place.replacement }),
        };
      });
    },
  );
  return uniqueBy(findings, (finding) => JSON.stringify(finding)).sort((a, b) => a.line - b.line);
}

/** Reads another tool's findings, keeping those that are in the site's pages. `file` is relative to `directory`. */
export function readFindings(file: string, site: Site, options: { directory: string; log: Log }): ImportedFinding[] {
  const { directory, log } = options;
  const source = resolve(directory, file);
  const pages = new Set(site.pages);
  const reportsByPage = new Map<string, ToolReport[]>();
  const strangers = new Set<string>();
  for (const report of readReports(source, log)) {
    const path = pageFor(report.file, pages, [resolve(directory), dirname(source), process.cwd()]);
    if (path === undefined) strangers.add(report.file || "(no file)");
    else if (!reportsByPage.get(path)?.push(report)) reportsByPage.set(path, [report]);
  }
  if (strangers.size > 0) {
    const named = `${count(strangers.size, "file")} outside the site's pages: ${someOf([...strangers])}`;
    if (reportsByPage.size === 0)
      throw new InputError(`${file} names only ${named}. Give ${FORMATS}, made at the site's root.`);
    log.warn(`Left out the findings in ${named}.`);
  }
  return [...reportsByPage.keys()].sort().flatMap((path) => {
    try {
      return findingsIn(site.page(path), reportsByPage.get(path) ?? [], log);
    } catch (error) {
      if (!(error instanceof UnreadablePage)) throw error;
      log.warn(error.message);
      return [];
    }
  });
}
