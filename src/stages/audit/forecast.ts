import { declinedBefore } from "../../campaign/standing/declined.ts";
import { blocks, bullets, section } from "../../campaign/text/markdown.ts";
import { describeCause, sharedCauses } from "../../checks/causes.ts";
import type { CheckEnvironment } from "../../checks/define.ts";
import { hasFix } from "../../checks/problems.ts";
import { checkFor } from "../../checks/registry.ts";
import { describeNotChecked } from "../../checks/report-of.ts";
import { escapeText } from "../../core/escape.ts";
import { clip, count, formatNumber } from "../../core/text.ts";
import type { Plan } from "../../plan/plan.ts";
import type { StageContext } from "../context.ts";
import { auditorFor } from "./auditor.ts";
import { stopOf } from "./map-pages.ts";
import { type Trial, tryOn } from "./trial.ts";

const CAUSES_SHOWN = 10;

/**
 * Runs a campaign's check before it is proposed, so that its PR can say what will be found, and a check that cannot run
 * is refused before any write. Null for a model, and for a costly check unless the result is `needed`.
 */
export async function forecast(
  context: StageContext & CheckEnvironment,
  { task, inputs }: Plan,
  { label, needed }: { label: string; needed: boolean },
): Promise<Trial | null> {
  const { site, forge } = context;
  if (task.kind !== "check" || (checkFor(task.check.kind, site.files).traits?.costly && !needed)) return null;
  const isDeclined = await declinedBefore(forge.tracker, label, site);
  const trial = await tryOn(
    await auditorFor(task, { ...context, ...inputs, imported: [], isDeclined }),
    context,
    false,
  );
  const stop = stopOf(context);
  if (stop) throw stop;
  return trial;
}

export function forecastText({ findings, cautions, notChecked }: Trial): string {
  const pages = new Set(findings.map(({ path }) => path)).size;
  const fixable = findings.filter(hasFix).length;
  const lines = [
    ...sharedCauses(findings).slice(0, CAUSES_SHOWN).map(describeCause),
    ...describeNotChecked(notChecked).slice(0, CAUSES_SHOWN),
  ];
  return section(
    "What the check finds now",
    blocks(
      `${count(findings.length, "finding")} on ${count(pages, "page")}. ContentHawk can fix ${formatNumber(fixable)} by itself.`,
      ...cautions.map((caution) => escapeText(clip(caution, 600))),
      bullets(
        lines.map((line) => escapeText(clip(line, 300))),
        6_000,
      ),
    ),
  );
}
