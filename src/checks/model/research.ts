import { PageError, PassingError } from "../../core/errors.ts";
import { oneLine } from "../../core/text.ts";
import { BudgetSpent } from "../../model/errors.ts";
import type { Model, Question } from "../../model/model.ts";
import type { Search, SearchResult } from "../../model/search/search.ts";
import { asData, paragraphs } from "./prompts.ts";

const ROUNDS = 2;
const QUERIES_PER_ROUND = 3;

const MAY_SEARCH = `If a fact from the web would change your answer, put up to ${QUERIES_PER_ROUND} short queries in \
"searches", and you will be asked again with the results. Otherwise leave it empty.`;
const MAY_NOT_SEARCH = `There is no web search. Leave "searches" empty.`;
const LAST_ROUND = `There will be no more searches. Answer with what you have.`;

/** The model asks and code searches, a bounded number of times. `sources` are the addresses that the model was shown. */
export async function askWithSearch<Answer extends { readonly searches: readonly string[] }>(
  model: Model,
  search: Search | null,
  question: Question<Answer>,
): Promise<{ answer: Answer; sources: ReadonlySet<string> }> {
  const instructions = paragraphs(question.instructions, search ? MAY_SEARCH : MAY_NOT_SEARCH);
  const found = new Map<string, readonly SearchResult[]>();
  for (let round = 0; ; round++) {
    const isLast = round === ROUNDS;
    const wanted = (answer: Answer): string[] => (search && !isLast ? newQueries(answer.searches, found) : []);
    const answer = await model.ask({
      ...question,
      instructions,
      prompt: paragraphs(question.prompt, ...[...found].map(resultsText), isLast ? LAST_ROUND : ""),
      // An answer that only asks for searches need not stand by itself.
      verify: (draft) => (wanted(draft).length > 0 ? undefined : question.verify?.(draft)),
      critique: async (draft) => (wanted(draft).length === 0 && (await question.critique?.(draft))) || null,
    });
    const queries = wanted(answer);
    if (!search || queries.length === 0) {
      return { answer, sources: new Set([...found.values()].flat().map(({ url }) => url)) };
    }
    for (const query of queries) found.set(query, await search.find(query, question.page));
  }
}

/** Whether a question that only saves cost may be left unanswered after this error. */
export function mayGoOnWithout(error: unknown): error is Error {
  return error instanceof PageError || error instanceof PassingError || error instanceof BudgetSpent;
}

function newQueries(searches: readonly string[], found: ReadonlyMap<string, unknown>): string[] {
  return [...new Set(searches.map(oneLine))].filter((query) => query && !found.has(query)).slice(0, QUERIES_PER_ROUND);
}

function resultsText([query, results]: [string, readonly SearchResult[]]): string {
  const entries = results.map(({ title, url, content }) => `${title}\n${url}\n${content}`);
  return asData("search", paragraphs(`Query: ${query}`, paragraphs(...entries) || "It found nothing."));
}
