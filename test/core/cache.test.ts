import { expect, it } from "vitest";
import { createCache } from "../../src/core/cache.ts";

it("forgets what was used least recently, by weight", () => {
  const cache = createCache(4, (text) => text.length);
  cache.set("a", "xx");
  cache.set("b", "xx");
  cache.get("a");
  cache.set("c", "");
  expect(["a", "b", "c"].map(cache.get)).toEqual(["xx", undefined, ""]);
});

it("keeps the newest value, though it outweighs the capacity", () => {
  const cache = createCache(4, (text) => text.length);
  cache.set("a", "x");
  cache.set("b", "far too long");
  expect(["a", "b"].map(cache.has)).toEqual([false, true]);
});
