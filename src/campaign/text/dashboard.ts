import { escapeCode, escapeText } from "../../core/escape.ts";
import { clip } from "../../core/text.ts";
import { DONE_FOLDER, labelInPath } from "../names.ts";
import { next, type Step } from "../next.ts";
import type { Campaign, State } from "../state.ts";
import { blocks, bullets, section, within } from "./markdown.ts";
import { describeStep, intentLine, standingLines } from "./summary.ts";

export const DASHBOARD_TITLE = "🦅 ContentHawk - Dashboard";

const HELP =
  "With write access, comment `/contenthawk pause`, `resume` or `cancel` here, followed by a campaign's label, " +
  "or `/contenthawk retry` or `skip` on one of its issues. Close this issue to stop its updates.";

/** It holds no time of day, so that it changes only when a campaign does. */
export function dashboardText(state: State): string {
  const campaigns = next(state).map((step) =>
    describeCampaign(
      step,
      state.campaigns.find(({ label }) => label === step.label),
    ),
  );
  const finished = state.snapshotPaths.filter((path) => path.startsWith(DONE_FOLDER)).toReversed();
  return blocks(
    within(45_000, campaigns, "\n\n") || "No campaign is running.",
    section(
      "Snapshots that cannot be read",
      bullets(
        state.broken.map(({ problem }) => escapeText(clip(problem, 600))),
        6_000,
      ),
    ),
    section(
      "Finished",
      bullets(
        finished.map((path) => escapeCode(labelInPath(path) ?? path)),
        2_000,
      ),
    ),
    "---",
    HELP,
  );
}

function describeCampaign(step: Step, campaign: Campaign | undefined): string {
  const standing = [campaign && standingLines(campaign), bullets(describeStep(step), 5_000)].filter(Boolean).join("\n");
  return section(
    `${escapeCode(step.label)}${campaign?.ledger.paused ? " (paused)" : ""}`,
    blocks(campaign && intentLine(campaign), standing),
  );
}
