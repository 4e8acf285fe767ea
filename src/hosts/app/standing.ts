import { isUnderWay } from "../../api/dispatch/back-off.ts";
import { type AppDispatchOptions, dispatchEach, UNLISTED_FOR_MS } from "../../api/dispatch/dispatch.ts";
import { dueCampaigns } from "../../campaign/standing/due.ts";
import type { Repository } from "../../campaign/state.ts";
import { dayOf } from "../../core/text.ts";
import type { Forge } from "../../forge/forge.ts";

/** A check that finds nothing opens nothing, and so stays due. */
const PAUSE_MS = 24 * 3_600_000;

/** Starts the campaign workflow if a standing campaign is due, at most once a day. */
export async function startStandingCampaigns(
  forge: Forge,
  repository: Repository,
  options: Omit<AppDispatchOptions, "stages">,
): Promise<void> {
  const { now, log, claim } = options;
  const { due, failures } = await dueCampaigns(forge, repository, dayOf(now));
  for (const failure of failures) log.warn(failure);
  if (due.length === 0) return;
  await dispatchEach({ ...options, stages: ["detective"] }, async (stage, runs) => {
    if (runs.some((run) => isUnderWay(run, now))) return "under-way";
    if (runs.some((run) => now.getTime() - Date.parse(run.created_at) < PAUSE_MS)) return "backing-off";
    return (await claim(stage, UNLISTED_FOR_MS)) ? null : "under-way";
  });
}
