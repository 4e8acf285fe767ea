import { expect, test } from "vitest";
import { PassingError } from "../../src/core/errors.ts";
import { createRetrier } from "../../src/http/retry.ts";
import { fetchText } from "../../src/http/send.ts";
import { redirect, serveWeb } from "./web.ts";

test("JSON is asked for once, through a redirect and a passing failure", async () => {
  const replies = [
    [503, { "retry-after": "0" }],
    [200, {}, '\ufeff{"a":1}'],
  ];
  const web = await serveWeb({ "/old": redirect(301, "/new"), "/new": () => replies.shift() });
  const { json } = web.open();
  const url = `http://127.0.0.1:${web.port}/old`;
  expect(await Promise.all([json(url), json(url)])).toEqual([{ a: 1 }, { a: 1 }]);
  expect(web.paths()).toEqual(["/old", "/new", "/old", "/new"]);
});

test.each([
  [[404], /answered 404/],
  [[200, {}, "<html>"], /did not answer with JSON/],
])("%j is an error that names the address, and is not tried again", async (reply, message) => {
  const web = await serveWeb({ "/a": reply });
  const error = await web
    .open()
    .json(`http://127.0.0.1:${web.port}/a`)
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PassingError);
  expect(error.message).toMatch(message);
  expect(error.message).toContain(`${web.port}/a`);
  expect(web.requests).toHaveLength(1);
});

test("a silent server runs out of time", async () => {
  const web = await serveWeb({ "/": () => {} });
  const retry = createRetrier(new AbortController().signal, { tries: 1, timeoutMs: 100 });
  await expect(retry((signal) => fetchText(`http://127.0.0.1:${web.port}/`, { signal }))).rejects.toThrow(
    "no answer in 0.1 seconds",
  );
});
