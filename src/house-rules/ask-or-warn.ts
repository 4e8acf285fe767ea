import { Interrupted, PageError, PassingError } from "../core/errors.ts";
import type { Log } from "../core/log.ts";
import type { Model, Question } from "../model/model.ts";

/** For work that can go on without the answer. A bad key or quota still stops the run. */
export async function askOrWarn<Answer>(
  model: Model,
  question: Question<Answer>,
  log: Log,
  consequence: string,
): Promise<Answer | null> {
  try {
    return await model.ask(question);
  } catch (error) {
    if (!(error instanceof PageError || error instanceof PassingError || error instanceof Interrupted)) throw error;
    log.warn(`${consequence}, as it gave no answer: ${error.message}`);
    return null;
  }
}
