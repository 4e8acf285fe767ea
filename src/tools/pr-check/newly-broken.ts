import type { CheckEnvironment, CheckSpec } from "../../checks/define.ts";
import type { Finding } from "../../checks/finding.ts";
import { groupBy } from "../../core/collections.ts";
import { silentLog } from "../../core/log.ts";
import { checkAuditorFor } from "../../stages/audit/auditor.ts";
import { tryOn } from "../../stages/audit/trial.ts";
import { type Branch, suspectsOf } from "./suspects.ts";

export interface NewlyBroken {
  /** How many pages were checked for links. */
  readonly checked: number;
  readonly findings: readonly Finding[];
}

type Context = Omit<CheckEnvironment, "pages">;

/** Only built-in checks run here, so a pull request cannot bring code of its own. */
export async function newlyBroken(branch: Branch, context: Context): Promise<NewlyBroken> {
  const pages = suspectsOf(branch, context.site);
  const links = await withoutOlder(await find({ kind: "broken-links" }, { ...context, pages }), branch, context);
  const changesCode = branch.changes.some(
    ({ path, status }) => status !== "added" && !context.site.pages.includes(path),
  );
  const references = changesCode
    ? await find({ kind: "code-references", since: branch.since }, { ...context, pages: context.site.pages })
    : [];
  return { checked: pages.length, findings: [...links, ...references] };
}

async function find(spec: CheckSpec, environment: CheckEnvironment): Promise<readonly Finding[]> {
  if (environment.pages.length === 0) return [];
  return (await tryOn(await checkAuditorFor(spec, environment), environment, false)).findings;
}

/** Leaves out the links that were broken already. Of several equal links on a page, only as many as were there before. */
async function withoutOlder(
  findings: readonly Finding[],
  { changes, before }: Branch,
  context: Context,
): Promise<Finding[]> {
  if (findings.length === 0) return [];
  const site = before();
  const formerPaths = new Map(changes.map(({ path, previousPath }) => [path, previousPath]));
  const formerPath = (path: string): string => formerPaths.get(path) ?? path;
  const pages = [...new Set(findings.map(({ path }) => formerPath(path)))].filter(site.has);
  const older = await find({ kind: "broken-links", reportOnly: true }, { ...context, site, pages, log: silentLog });
  const unmatched = groupBy(older, ({ path, quote }) => `${path}\0${quote}`);
  return findings.filter(({ path, quote }) => !unmatched.get(`${formerPath(path)}\0${quote}`)?.pop());
}
