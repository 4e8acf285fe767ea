import { type ContentHawkError, PageError, PassingError, SystemicError } from "../core/errors.ts";
import { parseJson } from "../core/json.ts";
import { clip, count, oneLine } from "../core/text.ts";
import { complaintIn } from "../http/json-api.ts";
import type { RequestFailed } from "../http/request-failed.ts";
import { asksTooLongAWait, isTransient } from "../http/retry.ts";
import { TooLong } from "./errors.ts";
import type { ModelSettings } from "./settings.ts";

export type Cause = "quota" | "key" | "model" | "address" | "too-long" | "refused" | "outage" | "rejected";

const QUOTA =
  /insufficient[_ ](quota|credits?|balance)|spend(ing)?[_ ]limit|credit balance|billing[_ ]hard[_ ]limit|usage limits?\b|quota[_ ]exceeded|exceeded your (current|monthly) quota/i;
const KEY =
  /API_KEY_INVALID|(invalid|incorrect)[_ ](x-)?api[_ -]key|api key (not valid|expired)|no authentication information|authentication failed|not logged in|access denied by policy/i;
const MODEL =
  /model_not_found|model_decommissioned|DeploymentNotFound|\bmodel\b.{0,80}\b(not found|does not exist|is not available|no longer (available|supported)|has been (retired|deprecated|decommissioned))|not a valid model/i;
const TOO_LONG =
  /context[_ ](length|size|window)|prompt is too long|request[_ ]too[_ ]large|exceeds the maximum number of tokens/i;
const REFUSED = /content[_ ](filter|policy|management)|invalid_prompt/i;

/** The message matters more than the status: a spent quota arrives as 400, 403 or 429, and a full context even as 500. */
export function causeOf(failure: RequestFailed): Cause {
  const { status } = failure;
  if (status === "unanswered") return "outage";
  const message = withoutEcho(failure.message);
  // Google words its limit for a minute as others word a spent quota.
  if (message.includes("RESOURCE_EXHAUSTED"))
    return /PerDay|limit: 0\b|spend|credits/.test(message) ? "quota" : "outage";
  if (status === 402 || QUOTA.test(message)) return "quota";
  if (status === 413 || TOO_LONG.test(message)) return "too-long";
  if (status !== "exited" && (isTransient(failure) || status === 409)) return "outage";
  if (REFUSED.test(message)) return "refused";
  if (status === 410 || MODEL.test(message)) return "model";
  if (status === 401 || status === 403 || KEY.test(message)) return "key";
  if (status === 404) return /model/i.test(message) ? "model" : "address";
  return status !== "exited" && (status < 400 || status === 405) ? "address" : "rejected";
}

/** Some servers quote the request or the answer in an error, and a page may well be about invalid keys. */
function withoutEcho(body: string): string {
  const isEcho = (field: string): boolean => ["input", "messages", "failed_generation"].includes(field);
  return JSON.stringify(parseJson(body), (field, value) => (isEcho(field) ? undefined : value)) ?? body;
}

/** What a failure means for the run, with the remedy and the service's own words. */
export function explain(failure: RequestFailed, settings: ModelSettings): ContentHawkError {
  const { name, variables } = settings;
  const said = `(${quoteFailure(failure, settings.hideSecrets)})`;
  switch (causeOf(failure)) {
    case "quota":
      return new SystemicError(
        `The quota for ${name} is spent. Add credit or raise the limit, then run again. ${said}`,
      );
    case "key":
      return new SystemicError(`The key for ${name} was refused. ${keyRemedy(settings)} ${said}`);
    case "model":
      return new SystemicError(`The model ${name} is retired or unknown. Name another in ${variables.model}. ${said}`);
    case "address":
      return new SystemicError(`${settings.url} does not serve ${name}. Check ${variables.url}. ${said}`);
    case "too-long":
      return new TooLong(`The question is too long for the context of ${name}. ${said}`);
    case "refused":
      return new PageError(`The content filter of ${name} refused the question. ${said}`);
    case "rejected":
      return new PageError(`${name} did not take the question. ${said}`);
    case "outage":
      return new PassingError(`${name} ${outageOf(failure, settings)} ${said}`);
  }
}

/** Secrets go before the text is cut, which could leave half of one. */
export function quoteFailure({ status, message }: RequestFailed, hideSecrets: (text: string) => string): string {
  const words = clip(oneLine(hideSecrets(complaintIn(message))), 300);
  return [typeof status === "number" && `HTTP ${status}`, words].filter(Boolean).join(": ");
}

function keyRemedy({ provider, key, variables }: ModelSettings): string {
  if (provider === "command") return "Sign the program in.";
  if (provider !== "copilot") return `${key ? "Check" : "Set"} ${variables.key}.`;
  return (
    "In Actions, the job needs the permission `copilot-requests: write`, and an organisation needs its Copilot CLI " +
    "billing policy on. Elsewhere, run `copilot login` or set COPILOT_GITHUB_TOKEN."
  );
}

function outageOf(failure: RequestFailed, { url, variables }: ModelSettings): string {
  if (asksTooLongAWait(failure)) {
    return `asks for a wait of ${count(Math.ceil((failure.retryAfterMs ?? 0) / 60_000), "minute")}. Run again then.`;
  }
  if (failure.status === 429) return "is rate-limited. Run again later, or lower `concurrency` in the configuration.";
  if (failure.status !== "unanswered" || !url) return "keeps failing. Run again later.";
  return `gave no answer at ${url}. Check that it is running and that ${variables.url} is right.`;
}
