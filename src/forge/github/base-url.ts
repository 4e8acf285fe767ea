import { InputError } from "../../core/errors.ts";

/** From `GITHUB_API_URL`, as people set it: blank, or with a slash at its end. */
export function baseUrlOf(apiUrl: string | undefined): string {
  const address = apiUrl?.trim() || "https://api.github.com";
  const url = URL.canParse(address) ? new URL(address) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new InputError("GITHUB_API_URL must be a plain web address, such as https://github.example.com/api/v3.");
  }
  return url.origin + url.pathname.replace(/\/+$/, "");
}
