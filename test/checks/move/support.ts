import { makeFix } from "../../../src/checks/make-fix.ts";
import { checkFor, recogniseCheck } from "../../../src/checks/registry.ts";
import { auditorOf } from "../../support/checks.ts";
import { siteOf } from "../../support/site.ts";

/** The whole site after a move or a retirement, and the PR's notes. */
export async function relocated(before, intent) {
  const site = siteOf(before);
  const spec = recogniseCheck(intent);
  const pages = await checkFor(spec.kind, site.files).pages(spec, site);
  const request = { page: site.page(pages[0]), report: "", comments: [] };
  const fix = await makeFix(await auditorOf(spec, site, { pages }), request, { site, today: "2026-06-15" });
  if (fix.kind !== "edited") throw new Error(fix.reason);
  const files = { ...before };
  for (const { from } of fix.files) delete files[from];
  for (const { path, content } of fix.files) if (content !== null) files[path] = content.toString();
  return { files, notes: fix.notes };
}

/** The files that differ: their new text, or null if they are gone. */
export function changesBetween(before, after) {
  const paths = Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path]);
  return Object.fromEntries(paths.map((path) => [path, after[path] ?? null]));
}
