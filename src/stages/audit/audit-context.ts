import { campaignLabel } from "../../campaign/label.ts";
import { findingsPathOf } from "../../campaign/names.ts";
import { declinedBefore } from "../../campaign/standing/declined.ts";
import type { Campaign, Repository } from "../../campaign/state.ts";
import type { Template } from "../../campaign/text/template.ts";
import type { Auditor, Finding } from "../../checks/finding.ts";
import { InputError, NotText, UnreadablePage } from "../../core/errors.ts";
import { decodeText } from "../../core/files.ts";
import { lazy } from "../../core/lazy.ts";
import { dayOf } from "../../core/text.ts";
import { openSite } from "../../site/open-site.ts";
import { parsePage } from "../../site/parse-page.ts";
import type { Site } from "../../site/site.ts";
import type { StageContext } from "../context.ts";
import { fetchHistoryFor } from "../history.ts";
import { auditorFor } from "./auditor.ts";
import { type Locator, locatorFor } from "./locate.ts";

/** What the judge and the fixer work with. */
export interface AuditContext extends Locator {
  readonly site: Site;
  readonly auditor: Auditor;
  template(path: string | null): Template | null;
}

/** The default branch as it is committed, whatever the checkout holds. */
export async function siteAt(context: StageContext, { base, config }: Repository): Promise<Site> {
  const files = await context.forge.code.files(base.commit);
  return openSite(files, { config, history: context.history(base.commit), log: context.log });
}

/** `rows` are the pages that may be asked about. */
export async function openAuditContext(
  context: StageContext,
  campaign: Campaign,
  rows: readonly { readonly path: string }[],
): Promise<AuditContext> {
  const { task } = campaign.working;
  const { codeSince } = campaign.fields;
  const check = task.kind === "check" ? task.check.kind : undefined;
  fetchHistoryFor(context, campaign.repository.base.commit, { check, codeSince });
  const site = await siteAt(context, campaign.repository);
  const auditor = await auditorFor(task, {
    ...context,
    site,
    codeSince,
    commit: campaign.repository.base.commit,
    pages: rows.map(({ path }) => path).filter(site.has),
    today: dayOf(context.now()),
    intent: campaign.fields.intent ?? "",
    issuePreferences: campaign.fields.issuePreferences ?? "",
    isDeclined: await declinedBefore(context.forge.tracker, campaign.label, site),
    imported: task.kind === "imported" ? await importedFindings(context, campaign) : [],
  });
  return {
    site,
    auditor: afterWriteCheck(auditor, context, campaign),
    ...locatorFor(context.forge.code, campaign, site),
    template: (path) => (path ? readTemplate(context, site, path) : null),
  };
}

/** A token that cannot write must be found out before a model is paid. Creating the label again is a harmless way. */
function afterWriteCheck(auditor: Auditor, { forge }: StageContext, { label }: Campaign): Auditor {
  const mayRecord = lazy(() => forge.tracker.createLabel(campaignLabel(label)).then(forge.code.assertCanCommit));
  const mayPropose = lazy(() => mayRecord().then(forge.tracker.assertCanPropose));
  return {
    ...auditor,
    ...(auditor.traits.costly && { judge: (page) => mayRecord().then(() => auditor.judge(page)) }),
    ...(auditor.traits.fixesByModel && { fix: (request) => mayPropose().then(() => auditor.fix(request)) }),
  };
}

async function importedFindings({ forge }: StageContext, campaign: Campaign): Promise<Finding[]> {
  const path = findingsPathOf(campaign.path);
  const bytes = await forge.code.readFile(campaign.repository.base.commit, path);
  try {
    const findings: unknown = JSON.parse(decodeText(bytes ?? Buffer.alloc(0), path));
    if (Array.isArray(findings)) return findings as Finding[];
  } catch {
    // A missing file, broken JSON and the wrong JSON have one remedy.
  }
  throw new InputError(`${path}, which holds the campaign's findings, is missing or damaged. Restore it from git.`);
}

function readTemplate({ log }: StageContext, site: Site, path: string): Template | null {
  try {
    const { text, bodyStart, frontMatter } = parsePage(
      path,
      decodeText(site.files.read(path), path).replaceAll("\r\n", "\n"),
    );
    const labels = [frontMatter?.data.labels ?? []].flat().flatMap((names) => String(names).split(","));
    return { text: text.slice(bodyStart), labels: labels.map((name) => name.trim()).filter(Boolean) };
  } catch (error) {
    if (!(error instanceof UnreadablePage || error instanceof NotText)) throw error;
    log.warn(`The template ${error.message.replace(/\.$/, "")}. Going on without it.`);
    return null;
  }
}
