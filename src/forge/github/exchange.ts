import { messageOf } from "../../core/errors.ts";
import type { GitHubClient } from "./client.ts";

const API_VERSION = "2022-11-28";

export interface Call {
  readonly method: "GET" | "POST" | "PATCH" | "DELETE";
  /** From the API's root, or a whole address that a `Link` header gave. */
  readonly url: string;
  readonly body?: object | undefined;
}

export interface Reply {
  /** 0 if no whole reply came. */
  readonly status: number;
  /** By their names in lower case. */
  readonly headers: ReadonlyMap<string, string>;
  readonly body: unknown;
}

interface Outgoing {
  readonly method: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string;
  readonly redirect: "manual";
  readonly signal: AbortSignal;
}

interface Incoming {
  readonly status: number;
  readonly headers: Iterable<[string, string]>;
  text(): Promise<string>;
}

/** The part of `fetch` that we and Octokit use. */
export type Transport = (url: string, request: Outgoing) => Promise<Incoming>;

/**
 * Sends a call once. Octokit addresses and signs it, but is not shown the reply: Probot's plugins would resend a
 * failed POST, or sleep through a rate limit for an hour, and Octokit takes a body that was cut short for a whole one.
 */
export async function exchange(octokit: GitHubClient, call: Call, timeoutMs: number): Promise<Reply> {
  const send: Transport = octokit.request.endpoint.DEFAULTS.request?.fetch ?? globalThis.fetch;
  let reply: Reply | undefined;
  const keepReply: Transport = async (url, init) => {
    // A redirect leads to another repository: that of a transferred issue, say.
    reply = await receive(() => send(url, { ...init, redirect: "manual", signal: AbortSignal.timeout(timeoutMs) }));
    // An App's new token can be refused for a few seconds, which its authentication knows how to sit out.
    return { status: reply.status === 401 ? 401 : 204, headers: new Map(), text: async () => "" };
  };
  try {
    await octokit.request({
      method: call.method,
      url: call.url,
      headers: { accept: "application/vnd.github+json", "x-github-api-version": API_VERSION },
      ...(call.body && { data: call.body }),
      request: { fetch: keepReply, retries: 0 },
    });
  } catch (error) {
    reply ??= failedSignIn(error);
  }
  return reply ?? silence("the request was never sent");
}

async function receive(send: () => Promise<Incoming>): Promise<Reply> {
  try {
    const response = await send();
    const [status, headers] = [response.status, new Map(response.headers)];
    const text = await response.text();
    try {
      return { status, headers, body: status === 204 ? null : JSON.parse(text) };
    } catch {
      return status < 300 ? silence("the reply is not JSON; check GITHUB_API_URL") : { status, headers, body: null };
    }
  } catch (error) {
    return silence(messageOf(error instanceof Error && error.cause ? error.cause : error));
  }
}

/** An App fetches its token before the call. If that is refused, so is every call. */
function failedSignIn(error: unknown): Reply {
  const { status = 0 } = error as { status?: number };
  return { ...silence(messageOf(error)), status: [401, 403, 404].includes(status) ? 401 : 0 };
}

function silence(message: string): Reply {
  return { status: 0, headers: new Map(), body: { message } };
}

type Detail = string | { field?: string; code?: string; message?: string } | null;

/** All that GitHub said about a failure, on one line. */
export function complaintOf({ status, body }: Reply): string {
  const { message, errors } = (body ?? {}) as { message?: string; errors?: Detail | Detail[] };
  const details = [errors ?? []].flat().map(describeDetail);
  return [message ?? `HTTP ${status}`, ...details].join(": ").replace(/\s+/g, " ");
}

function describeDetail(detail: Detail): string {
  return typeof detail === "string" ? detail : [detail?.field, detail?.code, detail?.message].filter(Boolean).join(" ");
}
