import type { State } from "../../campaign/state.ts";
import { dayOf } from "../../core/text.ts";
import type { Forge } from "../../forge/forge.ts";
import type { Git } from "../../git/git.ts";
import type { Site } from "../../site/site.ts";
import type { Health } from "../health/health.ts";
import { campaignRecord, type KnownCampaign, stageRecords } from "./campaign-records.ts";
import type { Evidence } from "./coverage.ts";

export interface Gathered {
  readonly site: Site;
  readonly git: Git | null;
  /** Null in a folder that has no commits. */
  readonly observed: { readonly forge: Forge; readonly state: State } | null;
  /** Running and done, oldest first. */
  readonly campaigns: readonly KnownCampaign[];
  /** Those whose catalog PR is still open. */
  readonly proposed: readonly KnownCampaign[];
  /** Why each snapshot that could not be read was left out. */
  readonly broken: State["broken"];
  readonly health: Health;
}

export function evidenceOf({ site, campaigns, health }: Gathered, agents: Evidence["agents"]): Evidence {
  const stages = stageRecords(campaigns);
  return { site, campaigns: campaigns.map(campaignRecord), stages, agents, health, today: dayOf(new Date()) };
}
