import type { State } from "../../campaign/state.ts";
import { dayOf } from "../../core/text.ts";
import type { Forge } from "../../forge/forge.ts";
import type { Git } from "../../git/git.ts";
import type { Site } from "../../site/site.ts";
import { campaignRecord, type KnownCampaign, stageRecords } from "./campaign-records.ts";
import type { Evidence } from "./coverage.ts";

export interface Gathered {
  readonly site: Site;
  readonly git: Git | null;
  /** Null in a folder that has no commits. */
  readonly observed: { readonly forge: Forge; readonly state: State } | null;
  /** Running and done, oldest first. */
  readonly campaigns: readonly KnownCampaign[];
}

export function evidenceOf({ site, campaigns }: Gathered, agents: Evidence["agents"]): Evidence {
  const stages = stageRecords(campaigns);
  return { site, campaigns: campaigns.map(campaignRecord), stages, agents, today: dayOf(new Date()) };
}
