import type { Label } from "../forge/forge.ts";

const DESCRIPTION = "ContentHawk campaign";

export function campaignLabel(name: string): Label {
  return { name, description: DESCRIPTION };
}

export function isCampaignLabel({ description }: Label): boolean {
  return description.startsWith(DESCRIPTION);
}
