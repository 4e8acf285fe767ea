import { InputError } from "../core/errors.ts";
import { dayOf } from "../core/text.ts";
import { openHttp } from "../http/http.ts";
import type { Site } from "../site/site.ts";
import { checkHealth, type Health } from "../tools/health/health.ts";
import type { Environment } from "./environment.ts";
import { openWorkingSite } from "./working-site.ts";

export function siteHealth(site: Site, environment: Environment): Promise<Health> {
  return checkHealth({ ...environment, site, http: openHttp(environment), today: dayOf(new Date()) });
}

/** The health of the folder as it is on disk. */
export async function folderHealth(environment: Environment): Promise<Health> {
  const site = await openWorkingSite(environment);
  if (site.pages.length === 0)
    throw new InputError(`There is no Markdown page in ${environment.directory}. Name the site's folder with -C.`);
  return siteHealth(site, environment);
}
