import { InputError } from "../core/errors.ts";
import { proxiedFetch } from "./proxy.ts";
import { RequestFailed, requestedWait, unanswered } from "./request-failed.ts";

export const USER_AGENT = "Mozilla/5.0 (compatible; ContentHawk)";

/** Sends a request once, and gives the whole body of a success. Anything else throws `RequestFailed`. */
export async function fetchText(url: string | URL | Request, init: RequestInit): Promise<string> {
  let response: Response;
  let body: string;
  try {
    response = await proxiedFetch(url, init);
    body = await response.text();
  } catch (error) {
    throw error instanceof InputError ? error : unanswered(error);
  }
  if (!response.ok) throw new RequestFailed(response.status, body, requestedWait(response.headers, body));
  return body;
}
