import { PassingError } from "../core/errors.ts";

/** Requests on behalf of checks. Each address is asked once in a run. */
export interface Http {
  /** Throws `PassingError` unless the reply is a success. */
  json(url: string): Promise<unknown>;
}

export interface HttpOptions {
  readonly env: NodeJS.ProcessEnv;
  readonly signal: AbortSignal;
}

export function openHttp({ signal }: HttpOptions): Http {
  const replies = new Map<string, Promise<unknown>>();
  async function request(url: string): Promise<unknown> {
    const reply = await fetch(url, { signal });
    if (!reply.ok) throw new PassingError(`${url} answered ${reply.status}.`);
    return reply.json();
  }
  return {
    json(url) {
      const reply = replies.get(url) ?? request(url);
      replies.set(url, reply);
      return reply;
    },
  };
}
