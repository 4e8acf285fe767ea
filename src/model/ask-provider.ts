import { type ContentHawkError, PassingError, SystemicError } from "../core/errors.ts";
import { RequestFailed } from "../http/request-failed.ts";
import { asksTooLongAWait, createRetrier } from "../http/retry.ts";
import { jsonIn, jsonSchemaOf } from "./answer.ts";
import { causeOf, explain } from "./diagnose.ts";
import { type Meter, type Tokens, tokensIn } from "./meter.ts";
import type { Question } from "./model.ts";
import { connect } from "./providers/connect.ts";
import type { ModelReply, ModelRequest, Send } from "./providers/provider.ts";
import type { ModelSettings } from "./settings.ts";

/** So many questions failing in a row are no fault of their pages, and the rest would fail too. */
const FAILURES_IN_A_ROW = 16;

/** Asks a provider, with retries, within the budget. Once it is clear that no call can succeed, it sends none. */
export function askProvider(
  settings: ModelSettings,
  meter: Meter,
  signal: AbortSignal,
): <Answer>(question: Question<Answer>) => Promise<unknown> {
  const retry = createRetrier(signal, { isWorthRetrying: (failure) => causeOf(failure) === "outage" });
  let connection: Promise<Send> | undefined;
  let halt: ContentHawkError | undefined;
  let failures = 0;

  async function sendOnce(send: Send, request: ModelRequest, timeout: AbortSignal): Promise<ModelReply> {
    if (halt) throw halt;
    const estimate = tokensIn(request.instructions + request.prompt + JSON.stringify(request.schema));
    const reservation = await meter.reserve(estimate);
    let used: Tokens | null = null;
    try {
      if (halt) throw halt;
      used = { inputTokens: 0, outputTokens: 0 };
      const reply = await send(request, timeout);
      used = { inputTokens: reply.inputTokens || estimate, outputTokens: reply.outputTokens || tokensIn(reply.text) };
      return reply;
    } catch (error) {
      // Before the reservation is settled, which wakes the calls that wait for it.
      if (error instanceof SystemicError) halt ??= error;
      if (error instanceof RequestFailed) haltIfHopeless(error);
      throw error;
    } finally {
      reservation.settle(used);
    }
  }

  function haltIfHopeless(failure: RequestFailed): void {
    const error = explain(failure, settings);
    if (error instanceof SystemicError || (error instanceof PassingError && asksTooLongAWait(failure))) halt ??= error;
  }

  function giveUp(failure: RequestFailed): ContentHawkError {
    const error = explain(failure, settings);
    const cause = causeOf(failure);
    if ((cause === "outage" || cause === "rejected") && ++failures >= FAILURES_IN_A_ROW) {
      const message = `${failures} model calls in a row failed, so no more are sent. ${error.message}`;
      halt ??= cause === "outage" ? new PassingError(message) : new SystemicError(message);
    }
    return error;
  }

  return async ({ kind, instructions, prompt, schema }) => {
    connection ??= connect(settings);
    const send = await connection;
    const request = { kind, instructions, prompt, schema: jsonSchemaOf(schema) };
    const reply = await retry((timeout) => sendOnce(send, request, timeout)).catch((error: unknown) => {
      throw error instanceof RequestFailed ? giveUp(error) : error;
    });
    failures = 0;
    return jsonIn(reply);
  };
}
