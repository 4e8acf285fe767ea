import { clip, count, oneLine } from "../../base/text.ts";
import { lineAt } from "../../content/edits.ts";
import type { Edit, Page } from "../../content/page.ts";
import { parsePage } from "../../content/parse-page.ts";
import { withoutOptOuts } from "../checks/opt-outs.ts";
import { repair } from "../checks/repair.ts";
import type { Auditor, Finding, Fix, FixRequest } from "../finding.ts";
import { isBareList } from "./list.ts";
import { relocate, type Sighting } from "./relocate.ts";
import type { ImportedFinding } from "./report.ts";

function editFor(text: string, { start, end, certain, finding: { replacement } }: Sighting): Edit | null {
  if (replacement === undefined || !certain) return null;
  // A word that goes takes a space with it.
  const leavesGap = replacement === "" && text[end] === " " && /^\s?$/.test(text[start - 1] ?? "");
  return {
    start,
    end: leavesGap ? end + 1 : end,
    text: replacement.replace(/\r?\n/g, /\r?\n/.exec(text)?.[0] ?? "\n"),
  };
}

function present(page: Page, imported: ImportedFinding): Finding {
  const { line, quote, problem, suggestion, severity, sources, replacement } = imported;
  const swap = replacement === "" ? `Remove "${quote}".` : `Replace "${quote}" with "${replacement}".`;
  return {
    path: page.path,
    line,
    quote,
    problem: problem || "The page is on the campaign's list.",
    suggestion: replacement === undefined ? suggestion : swap,
    severity,
    sources,
  };
}

/** The findings that still stand. Of two whose edits overlap, the first keeps its edit. */
function findAgain(page: Page, imported: readonly ImportedFinding[]): Promise<Finding[]> {
  let editedUpTo = 0;
  const quoted = relocate(
    page.text,
    imported.filter(({ quote }) => quote !== ""),
  ).map((sighting): Finding => {
    const { start, end, finding } = sighting;
    const edit = start >= editedUpTo ? editFor(page.text, sighting) : null;
    editedUpTo = edit?.end ?? editedUpTo;
    const place = { line: lineAt(page.text, start), quote: page.text.slice(start, end) };
    return { ...present(page, finding), ...place, ...(edit && { edits: [edit] }) };
  });
  const unquoted = imported.filter(({ quote }) => quote === "").map((finding) => present(page, finding));
  return withoutOptOuts(page, [...unquoted, ...quoted]);
}

function summarise(findings: readonly Finding[]): string {
  const first = clip(oneLine(findings[0]?.problem ?? ""), 70).replace(/\.$/, "");
  return findings.length > 1 ? `${first}, and ${count(findings.length - 1, "more finding")}` : first;
}

/** Hands over what the tool's own replacements, in `own`, did not settle. */
async function finish(request: FixRequest, own: Fix, left: readonly Finding[], fixer: Auditor): Promise<Fix> {
  if (own.kind === "needs_human") return fixer.fix(request);
  const report = left.map(
    ({ line, quote, problem, suggestion }) => `Line ${line}, "${quote}": ${problem} ${suggestion}`,
  );
  const rest = await fixer.fix({ ...request, page: parsePage(request.page.path, own.text), report: report.join("\n") });
  if (rest.kind === "needs_human") return own;
  return { ...rest, explanation: `Applied the tool's own replacements. ${rest.explanation}` };
}

/** Judges by another tool's findings, for as long as their quotes are in the page. */
export function importedAuditor(
  findings: readonly ImportedFinding[],
  fixer: Auditor | null,
  counts: (finding: Finding) => boolean = () => true,
): Auditor {
  const byPage = new Map<string, ImportedFinding[]>();
  for (const finding of findings) if (!byPage.get(finding.path)?.push(finding)) byPage.set(finding.path, [finding]);
  const find = async (page: Page): Promise<Finding[]> =>
    (await findAgain(page, byPage.get(page.path) ?? [])).filter(counts);

  return {
    usesModel: fixer?.usesModel ?? false,
    async judge(page) {
      const left = await find(page);
      const isOnlyListed = isBareList(byPage.get(page.path) ?? []);
      if (fixer !== null && isOnlyListed && left.length > 0) return fixer.judge(page);
      return { kind: left.length > 0 ? "needs_action" : "clean", summary: summarise(left), findings: left };
    },
    async fix(request) {
      const own = await repair(request.page, find);
      if (fixer === null) return own;
      const left = await find(own.kind === "edited" ? parsePage(request.page.path, own.text) : request.page);
      return left.length === 0 ? own : finish(request, own, left, fixer);
    },
  };
}
