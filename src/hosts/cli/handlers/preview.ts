import type { ModelChoice } from "../../../api/environment.ts";
import { type FolderPreview, previewFolder } from "../../../api/preview.ts";
import { sharedCauses } from "../../../checks/causes.ts";
import { withoutFix } from "../../../checks/problems.ts";
import { describePlan } from "../../../plan/describe.ts";
import { categoriesOf } from "../../../site/categories.ts";
import type { Output, Shell } from "../command.ts";
import { type RequestFlags, requestOf } from "../request-flags.ts";
import { annotationOf, previewText } from "./preview-text.ts";

interface PreviewFlags extends RequestFlags, ModelChoice {
  readonly limit?: number;
  readonly failOnFindings?: boolean;
  readonly json?: boolean;
}

export async function previewCommand(flags: PreviewFlags, shell: Shell): Promise<Output> {
  const result = await previewFolder({ ...requestOf(flags), asGate: flags.failOnFindings }, shell);
  const annotate = flags.failOnFindings && shell.env.GITHUB_ACTIONS === "true";
  return {
    json: flags.json && jsonOf(result),
    text: flags.json ? "" : previewText(result, result.usage),
    commands: annotate ? result.findings.map((finding) => annotationOf(finding, result.prefix)) : [],
    failed: flags.failOnFindings && result.findings.length + result.failed > 0,
    failures:
      result.failed > 0 && result.judged === 0 ? ["No page that was tried got a verdict. The warnings say why."] : [],
  };
}

function jsonOf(preview: FolderPreview): object {
  const { plan, site, pages, leftOut, estimate, judged, findings, notChecked, patch, usage } = preview;
  const categories = categoriesOf(site);
  return {
    plan,
    reading: describePlan(plan),
    pages: pages.map(({ path, created, lastUpdated }) => ({
      path,
      categories: categories(path),
      created,
      lastUpdated,
    })),
    leftOut,
    estimate,
    judged,
    findings: findings.map(withoutFix),
    cautions: preview.cautions,
    causes: sharedCauses(findings),
    notChecked: Array.from(notChecked, ([what, count]) => ({ what, count })),
    patch,
    notes: preview.notes,
    usage,
  };
}
