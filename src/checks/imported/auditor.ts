import { groupBy } from "../../core/collections.ts";
import { lineAt } from "../../site/edits.ts";
import type { Edit, Page } from "../../site/page.ts";
import type { Auditor, Finding } from "../finding.ts";
import { withModelFallback } from "../model-fallback.ts";
import { withoutOptOuts } from "../opt-outs.ts";
import { describeReplacement, summarise } from "../problems.ts";
import { repair } from "../repair.ts";
import { isBareList } from "./list.ts";
import { type Match, relocate } from "./relocate.ts";
import type { ImportedFinding } from "./report.ts";

function editFor(text: string, { start, end, certain, finding: { replacement } }: Match): Edit | null {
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
  return {
    path: page.path,
    line,
    quote,
    problem: problem || "The page is on the campaign's list.",
    suggestion: replacement === undefined ? suggestion : describeReplacement(quote, replacement),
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
  ).map((match): Finding => {
    const { start, end, finding } = match;
    const edit = start >= editedUpTo ? editFor(page.text, match) : null;
    editedUpTo = edit?.end ?? editedUpTo;
    const place = { line: lineAt(page.text, start), quote: page.text.slice(start, end) };
    return { ...present(page, finding), ...place, ...(edit && { edits: [edit] }) };
  });
  const unquoted = imported.filter(({ quote }) => quote === "").map((finding) => present(page, finding));
  return withoutOptOuts(page, [...unquoted, ...quoted]);
}

/** Judges by another tool's findings, for as long as their quotes are in the page. */
export function importedAuditor(
  findings: readonly ImportedFinding[],
  fixer: Auditor | null,
  counts: (finding: Finding) => boolean = () => true,
): Auditor {
  const byPage = groupBy(findings, ({ path }) => path);
  const find = async (page: Page): Promise<Finding[]> =>
    (await findAgain(page, byPage.get(page.path) ?? [])).filter(counts);

  const own: Auditor = {
    traits: {},
    async judge(page) {
      const left = await find(page);
      return { kind: left.length > 0 ? "needs_action" : "clean", summary: summarise(left), findings: left };
    },
    fix: ({ page }) => repair(page, find),
  };
  if (fixer === null) return own;

  // A page that is only listed has no findings to go by, so the model judges it too.
  const isOnlyListed = async (page: Page): Promise<boolean> =>
    isBareList(byPage.get(page.path) ?? []) && (await find(page)).length > 0;
  const mixed = withModelFallback(own, fixer);
  return {
    traits: fixer.traits,
    judge: async (page) => ((await isOnlyListed(page)) ? fixer : own).judge(page),
    fix: async (request) => ((await isOnlyListed(request.page)) ? fixer : mixed).fix(request),
  };
}
