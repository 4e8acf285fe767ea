import { expect, test } from "vitest";
import { Interrupted } from "../../../src/core/errors.ts";
import type { StoredAnswer } from "../../../src/model/model.ts";
import { type Search, SearchFailed } from "../../../src/model/search/search.ts";
import type { Reply } from "../../support/json-server.ts";
import { modelsOf, serve } from "../../support/models.ts";

const RESULT = { title: "Lifecycle", url: "https://lifecycle.example/ie", content: "Retired in 2022." };
const found = (...results: unknown[]) => ({ status: 200, body: { query: "q", results } });

async function tavily(reply: Reply, env = {}, options = {}) {
  const { url, requests } = await serve(() => reply);
  const { search, usage } = modelsOf({ TAVILY_API_KEY: "tvly-secret", TAVILY_API_URL: url, ...env }, options);
  return { search: search as Search, usage, requests };
}

test("sends a short basic query, and keeps only results with a web address", async () => {
  const { search, requests } = await tavily(found({ ...RESULT, score: 1 }, { url: "javascript:alert(1)" }, null));
  expect(await search.find("word ".repeat(200))).toEqual([RESULT]);
  const headers = { authorization: "Bearer tvly-secret" };
  expect(requests).toMatchObject([{ path: "/search", headers, body: { search_depth: "basic", max_results: 5 } }]);
  expect(requests[0].body.query).toHaveLength(400);
});

test("pays for a query once, and stops at the run's cap", async () => {
  const { search, requests, usage } = await tavily(found(), { CONTENTHAWK_MAX_SEARCHES: "1" });
  expect([await search.find("End of life"), await search.find(" end  of life")]).toEqual([[], []]);
  await expect(search.find("another")).rejects.toThrow(Interrupted);
  expect([requests.length, usage().searches]).toEqual([1, 1]);
});

test("keeps results under the page that wanted them", async () => {
  const kept: StoredAnswer[] = [];
  const { search } = await tavily(
    found(RESULT),
    {},
    { store: { get() {}, put: (answer: StoredAnswer) => kept.push(answer) } },
  );
  await search.find("q", "a.md");
  expect(kept).toMatchObject([{ page: "a.md" }]);
});

test.each([
  [401, /refused the key\. Check TAVILY_API_KEY\. \(HTTP 401: No, \*\*\*\)/, 1],
  [432, /quota is spent/, 1],
  [433, /spending limit/, 1],
  [400, /HTTP 400/, 2],
  [500, /HTTP 500/, 8],
  [200, /no list of results/, 2],
])("a %i without results is a failure, not an empty result", async (status, words, requestsForTwoQueries) => {
  const body = { detail: { error: "No, tvly-secret" } };
  const { search, requests } = await tavily({ status, headers: { "retry-after": "0" }, body });
  await expect(search.find("one")).rejects.toThrow(words);
  await expect(search.find("two")).rejects.toThrow(SearchFailed);
  expect(requests).toHaveLength(requestsForTwoQueries);
});
