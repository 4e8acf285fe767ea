import { messageOf } from "../core/errors.ts";
import { RequestFailed } from "./errors.ts";

/** A `fetch` that gives only whole, successful JSON replies, so that every service fails in the same way. */
export async function checkedFetch(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  let response: Response;
  let body: string;
  try {
    // A redirect would carry headers such as x-api-key to wherever it points.
    response = await fetch(url, { ...init, redirect: "manual" });
    body = await response.text();
  } catch (error) {
    throw new RequestFailed("unanswered", networkFault(error));
  }
  if (!response.ok) throw new RequestFailed(response.status, body, requestedWait(response.headers, body));
  const json = parseJson(body);
  // Many servers show their home page for any path. Other text may be a reply that was cut short.
  if (/^\s*<(?:!doctype )?html/i.test(body)) throw new RequestFailed(response.status, "the reply is a web page");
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

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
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

function networkFault(error: unknown): string {
  const { cause } = Object(error);
  return cause?.message || cause?.code || messageOf(error);
}

function requestedWait(headers: Headers, body: string): number | null {
  const after = headers.get("retry-after") ?? "";
  const waits = [
    Number.parseFloat(headers.get("retry-after-ms") ?? ""),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
    // Google puts it in the body.
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]) * 1000,
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? null : Math.max(0, wait);
}
