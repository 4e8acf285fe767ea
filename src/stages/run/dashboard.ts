import { markedBody } from "../../campaign/marker.ts";
import { DASHBOARD_LABEL } from "../../campaign/names.ts";
import type { State } from "../../campaign/state.ts";
import { DASHBOARD_TITLE, dashboardText } from "../../campaign/text/dashboard.ts";
import { ours } from "../../campaign/trust.ts";
import type { StageContext } from "../context.ts";

/** Keeps the repository's one dashboard issue true. A checkout has `status` instead. */
export async function refreshDashboard({ forge: { kind, tracker } }: StageContext, state: State): Promise<void> {
  if (kind === "local" || !state.config.dashboard || state.snapshotPaths.length + state.branches.size === 0) return;
  const found = (await ours(tracker, await tracker.items(DASHBOARD_LABEL))).filter(
    ({ marker }) => marker.kind === "dashboard",
  );
  const [dashboard, ...copies] = found.filter((issue) => issue.state === "open");
  const body = markedBody({ kind: "dashboard" }, dashboardText(state));

  for (const { number } of copies) await tracker.update(number, { close: "duplicate" });
  if (dashboard && dashboard.body !== body) await tracker.update(dashboard.number, { body });
  if (found.length === 0 && state.campaigns.some(({ foreign }) => !foreign)) {
    await tracker.createIssue({ title: DASHBOARD_TITLE, body, labels: [DASHBOARD_LABEL] });
  }
}
