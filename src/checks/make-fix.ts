import { type Day, someOf } from "../core/text.ts";
import { type Change, type NewFile, resolveChanges, UnsafeChange } from "../site/changes.ts";
import { applyEdits } from "../site/edits.ts";
import { touchLastUpdated } from "../site/front-matter-edit.ts";
import { isPagePath } from "../site/open-site.ts";
import type { Page } from "../site/page.ts";
import { parsePage } from "../site/parse-page.ts";
import type { Site } from "../site/site.ts";
import { realignTables } from "../site/tables.ts";
import type { Auditor, FixRequest } from "./finding.ts";
import { describeLinks, keepLinks } from "./keep-links.ts";

/** A fix that is ready to be committed, or shown as a patch. */
export interface SiteFix {
  readonly kind: "edited";
  readonly files: readonly NewFile[];
  readonly explanation: string;
  readonly complete: boolean;
  readonly byModel: boolean;
  readonly risks: readonly string[];
  readonly notes: readonly string[];
  readonly trailers: readonly string[];
}

export interface NoFix {
  readonly kind: "needs_human";
  readonly reason: string;
  /** There was a fix, and it would have harmed the site. */
  readonly isUnsafe?: boolean;
}

/** The one way from a finding to changed files, so that a preview shows the very change that a campaign makes. */
export async function makeFix(
  auditor: Auditor,
  request: FixRequest,
  { site, today }: { readonly site: Site; readonly today: Day },
): Promise<SiteFix | NoFix> {
  const fix = await auditor.fix(request);
  if (fix.kind !== "edited") return fix;
  const { page } = request;
  const { explanation, complete, byModel = false, changes = [], risks = [], notes = [], trailers = [] } = fix;
  try {
    const own = resolveChanges(site, [...rewrite(page, fix.text, site, today), ...changes]);
    if (own.length === 0) return { kind: "needs_human", reason: "The fix changes nothing in the page." };
    const { files, relinked, broken } = await keepLinks(site, own);
    if (broken.length > 0) throw new UnsafeChange(`It would break ${describeLinks(broken)}.`);
    const followed = relinked.length > 0 ? ` Links follow the renamed headings, in ${someOf(relinked, 3)}.` : "";
    return {
      kind: "edited",
      files: files.map((file) => withTablesAligned(site, file)),
      explanation: explanation + followed,
      complete,
      byModel,
      risks,
      notes,
      trailers,
    };
  } catch (error) {
    if (!(error instanceof UnsafeChange)) throw error;
    return { kind: "needs_human", reason: `The fix was not made. ${error.message}`, isUnsafe: true };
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
