import { build } from "esbuild";
import { expect, test } from "vitest";
import { reportPage } from "../../../src/tools/report/page.ts";
import { openReport } from "./browser.ts";
import { sampleReport } from "./sample.ts";

const small = reportPage(sampleReport(80));

test("10,000 findings are searched, filtered and paged, with few of them drawn", async (context) => {
  const { page, trouble } = await openReport(context, reportPage(sampleReport(10_000)));
  const shown = () => page.getByRole("status").textContent();
  expect(await shown()).toBe("10,000 findings");
  expect(await page.locator("*").count()).toBeLessThan(2_000);
  expect(await page.locator(".opener").first().textContent()).toContain("step-7-of");

  await page.click("#next");
  expect(await page.textContent("#page-number")).toBe("Page 2 of 400");
  expect((await page.locator(".opener").first().boundingBox()).y).toSatisfy((y) => y > 0 && y < 400);
  await page.fill("#search", "CAFE step-9999-of");
  expect(await page.locator("td.path").allTextContents()).toEqual(["docs/billing/page-9999.md:7"]);
  await page.fill("#search", "billing");
  await page.selectOption("#outcome", "declined");
  expect([await shown(), await page.textContent("#page-number")]).toEqual(["250 of 10,000 findings", "Page 1 of 10"]);
  await page.selectOption("#campaign", "links");
  expect(await page.textContent("#findings-rows")).toBe("No finding matches.");

  await page.locator(".tile", { hasText: "docs/api" }).click();
  await page.locator(".more:visible").click();
  expect([await page.locator(".pages li").count(), await page.textContent(".more:visible")]).toEqual([
    40,
    "Show more (3,710 left)",
  ]);
  expect(trouble).toEqual([]);
});

test("the keyboard alone leads from the map to a page's finding and its diff", async (context) => {
  const { page, trouble } = await openReport(context, small);
  const pressOn = async (words) => {
    const isThere = () =>
      page.evaluate(
        (text) => document.activeElement.matches("button") && document.activeElement.textContent.includes(text),
        words,
      );
    for (let tabs = 0; !(await isThere()); tabs++) {
      expect(tabs, words).toBeLessThan(25);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  for (const words of ["docs/reference", "cli", "1 finding", "new name"]) await pressOn(words);
  expect(await page.locator("#map-trail > *").allTextContents()).toEqual(["Whole site", "docs", "reference", "cli"]);
  expect(await page.locator("td.path").allTextContents()).toEqual(["docs/reference/cli/page-5.md:7"]);
  expect(await page.getAttribute(".opener", "aria-expanded")).toBe("true");
  expect(await page.locator(".diff mark").allTextContents()).toEqual(["Console", "Studio"]);
  expect(await page.getAttribute(".details a", "href")).toBe("https://github.example/acme/docs/issues/6");
  await page.keyboard.press("Space");
  expect([await page.locator(".diff").count(), trouble]).toEqual([0, []]);
});

test("markup in any text is shown as it was written", async (context) => {
  const text = `</script><!--<script><img src="x.png"><b id="live">&amp; $& '"\u2028`;
  const base = sampleReport(1);
  const finding = { line: null, quote: text, problem: text, suggestion: text, severity: "warning" };
  const fix = { number: 2, url: "javascript:void 0", hunks: [{ start: 1, lines: [`-${text}`] }] };
  const html = reportPage({
    ...base,
    site: text,
    campaigns: base.campaigns.map((campaign) => ({
      ...campaign,
      label: text,
      intent: text,
      scope: text,
      next: [text],
    })),
    pages: [{ ...base.pages[0], path: text }],
    issues: [{ ...base.issues[0], url: null, campaign: text, path: text, findings: [finding], fix }],
  });
  const { page, trouble } = await openReport(context, html);
  await page.click(".opener");
  for (const selector of ["h1", "h3", "#campaign option + option", "td.path", ".opener q", ".diff del span"]) {
    expect(await page.locator(selector).first().textContent(), selector).toBe(text);
  }
  expect([await page.locator("img, #live, .details a").count(), trouble]).toEqual([0, []]);
});

test("the page's policy refuses a fetch, an added script and a string as markup", async (context) => {
  const { page } = await openReport(context, small.replace("</main>", "<script>window.ran = true</script></main>"));
  const outcomes = await page.evaluate(async () => [
    await fetch("data:,hello").then(
      () => "fetched",
      () => "refused",
    ),
    window.ran ?? "refused",
    await Promise.resolve()
      .then(() => document.body.insertAdjacentHTML("beforeend", "<b></b>"))
      .catch(() => "refused"),
  ]);
  expect(outcomes).toEqual(["refused", "refused", "refused"]);
});

test.for([
  ["light", "rgb(245, 246, 248)", "rgb(13, 17, 23)"],
  ["dark", "rgb(13, 17, 23)", "rgb(245, 246, 248)"],
])(
  "on a phone set to %s it fits the width, and its theme can be switched",
  async ([colorScheme, ...wanted], context) => {
    const { page } = await openReport(context, small, { colorScheme, viewport: { width: 320, height: 740 } });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const before = await background();
    await page.click("#theme");
    expect([before, await background()]).toEqual(wanted);
    await page.selectOption("#outcome", "fixed");
    await page.locator(".opener").first().click();
    await page.selectOption("#chart-choice", "rename");
    expect(await page.locator(".chart svg:visible").getAttribute("aria-label")).toMatch(
      /^0 pages to judge and 16 open/,
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  },
);

test("a site with no pages and no campaigns says so", async (context) => {
  const { page, trouble } = await openReport(context, reportPage({ ...sampleReport(0), campaigns: [] }));
  expect(await page.innerText("main")).toMatch(/Health today.*Fix broken links.*None yet/s);
  expect(await page.innerText("main")).not.toMatch(/NaN|undefined|Burn-down|Coverage map/);
  expect(trouble).toEqual([]);
});

test("bundled and minified, it writes the same page", async () => {
  const options = { bundle: true, minify: true, write: false, format: "esm", platform: "node" } as const;
  const { outputFiles } = await build({ entryPoints: ["src/tools/report/page.ts"], ...options });
  const bundled = await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString("base64")}`);
  expect(bundled.reportPage(sampleReport(80))).toBe(small);
});

test("a problem's code is set as code, and the longest status fits its column", async (context) => {
  const base = sampleReport(1);
  const findings = [{ ...base.issues[0].findings[0], problem: "`a.md` has no anchor `#b`, nor a ` here." }];
  const issues = [{ ...base.issues[0], outcome: "stuck", findings }];
  const { page } = await openReport(context, reportPage({ ...base, issues }));
  expect(await page.locator(".opener code").allTextContents()).toEqual(["a.md", "#b"]);
  const pill = page.locator("td .pill");
  expect(await pill.textContent()).toBe("Needs a person");
  expect(await pill.evaluate(({ parentNode }) => parentNode.scrollWidth - parentNode.clientWidth)).toBe(0);
});

function withIssues(...changes) {
  const base = sampleReport(changes.length);
  const issues = base.issues.map((issue, i) => {
    const { finding, ...more } = changes[i];
    return { ...issue, ...more, findings: [{ ...issue.findings[0], ...finding }] };
  });
  return reportPage({ ...base, issues });
}

test("search reads a whole path as that page, curled quotes as straight, and #7 as that issue or PR", async (context) => {
  const fix = (number) => ({ number, url: null, hunks: [] });
  const html = withIssues(
    { path: "a.md", fix: fix(7) },
    { path: "data.md", fix: fix(70), finding: { quote: "Don’t." } },
  );
  const { page } = await openReport(context, html);
  for (const [query, path] of [
    ["don't", "data.md:7"],
    ["#7", "a.md:7"],
    ["a.md", "a.md:7"],
  ]) {
    await page.fill("#search", query);
    await page.selectOption("#severity", "warning");
    expect(await page.locator("td.path").allTextContents(), query).toEqual([path]);
  }
});

test("a finding's diff is the one that changes its words, wherever they have moved", async (context) => {
  const hunks = [
    { start: 6, lines: [" ", "-Another Console.", "+Another Studio."] },
    { start: 30, lines: ["-Open the Console.", "+Open the Studio."] },
  ];
  const html = withIssues({ fix: { number: 9, url: null, hunks }, finding: { line: 7, quote: "Open the Console." } });
  const { page } = await openReport(context, html);
  await page.click(".opener");
  expect(await page.locator(".diff del span").allTextContents()).toEqual(["Open the Console."]);
});

test("after Back, the controls' values are applied again", async (context) => {
  const { page } = await openReport(context, small);
  await page.selectOption("#outcome", "declined");
  await page.selectOption("#chart-choice", "rename");
  await page.goto("about:blank");
  await page.goBack();
  await expect.poll(() => page.getByRole("status").textContent()).toBe("16 of 80 findings");
  expect(await page.locator(".burn-down").last().isVisible()).toBe(true);
});

test("the least covered folder comes first, and a page's name stays readable on a narrow screen", async (context) => {
  const { page } = await openReport(context, small, { viewport: { width: 320, height: 740 } });
  expect(await page.locator(".tile b").first().textContent()).toBe("docs/billing");
  await page.locator(".tile", { hasText: "docs/api" }).click();
  expect((await page.locator(".pages .path").first().boundingBox()).width).toBeGreaterThan(120);
});

test("printing gives every finding, and the health section's examples", async (context) => {
  const { page } = await openReport(context, small);
  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      window.printed = [".opener", "#health details[open]"].map(
        (selector) => document.querySelectorAll(selector).length,
      );
    }),
  );
  await page.pdf();
  expect([await page.evaluate(() => window.printed), await page.locator(".opener").count()]).toEqual([[80, 1], 25]);
});
