import { Octokit } from "@octokit/rest";
import { InputError } from "../../core/errors.ts";
import { proxiedFetch } from "../../http/proxy.ts";
import { baseUrlOf } from "./base-url.ts";

/** An address and a way to sign requests. `@octokit/rest`'s client, `@actions/github`'s and Probot's all fit. */
export type GitHubClient = Pick<Octokit, "request">;

const ignore = (): void => {};

export function createClient({ token, apiUrl }: { token: string; apiUrl?: string | undefined }): GitHubClient {
  // Otherwise `fetch` refuses the header with a message that quotes it.
  if (!/^[\x21-\x7e]+$/.test(token.trim())) {
    throw new InputError("The GitHub token is empty, or holds a character that no token has. Copy it again.");
  }
  return new Octokit({
    auth: token.trim(),
    baseUrl: baseUrlOf(apiUrl),
    userAgent: "contenthawk",
    request: { fetch: proxiedFetch },
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  });
}
