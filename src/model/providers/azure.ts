import { createAzure } from "@ai-sdk/azure";
import { checkedFetch } from "../../http/json-api.ts";
import type { ModelSettings } from "../settings.ts";
import { requireKey, requireUrl, type Send } from "./provider.ts";
import { sendThrough } from "./sdk.ts";

/** A stable version of the dated API that takes a JSON Schema. */
const DATED_API_VERSION = "2024-10-21";

/** A resource's address is asked through the v1 API. A deployment's, as the portal shows it, belongs to the dated API. */
export function connectAzure(settings: ModelSettings): Send {
  const url = requireUrl(settings);
  const service = { apiKey: requireKey(settings), fetch: checkedFetch };
  const [, baseURL, deployment] = /^(.+)\/deployments\/([^/]+)/.exec(url) ?? [];
  if (!deployment) {
    const v1 = url.replace(/\/openai(?:\/v1)?(?:\/responses)?$/, "/openai/v1");
    return sendThrough(createAzure({ ...service, baseURL: v1 }).chat(settings.id));
  }
  const apiVersion = settings.apiVersion ?? DATED_API_VERSION;
  return sendThrough(createAzure({ ...service, baseURL, apiVersion, useDeploymentBasedUrls: true }).chat(deployment));
}
