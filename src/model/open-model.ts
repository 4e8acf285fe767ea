import { checkedAnswer, jsonSchemaOf } from "./answer.ts";
import { askProvider } from "./ask-provider.ts";
import type { Cache } from "./cache.ts";
import { TooLong } from "./errors.ts";
import { type Meter, tokensIn } from "./meter.ts";
import type { Model, Question } from "./model.ts";
import type { ModelSettings } from "./settings.ts";

/** What the models and the search of one run share. */
export interface Account {
  readonly cache: Cache;
  readonly meter: Meter;
  readonly signal: AbortSignal;
}

export function openModel(settings: ModelSettings, { cache, meter, signal }: Account): Model {
  return cachedModel(settings.name, cache, askProvider(settings, meter, signal));
}

/** Puts a model that is no provider, such as the user's own agent, under the same cache, checks and budget. */
export function adoptModel(model: Model, { cache, meter }: Account): Model {
  return cachedModel(model.name, cache, async (question) => {
    const inputTokens = tokensIn(question.instructions + question.prompt);
    const reservation = await meter.reserve(inputTokens);
    try {
      const answer = await model.ask(question);
      reservation.settle({ inputTokens, outputTokens: tokensIn(JSON.stringify(answer) ?? "") });
      return answer;
    } catch (error) {
      // A question that is too long for it is never put.
      reservation.settle(error instanceof TooLong ? null : { inputTokens: 0, outputTokens: 0 });
      throw error;
    }
  });
}

function cachedModel(name: string, cache: Cache, ask: <Answer>(question: Question<Answer>) => Promise<unknown>): Model {
  return {
    name,
    ask: async (question) =>
      cache({
        identity: [name, JSON.stringify(jsonSchemaOf(question.schema)), question.instructions, question.prompt],
        page: question.page,
        revive: (stored) => checkedAnswer(question, stored),
        buy: async () => checkedAnswer(question, await ask(dated(question))),
      }),
  };
}

function dated<Answer>(question: Question<Answer>): Question<Answer> {
  const { today, instructions } = question;
  return today ? { ...question, instructions: `${instructions}\n\nToday is ${today}.` } : question;
}
