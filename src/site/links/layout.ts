import { memoize } from "../../core/lazy.ts";
import type { Project } from "../generators/define.ts";
import { findProjects, type Projects } from "../generators/projects.ts";
import type { Site } from "../site.ts";
import { type Editions, findEditions } from "./editions.ts";
import { type FileIndex, indexFiles } from "./file-index.ts";
import { type RedirectTable, redirectTable } from "./redirects/table.ts";
import { type Routes, routeTable } from "./routes.ts";

/** All that follows from a site's paths, configuration and front matter. An edit to a page's body leaves it true. */
export interface Layout {
  readonly files: FileIndex;
  readonly projects: Projects;
  readonly editions: Editions;
  routesOf(project: Project): Routes;
  redirectsOf(project: Project): Promise<RedirectTable>;
}

export async function readLayout(site: Site): Promise<Layout> {
  const files = indexFiles(site);
  const projects = await findProjects(site, files);
  const routesOf = memoize(routeTable);
  const redirectsOf = memoize((project: Project) => redirectTable(project, routesOf(project)));
  return { files, projects, editions: findEditions(site, files, projects), routesOf, redirectsOf };
}
