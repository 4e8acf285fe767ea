// Sets ContentHawk's findings beside a real build's verdicts.
import { applyEdits } from "../../src/site/edits.ts";
import { auditorOf } from "../support/checks.ts";
import { siteOf } from "../support/site.ts";
import { filesWithLinks, probesOf, type SmallSite } from "./sites/site.ts";

/** By page and link: whether the built site answers it, and the repair of it that was built and seen to work. */
export type Verdicts = Record<string, "sound" | "broken" | `broken, repaired as ${string}`>;

export const keyOf = ({ page, link }) => `${page}: ${link}`;

/** The links that ContentHawk reports, each with its repair if it has one, and the files once all are repaired. */
export async function findingsOf(small: SmallSite) {
  const files = filesWithLinks(small);
  const site = siteOf(files);
  const auditor = await auditorOf("Fix broken links", site);
  const reported = new Map<string, string | undefined>();
  const repaired = { ...files };
  for (const path of Object.keys(small.links)) {
    const { findings } = await auditor.judge(site.page(path));
    repaired[path] = applyEdits(
      files[path],
      findings.flatMap(({ edits = [] }) => edits),
    );
    for (const { line, edits, suggestion } of findings) {
      const probe = probesOf(small).find((each) => each.page === path && each.line === line);
      reported.set(keyOf(probe), edits && /`(.*)`/.exec(suggestion)[1]);
    }
  }
  return { reported, repaired };
}

export function compare(verdicts: Verdicts, reported: Map<string, string | undefined>) {
  const broken = Object.keys(verdicts).filter((key) => verdicts[key] !== "sound");
  const repairs = [...reported].filter(([, repair]) => repair !== undefined);
  return {
    broken,
    repairs,
    missed: broken.filter((key) => !reported.has(key)),
    falseAlarms: [...reported.keys()].filter((key) => !broken.includes(key)),
    unprovenRepairs: repairs.filter(([key, repair]) => verdicts[key] !== `broken, repaired as ${repair}`),
  };
}
