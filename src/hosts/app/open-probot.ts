import { Probot, ProbotOctokit } from "probot";
import { InputError, messageOf } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { proxiedFetch } from "../../http/proxy.ts";
import type { Credentials } from "./credentials.ts";

const TIMEOUT_MS = 30_000;

/** The forge paces and retries. Probot's own throttle would pace again, and its retries would send a create twice. */
const PlainOctokit = ProbotOctokit.defaults((options: object) => ({
  ...options,
  throttle: { enabled: false },
  retry: { enabled: false },
}));

/** Tokens and sweeps' lists are fetched outside the forge, where nothing else would end a silent connection. */
const fetchInTime: typeof fetch = (url, init) =>
  proxiedFetch(url, { ...init, signal: init?.signal ?? AbortSignal.timeout(TIMEOUT_MS) });

export function openProbot(credentials: Credentials, apiUrl: string): Promise<Probot> {
  // Its own log prints the whole payload of each delivery that it refuses.
  const quiet = { logLevel: "fatal" } as const;
  const client = { baseUrl: apiUrl, Octokit: PlainOctokit, request: { fetch: fetchInTime } };
  return new Probot({ ...credentials, ...client, ...quiet }).ready();
}

/** The App's own login, or null if GitHub is not answering. Credentials that it refuses would never work. */
export async function ownLogin(probot: Probot, log: Log): Promise<string | null> {
  try {
    const { data } = await (await probot.auth()).request("GET /app");
    return `${data?.slug}[bot]`;
  } catch (error) {
    if ([401, 404].includes((error as { status?: number }).status ?? 0)) {
      throw new InputError(
        `GitHub does not accept APP_ID with PRIVATE_KEY (${messageOf(error)}). ` +
          "Check both on the App's settings page, and GITHUB_API_URL if it is set.",
      );
    }
    log.warn(`GitHub is not answering (${messageOf(error)}). The App carries on.`);
    return null;
  }
}
