import { unique } from "../core/collections.ts";
import { count, someOf } from "../core/text.ts";
import { applyEdits } from "../site/edits.ts";
import type { Edit, Page } from "../site/page.ts";
import { parsePage } from "../site/parse-page.ts";
import { syntaxBroken } from "../site/syntax.ts";
import type { Finding, Fix } from "./finding.ts";
import { hasFix } from "./problems.ts";

/** Applies the edits of a page's findings, and believes them only after parsing and checking the result. */
export async function repair(page: Page, find: (page: Page) => Promise<Finding[]>): Promise<Fix> {
  const findings = await find(page);
  if (findings.length === 0) return needsHuman("The check finds nothing left to fix in this page.");
  const repairable = findings.filter(hasFix);
  if (repairable.length === 0) return needsHuman(`No safe edit is known. ${listed(findings)}`);

  const edits = repairable.flatMap((finding): readonly Edit[] => finding.edits ?? []);
  const edited = parsePage(page.path, applyEdits(page.text, edits));
  const fault = await syntaxBroken(page, edited);
  if (fault !== null) return needsHuman(`After the edit, the page would no longer parse: ${fault}`);

  const changes = repairable.flatMap((finding) => finding.changes ?? []);
  // The check sees the site as it was, so it cannot confirm a fix that changes other files.
  const left = changes.length > 0 ? findings.filter((finding) => !hasFix(finding)) : await find(edited);
  const unmended = left.filter(hasFix);
  if (unmended.length > 0) return needsHuman(`The edit would not settle the matter. ${listed(unmended)}`);
  return {
    kind: "edited",
    text: edited.text,
    changes,
    notes: unique(repairable.flatMap(({ notes = [] }) => notes)),
    explanation: explain(repairable, left),
    complete: left.length === 0,
  };
}

function needsHuman(reason: string): Fix {
  return { kind: "needs_human", reason };
}

function listed(findings: readonly Finding[]): string {
  const shown = findings.slice(0, 3).map(({ line, problem }) => `Line ${line}: ${problem}`);
  const more = findings.length - shown.length;
  return [...shown, ...(more > 0 ? [`And ${count(more, "more finding")}.`] : [])].join(" ");
}

function explain(repaired: readonly Finding[], left: readonly Finding[]): string {
  const changes = unique(repaired.map(({ suggestion }) => suggestion.replace(/\.$/, "")));
  const done = `${someOf(changes, 3)}.`;
  return left.length === 0 ? done : `${done} Left for a person: ${listed(left)}`;
}
