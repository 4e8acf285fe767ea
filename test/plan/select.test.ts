import { expect, test } from "vitest";
import { DEFAULT_CONFIG } from "../../src/config/config.ts";
import { selectPages } from "../../src/plan/select.ts";
import { openSite } from "../../src/site/open-site.ts";
import { siteOf } from "../support/site.ts";
import { compile, recordingLog, SITE } from "./site.ts";

test("what is left out has its reason, and an unreadable page is warned of by name", async () => {
  const dated = (more) => `---\nupdated: 2020-01-01\n${more}\n---\n`;
  const site = siteOf({
    "docs/a.md": dated(""),
    "docs/archived.md": dated("archived: true"),
    "docs/exempt.md": dated("contenthawk: false"),
    "docs/latin.md": Buffer.from("café", "latin1"),
    "docs/old/a.md": dated(""),
    "docs/undated.md": "Text.\n",
    "elsewhere.md": dated(""),
  });
  const log = recordingLog();
  const plan = await compile({ scope: "unarchived docs updated before 2021, except docs/old" }, { site });
  const { pages, leftOut } = selectPages(plan, site, log);
  expect(pages.map(({ path }) => path)).toEqual(["docs/a.md"]);
  expect(leftOut).toEqual([
    { reason: "archived", paths: ["docs/archived.md"] },
    { reason: "exempt, by contenthawk: false", paths: ["docs/exempt.md"] },
    { reason: expect.stringMatching(/^unreadable: .*UTF-8/), paths: ["docs/latin.md"] },
    { reason: "in docs/old", paths: ["docs/old/a.md"] },
    { reason: "without a last updated date", paths: ["docs/undated.md"] },
  ]);
  expect(log.warnings).toEqual([expect.stringContaining("docs/latin.md")]);
});

test.each([
  'pages that contain "TODO" and are not archived, in docs/api',
  'drafts in docs/api and pages in docs/api/auth.md that contain "x"',
  "docs except old, search and getting started",
])("only pages that the paths let through are read: %j", async (scope) => {
  const opened = new Set();
  const read = (path) => opened.add(path) && SITE.files.read(path);
  const site = openSite({ ...SITE.files, read }, { config: DEFAULT_CONFIG, history: null, log: recordingLog() });
  selectPages(await compile({ scope }, { site }), site, recordingLog());
  expect([...opened].sort()).toEqual(["docs/api/auth.md", "docs/api/keys.mdx"]);
});

test("a folder is not its namesake's prefix", async () => {
  const site = siteOf({ "docs/a.md": "", "docs-old/a.md": "" });
  const { pages } = selectPages(await compile({ scope: "docs" }, { site }), site, recordingLog());
  expect(pages.map(({ path }) => path)).toEqual(["docs/a.md"]);
});

test("a site with no pages says what a page is", async () => {
  const site = siteOf({ "a.txt": "" });
  const plan = await compile({}, { site });
  expect(() => selectPages(plan, site, recordingLog())).toThrow(/no pages.*\.md/);
});
