import type { Config } from "../../config/config.ts";
import { count } from "../../core/text.ts";
import type { Models } from "../../model/models.ts";

/** Holds the models to what a campaign has left of `maxCampaignModelCalls`, or to one share of that. Returns the release. */
export function holdToBudget(
  models: Models,
  { maxCampaignModelCalls: most }: Config,
  used: number,
  shares = 1,
): () => void {
  if (most === null) return () => {};
  const reason = `The campaign's budget of ${count(most, "model call")} is spent. To go on, raise maxCampaignModelCalls in the configuration.`;
  return models.limitCalls(Math.floor((most - used) / shares), reason);
}
