import { expect, test } from "vitest";
import { destinationOf } from "../../../src/checks/external-links/redirects.ts";
import { readLychee } from "../../../src/checks/imported/lychee.ts";
import { parsePage } from "../../../src/site/parse-page.ts";

test.each([
  ["moved", "http://a.dev/docs/x 301 https://a.dev/docs/x 308 https://b.dev/x"],
  ["moved", "https://a.dev/ 301 https://b.dev/"],
  ["moved", "https://a.dev/index.html 301 https://a.dev/"],
  ["moved", "https://a.dev/docs/index.html 301 https://a.dev/docs/"],
  ["moved", "https://a.dev/docs 301 https://docs.a.dev/"],
  ["moved", "https://a.github.io/knots/ 301 https://knots.dev/"],
  ["moved", "https://a.dev/pricing 301 https://a.dev/#pricing"],
  ["moved", "https://a.dev/golang 301 https://a.dev/go"],
  ["home", "https://a.dev/blog 301 https://www.a.dev/"],
  ["home", "https://a.dev/docs/x 301 https://buyer.dev/en-us/"],
  ["home", "https://a.dev/docs/x 301 https://a.dev/ 302 https://a.dev/en"],
  ["unclear", "https://a.dev/docs/v1/x 301 https://a.dev/docs/"],
  ["unclear", "https://a.dev/docs/x 301 https://a.dev/login"],
  ["unclear", "https://a.dev/docs/x 301 https://a.dev/404.html"],
  ["unclear", "https://short.dev/x7 301 https://a.dev/"],
  ["keep", "https://a.dev/docs/x 302 https://a.dev/"],
  ["keep", "https://a.dev/x 301 https://a.dev/y 302 https://a.dev/z"],
  ["keep", "https://a.dev/x 301 http://a.dev/y"],
  ["keep", "https://a.dev/latest/x 301 https://a.dev/2.1/x"],
  ["keep", "https://a.dev/x 301 https://a.dev/de-de/x"],
  ["keep", "https://a.dev/x 301 https://a.dev/y?session=1"],
  ["keep", "https://aka.ms/x 301 https://a.dev/y"],
])("%s: %s", (kind, chain) => {
  const redirects = [...chain.matchAll(/ (\d+) (\S+)/g)].map(([, status, url]) => ({ status: Number(status), url }));
  expect(destinationOf(new URL(chain.split(" ")[0]), redirects).kind).toBe(kind);
});

/** As lychee 0.23 writes it. */
const redirected = (url, code, to) => ({
  url,
  status: { text: "Redirect", code: 200, redirects: { origin: url, redirects: [{ url: to, code }] } },
});

test("lychee's redirects are read by the same rules, and only links are rewritten", () => {
  const entries = [
    redirected("https://a.dev/old#one", 301, "https://a.dev/new"),
    redirected("https://a.dev/today", 302, "https://a.dev/new"),
    redirected("https://a.dev/deep", 301, "https://a.dev/"),
    { url: "https://a.dev/older", status: { text: "Redirect", code: 200, redirects: ["https://a.dev/new"] } },
  ];
  const text = "[a](https://a.dev/old#one) <https://a.dev/old#two> `curl https://a.dev/old` [b](https://a.dev/deep)";
  const reports = readLychee({ error_map: {}, redirect_map: { "a.md": entries } }, {});
  const places = reports.map(({ locate }) => locate(parsePage("a.md", text)));
  expect(reports.map(({ problem }) => problem)).toEqual([
    expect.stringMatching(/moved/),
    expect.stringMatching(/dead/),
  ]);
  expect(
    places.map((list) => list.map(({ start, end, replacement }) => [text.slice(start, end + 1), replacement])),
  ).toEqual([Array(2).fill(["https://a.dev/old#", "https://a.dev/new"]), [["https://a.dev/deep)", undefined]]]);
});

test("a report that counts redirects and lists none gets a hint", () => {
  const warnings = [];
  readLychee({ error_map: {}, redirects: 4, redirect_map: {} }, { warn: (text) => warnings.push(text) });
  expect(warnings).toEqual([expect.stringContaining("--verbose")]);
});
