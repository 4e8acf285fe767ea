import { clip, oneLine } from "../../core/text.ts";
import { postJson } from "../../http/json-api.ts";
import { RequestFailed } from "../../http/request-failed.ts";
import { createRetrier } from "../../http/retry.ts";
import { quoteFailure } from "../diagnose.ts";
import type { Account } from "../open-model.ts";
import { firstSet, readUrl, secretHider } from "../settings.ts";
import { type Search, SearchFailed, type SearchResult } from "./search.ts";

const QUERY_CHARACTERS = 400;
const RESULTS = 5;
const RESULT_CHARACTERS = 1200;

const BAD_KEY = "Tavily refused the key. Check TAVILY_API_KEY.";
/** Statuses that no later search would escape. */
const LASTING: Readonly<Record<string, string>> = {
  401: BAD_KEY,
  403: BAD_KEY,
  432: "The Tavily plan's quota is spent. Raise it, or unset TAVILY_API_KEY to go on without search.",
  433: "The Tavily spending limit is reached. Raise it, or unset TAVILY_API_KEY to go on without search.",
};

/** Null without a key: queries disclose what pages say, so nobody gets search unasked. */
export function openTavily(env: NodeJS.ProcessEnv, { cache, meter, signal }: Account): Search | null {
  const key = firstSet(env, ["TAVILY_API_KEY"])?.value;
  if (!key) return null;
  const address = firstSet(env, ["TAVILY_API_URL"]);
  const url = `${address ? readUrl(address).replace(/\/search$/, "") : "https://api.tavily.com"}/search`;
  const retry = createRetrier(signal);
  let halt: SearchFailed | undefined;

  async function buy(query: string): Promise<SearchResult[]> {
    if (halt) throw halt;
    meter.countSearch();
    try {
      const body = { query, search_depth: "basic", max_results: RESULTS };
      return readResults(Object(await retry((timeout) => postJson(url, key ?? null, body, timeout))).results);
    } catch (error) {
      if (!(error instanceof RequestFailed)) throw error;
      const lasting = LASTING[error.status];
      const said = quoteFailure(error, secretHider(env, key ?? null));
      const failure = new SearchFailed(`The web search failed. ${lasting ?? "Run again later."} (${said})`);
      if (lasting) halt = failure;
      throw failure;
    }
  }

  return {
    find(words, page) {
      const query = clip(oneLine(words), QUERY_CHARACTERS);
      return cache({ identity: ["tavily", query.toLowerCase()], page, revive: readResults, buy: () => buy(query) });
    },
  };
}

function readResults(results: unknown): SearchResult[] {
  if (!Array.isArray(results)) throw new SearchFailed("The web search failed: its reply held no list of results.");
  return results
    .map(Object)
    .filter(({ url }) => typeof url === "string" && /^https?:\/\/[^\s<>]{1,2000}$/.test(url))
    .slice(0, RESULTS)
    .map(({ title, url, content }) => ({
      title: clip(oneLine(String(title ?? "")), 200),
      url,
      content: clip(oneLine(String(content ?? "")), RESULT_CHARACTERS),
    }));
}
