// Calls to services that take a key and answer in JSON: models and search.
import { parseJson } from "../core/json.ts";
import { RequestFailed } from "./request-failed.ts";
import { fetchText } from "./send.ts";

/** A `fetch` that gives only whole, successful JSON replies, so that every service fails in the same way. */
export async function checkedFetch(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  // A redirect would carry headers such as x-api-key to wherever it points.
  const body = await fetchText(url, { ...init, redirect: "manual" });
  // Many servers show their home page for any path. Other text may be a reply that was cut short.
  if (/^\s*<(?:!doctype )?html/i.test(body)) throw new RequestFailed(200, "the reply is a web page");
  const json = parseJson(body);
  if (json === undefined) throw new RequestFailed("unanswered", `the reply is not JSON: ${body}`);
  // Gateways report an upstream failure inside a 200.
  const { error } = Object(json);
  if (error) throw new RequestFailed(Number.isInteger(error.code) ? error.code : 502, body);
  return new Response(body, { headers: { "content-type": "application/json" } });
}

export async function postJson(url: string, key: string | null, body: object, signal: AbortSignal): Promise<unknown> {
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  return (await checkedFetch(url, { method: "POST", headers, body: JSON.stringify(body), signal })).json();
}

/** The sentence in an error's body, wherever this service keeps it. */
export function complaintIn(body: string): string {
  let value = parseJson(body) ?? body;
  while (typeof value === "object" && value !== null) {
    const fields = value as Record<string, unknown>;
    value = fields.error ?? fields.message ?? fields.detail ?? fields[0] ?? body;
  }
  return String(value);
}
