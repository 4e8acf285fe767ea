import { assertValidLabel } from "../campaign/names.ts";
import { dayOf } from "../core/text.ts";
import { findGit } from "../git/git.ts";
import { openHttp } from "../http/http.ts";
import type { Usage } from "../model/model.ts";
import { openModels } from "../model/models.ts";
import type { Site } from "../site/site.ts";
import { type Preview, preview } from "../stages/preview.ts";
import { answersOnDisk } from "./answers-on-disk.ts";
import { type Environment, type ModelChoice, modelChoice } from "./environment.ts";
import type { CampaignRequest } from "./library/types.ts";
import { campaignInput } from "./request.ts";
import { openWorkingSite } from "./working-site.ts";

export interface PreviewRequest extends CampaignRequest, ModelChoice {
  readonly limit?: number;
  /** It checks a pull request: every page is judged, and a scope of changed pages may have none. */
  readonly asGate?: boolean;
}

export interface FolderPreview extends Preview {
  readonly site: Site;
  /** From the repository's top to the site's folder. */
  readonly prefix: string;
  readonly usage: Usage;
}

/** Previews a campaign on the folder as it is on disk. */
export async function previewFolder(request: PreviewRequest, environment: Environment): Promise<FolderPreview> {
  const { findings: readFindings, label, ...inputs } = await campaignInput(request, environment);
  if (label) assertValidLabel(label);
  const git = findGit(environment.directory);
  const models = openModels({ ...environment, ...modelChoice(request), store: answersOnDisk(git, environment.env) });
  const site = await openWorkingSite(environment, git);
  const { asGate, limit = asGate ? Number.POSITIVE_INFINITY : undefined } = request;
  const context = { ...environment, site, models, asGate, http: openHttp(environment), today: dayOf(new Date()) };
  const result = await preview(inputs, { ...context, imported: readFindings?.(site) }, limit);
  return { ...result, site, prefix: git?.prefix ?? "", usage: models.usage() };
}
