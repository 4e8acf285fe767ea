import { dayOf } from "../../../base/text.ts";
import { assertValidLabel } from "../../../campaign/names.ts";
import { categoriesOf } from "../../../content/categories.ts";
import type { Site } from "../../../content/site.ts";
import { openAssistants } from "../../../findings/model/assistants.ts";
import { findGit } from "../../../git/git.ts";
import type { Usage } from "../../../model/model.ts";
import { describePlan } from "../../../plan/describe.ts";
import { type Preview, preview } from "../../../stages/preview.ts";
import { answersOnDisk } from "../../answers-on-disk.ts";
import { wholeNumber } from "../../whole-number.ts";
import type { Output, Shell } from "../command.ts";
import { type ModelFlags, modelOptions } from "../model-flags.ts";
import { openWorkingSite } from "../working-site.ts";
import { annotationOf, previewText } from "./preview-text.ts";
import { campaignInput, type SentenceFlags } from "./sentences.ts";

interface PreviewFlags extends SentenceFlags, ModelFlags {
  readonly limit?: string;
  readonly failOnFindings?: boolean;
  readonly json?: boolean;
}

export async function previewCommand(flags: PreviewFlags, shell: Shell): Promise<Output> {
  const { env, log } = shell;
  const { findings: readFindings, label, ...inputs } = await campaignInput(flags, shell);
  if (label) assertValidLabel(label);
  // A gate that judged three pages of many would pass what it never read.
  const limit = wholeNumber("--limit", flags.limit) ?? (flags.failOnFindings ? Number.POSITIVE_INFINITY : undefined);
  const git = findGit(shell.directory);
  const assistants = openAssistants({ ...shell, ...modelOptions(flags), store: answersOnDisk(git, env) });
  const site = await openWorkingSite(shell, git);

  const result = await preview(
    inputs,
    { site, assistants, log, today: dayOf(new Date()), imported: readFindings?.(site), asGate: flags.failOnFindings },
    limit,
  );
  const annotate = flags.failOnFindings && env.GITHUB_ACTIONS === "true";
  return {
    json: flags.json && jsonOf(result, site, assistants.usage()),
    text: flags.json ? "" : previewText(result, assistants.usage()),
    commands: annotate ? result.findings.map((finding) => annotationOf(finding, git?.prefix ?? "")) : [],
    failed: flags.failOnFindings && result.findings.length + result.failed > 0,
    failures:
      result.failed > 0 && result.judged === 0 ? ["No page that was tried got a verdict. The warnings say why."] : [],
  };
}

function jsonOf(
  { plan, pages, leftOut, estimate, judged, findings, patch }: Preview,
  site: Site,
  usage: Usage,
): object {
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
    findings: findings.map(({ path, line, quote, problem, suggestion, severity, sources }) => ({
      path,
      line,
      quote,
      problem,
      suggestion,
      severity,
      sources,
    })),
    patch,
    usage,
  };
}
