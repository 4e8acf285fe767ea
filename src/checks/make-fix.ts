import type { Day } from "../core/text.ts";
import { type Change, type NewFile, resolveChanges, UnsafeChange } from "../site/changes.ts";
import { applyEdits } from "../site/edits.ts";
import { touchLastUpdated } from "../site/front-matter-edit.ts";
import { isPagePath } from "../site/open-site.ts";
import type { Page } from "../site/page.ts";
import { parsePage } from "../site/parse-page.ts";
import type { Site } from "../site/site.ts";
import { realignTables } from "../site/tables.ts";
import type { Auditor, Fix, FixRequest } from "./finding.ts";

/** A fix that is ready to be committed, or shown as a patch. */
export interface SiteFix {
  readonly kind: "edited";
  readonly files: readonly NewFile[];
  readonly explanation: string;
  readonly complete: boolean;
  readonly byModel: boolean;
  readonly risks: readonly string[];
}

/** The one way from a finding to changed files, so that a preview shows the very change that a campaign makes. */
export async function makeFix(
  auditor: Auditor,
  request: FixRequest,
  { site, today }: { readonly site: Site; readonly today: Day },
): Promise<SiteFix | Exclude<Fix, { kind: "edited" }>> {
  const fix = await auditor.fix(request);
  if (fix.kind !== "edited") return fix;
  const { page } = request;
  const { explanation, complete, byModel = false, changes = [], risks = [] } = fix;
  try {
    const files = resolveChanges(site, [...rewrite(page, fix.text, site, today), ...changes]);
    if (files.length === 0) return { kind: "needs_human", reason: "The fix changes nothing in the page." };
    return {
      kind: "edited",
      files: files.map((file) => withTablesAligned(site, file)),
      explanation,
      complete,
      byModel,
      risks,
    };
  } catch (error) {
    if (!(error instanceof UnsafeChange)) throw error;
    return { kind: "needs_human", reason: `The fix was not made. ${error.message}` };
  }
}

function withTablesAligned(site: Site, file: NewFile): NewFile {
  const { from, content } = file;
  if (from === null || typeof content !== "string" || !isPagePath(from, site.config)) return file;
  return { ...file, content: realignTables(site.files.read(from).toString(), content) };
}

function rewrite({ path, text: before }: Page, text: string, site: Site, today: Day): Change[] {
  if (text === before) return [];
  const dated = site.config.setLastUpdated
    ? applyEdits(text, touchLastUpdated(parsePage(path, text), site, today))
    : text;
  return [{ kind: "edit", path, edits: [{ start: 0, end: before.length, text: dated }] }];
}
