import type { Site } from "../site.ts";
import { type FileIndex, indexFiles } from "./file-index.ts";
import { type Project, projectFinder } from "./projects.ts";
import { type Routes, routeTable } from "./routes.ts";

/** All that resolving the links of one page needs. */
export interface LinkContext {
  readonly site: Site;
  readonly files: FileIndex;
  readonly project: Project;
  readonly routes: Routes;
  /** The page that the links are in. */
  readonly from: string;
}

export function contextFinder(site: Site): (from: string) => LinkContext {
  const files = indexFiles(site);
  const projectOf = projectFinder(site, files);
  const tables = new Map<Project, Routes>();
  return (from) => {
    const project = projectOf(from);
    const routes = tables.get(project) ?? routeTable(site, project, files);
    tables.set(project, routes);
    return { site, files, project, routes, from };
  };
}
