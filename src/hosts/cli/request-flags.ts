import type { CampaignRequest } from "../../api/library/types.ts";
import { readOptions } from "../../api/request.ts";

export type RequestFlags = Omit<CampaignRequest, "options"> & { readonly option?: readonly string[] };

export function requestOf<Flags extends RequestFlags>(flags: Flags): Flags & CampaignRequest {
  return { ...flags, options: readOptions(flags.option) };
}
