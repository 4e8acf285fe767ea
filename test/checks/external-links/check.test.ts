import { beforeEach, describe, expect, test } from "vitest";
import { checkAuditor } from "../../../src/checks/auditor.ts";
import check from "../../../src/checks/external-links.ts";
import { readPhrases } from "../../../src/checks/phrasing.ts";
import { SystemicError } from "../../../src/core/errors.ts";
import { redirect, serveWeb, useProxyVariables } from "../../http/web.ts";
import { environmentOf } from "../../support/checks.ts";
import { siteOf } from "../../support/site.ts";

const HOSTS = ["a", "b", "c", "d", "e"].map((name) => `${name}.test`);

beforeEach(() => useProxyVariables());

/** In the pages, `@` stands for the mock's address. */
async function audit(web, pages, { options = {}, ...more } = {}) {
  const site = siteOf(
    Object.fromEntries(Object.entries(pages).map(([path, text]) => [path, text.replaceAll("@", web.url)])),
  );
  const spec = { kind: check.id, allowHosts: HOSTS, ...options };
  const auditor = await checkAuditor(check, spec, environmentOf(site, { http: web.open(), ...more }));
  const page = site.page(Object.keys(pages)[0]);
  const verdict = await auditor.judge(page);
  const fix = await auditor.fix({ page, report: "", comments: [] });
  return {
    ...verdict,
    fix,
    fixed: fix.text?.replaceAll(web.url, "@"),
    notChecked: Object.fromEntries(auditor.notChecked),
  };
}

test("dead links are reported, moved ones mended, and doubtful ones counted", async () => {
  const web = await serveWeb({
    "/": [200],
    "/new": [200],
    "/old": redirect(301, "/new"),
    "/lost": redirect(302, "/gone"),
    "/deep": redirect(308, "/"),
    "/wall": [403],
  });
  const text = "[a](@/gone)\n[b](@/old#part)\n[c](@/deep)\n[d](@/lost)\n[e](@/wall)\n[f](@/new)\n";
  const { findings, summary, fix, fixed, notChecked } = await audit(web, { "a.md": text, "b.md": "<@/new#again>" });
  expect(findings.map(({ line, problem }) => `${line} ${problem.replaceAll(web.url, "@")}`)).toEqual([
    "1 The link is dead: @/gone answers 404.",
    "2 @/old has moved permanently.",
    "3 The link is dead: @/deep now redirects to the home page @/.",
    "4 The link is dead: @/lost redirects to @/gone, which answers 404.",
  ]);
  expect(findings[0]).toMatchObject({
    cause: `${web.url}/gone is dead`,
    suggestion: expect.stringContaining(`https://web.archive.org/web/${web.url}/gone`),
  });
  expect(summary).toBe("3 dead links and 1 moved link to other sites");
  expect([fixed, fix.complete]).toEqual([text.replace("/old", "/new"), false]);
  expect(notChecked).toEqual({ "links whose site answered 403": 1 });
  expect(web.paths().sort()).toEqual(["/", "/deep", "/gone", "/gone", "/lost", "/new", "/old", "/wall"]);
});

test.each([
  ["a.md", '[a](@/old "Title") ![b](<@/old#x>) [c]( @/old )\n\n[d]: @/old\n[e]: <@/old> "Title"\n'],
  ["a.md", "\ufeff---\r\ntitle: A\r\n---\r\n\r\nSee <@/old>, @/old. (Or @/old)\r\n\r\n[@/old](@/old)\r\n"],
  ["a.md", '<a href="@/old#x">A</a>\n\n| A |\n|---|\n| [![b](@/old)](@/old) |\n\n!!! note\n\n    [c](@/old)\n'],
  ["a.mdx", '<Card href="@/old">\n  [a](@/old)\n</Card>\n'],
])("every way to write a link is rewritten %#", async (path, text) => {
  const web = await serveWeb({ "/old": redirect(301, "/new"), "/new": [200] });
  expect((await audit(web, { [path]: text })).fixed).toBe(text.replaceAll("/old", "/new"));
});

test("an address is read through its escapes, and a new one cannot end its link", async () => {
  const web = await serveWeb({ "/a_(b)?c=1&d=2": redirect(301, "/new)[x](y"), "*": [200] });
  expect((await audit(web, { "a.md": "[a](@/a\\_(b)?c=1&amp;d=2)" })).fixed).toBe("[a](@/new%29[x]%28y)");
});

test.each([
  "`@/a`\n\n```\ncurl @/a\n```\n\n    @/a\n\n<!-- [a](@/a) -->\n",
  "---\nsource: @/a\n---\n",
  "---\ncontenthawk: false\n---\n[a](@/a)\n",
  "<!-- contenthawk-ignore -->\n[a](@/a)\n",
  "[a](@/{version}/a) [b](@/{{ page.v }}/b) @/users/<name> [c](@/$VERSION) [d](@/YOUR_TEAM) @/users/:id",
  "见 @/a。然后",
  "{% highlight sh %}\ncurl @/a\n{% endhighlight %}\n\n{{< card base=@/a >}}\n",
  "[a](/leave?to=@/a)",
  "[a](@/ignored/a)",
])("asks nothing about %j", async (text) => {
  const web = await serveWeb({});
  const { findings } = await audit(web, { "a.md": text }, { options: { ignore: `${web.url}/ignored/` } });
  expect([findings, web.requests]).toEqual([[], []]);
});

describe("when hosts do not resolve", () => {
  const gone = { "a.md": "[a](http://gone.invalid/)" };
  const options = { allowHosts: [...HOSTS, "gone.invalid"] };

  test("and nothing else answers, the run fails", async () => {
    const run = audit(await serveWeb({}), gone, { options });
    await expect(run).rejects.toThrow(SystemicError);
    await expect(run).rejects.toThrow(/network seems to be down.*gone\.invalid \(no such host\)/);
  });

  test("but a link elsewhere in the site works, they are dead", async () => {
    const web = await serveWeb({ "/": [200] });
    const { findings } = await audit(web, { ...gone, "b.md": "[b](@/)" }, { options, pages: ["a.md"] });
    expect(findings).toMatchObject([{ problem: expect.stringContaining("a host that does not exist") }]);
  });

  test("a success from the cache is no sign of a network", async () => {
    const probe = async (url, { skipCache }) =>
      url.includes("a.test") && !skipCache
        ? { outcome: 200, redirects: [], cached: true }
        : { outcome: "no-such-host", redirects: [] };
    const run = audit(await serveWeb({}), { ...gone, "b.md": "[b](@/)" }, { options, http: { probe } });
    await expect(run).rejects.toThrow(/2 of 2 hosts failed/);
  });
});

test("a firewall that answers for every host fails the run", async () => {
  const web = await serveWeb({ "*": [403] });
  const text = HOSTS.map((host) => `<http://${host}:${web.port}/>`).join("\n");
  await expect(audit(web, { "a.md": text })).rejects.toThrow(/5 of 5 hosts failed.*403/);
});

test.each([
  ["Fix external links", false],
  ["Please repair all the broken external links.", false],
  ["Update redirected external links", false],
  ["Find and fix dead links to other sites", false],
  ["Check external links", true],
  ["Validate outbound URLs across the site", true],
  ["List pages with dead or moved external links", true],
  ["Find link rot", true],
  ["Fix broken links", undefined],
  ["Fix external links and typos", undefined],
  ["Remove external links", undefined],
])("%j has reportOnly %s", (intent, reportOnly) => {
  expect(readPhrases(check, intent)?.reportOnly).toBe(reportOnly);
});
