import { Octokit } from "@octokit/rest";
import { InputError } from "../../base/errors.ts";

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
    baseUrl: baseUrlOf(apiUrl?.trim() || "https://api.github.com"),
    userAgent: "contenthawk",
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  });
}

export function baseUrlOf(apiUrl: string): string {
  const url = URL.canParse(apiUrl) ? new URL(apiUrl) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new InputError("GITHUB_API_URL must be a plain web address, such as https://github.example.com/api/v3.");
  }
  return url.origin + url.pathname.replace(/\/+$/, "");
}
