import { Interrupted, PageError } from "../core/errors.ts";

/** The run's calls, tokens or searches are used up. Stored answers are still served. */
export class BudgetSpent extends Interrupted {}

/** The question does not fit the model's context. A smaller part of the page may. */
export class TooLong extends PageError {}

/** One request that failed, before anyone has decided what that means. It never reaches the user as it is. */
export class RequestFailed extends Error {
  /** The HTTP status, or what happened instead of one. */
  readonly status: number | "unanswered" | "exited";
  /** The wait that the service asked for. */
  readonly retryAfterMs: number | null;

  /** `body` is all that the service said, and may hold a key. */
  constructor(status: RequestFailed["status"], body: string, retryAfterMs: number | null = null) {
    super(body);
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }
}
