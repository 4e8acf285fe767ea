import { describe, expect, test } from "vitest";
import { InputError } from "../../src/core/errors.ts";
import { siteOf } from "../support/site.ts";
import { listed, NAMES, recordingLog } from "./site.ts";

const ALL = NAMES.join(" ");
const DOCS = "auth keys start old index";
const RULES = "anchor oars venv orm";
const allBut = (names) => NAMES.filter((name) => !names.split(" ").includes(name)).join(" ");

/** The pages that are meant, and the ways to ask for them. */
const SCOPES = {
  "the whole site": [
    [
      ALL,
      "",
      "all",
      "everything",
      "All pages",
      "the whole site",
      "every markdown file in the repo",
      ".",
      "./",
      "**/*",
      "Don't care",
      "Audit the entire repository, including drafts.",
      "All .md and .mdx files",
    ],
    [
      "readme auth start old index plans",
      "All .md files",
      "*.md",
      "**/*.md",
      "files ending in .md",
      "md files only",
      "not mdx",
    ],
    [allBut("readme auth start old index plans"), "All .mdx files", "MDX pages", "files with the .mdx extension"],
  ],
  places: [
    [
      DOCS,
      "docs",
      "docs/",
      "./docs",
      "/docs/",
      "`docs`",
      "DOCS",
      "all docs",
      "the documentation",
      "the docs folder",
      "docs/**",
      "Everything under docs/ and its subfolders",
      "Please check all the pages in the docs directory, recursively.",
      "Search docs",
      "Folder: docs",
    ],
    [
      "auth keys",
      "docs/api",
      "docs\\api",
      ".\\docs\\api\\",
      "api",
      "the API pages",
      "the api folder in docs",
      "in “docs/api”",
      "'docs/api'",
      "docs/api/*",
      "docs/*/{auth,keys}.*",
      "Audit docs. Only docs/api.",
      "the folder called api",
      "docs/api only",
      "We only care about docs/api",
      "directly in docs/api",
    ],
    [
      "start",
      "docs/getting started",
      '"docs/getting started"',
      "the Getting Started section",
      "pages in docs/getting started/ please",
      "getting-started",
      "install.md",
      "files whose name starts with inst",
      "docs/getting started/install",
    ],
    ["index", "search", "pages in search", "the search folder", "index pages", "index.md files"],
    [
      "auth keys old",
      "docs/api and docs/old",
      "docs/api, docs/old",
      "docs/api,docs/old",
      "docs/api docs/old",
      "docs/api or docs/old",
      "docs/api; docs/old",
      "- docs/api\r\n- docs/old",
      "the api and old folders",
      "Look in docs/api. Also docs/old.",
      "in docs/api and in docs/old",
      "docs/api as well as docs/old",
      "docs/{api,old}",
      "docs/api + docs/old",
    ],
    ["auth keys old index", "docs/api, docs/old, and docs/search", "api, old and search"],
    ["launch plans", "blog", "All blog posts", "posts", "Target posts specifically. Posts can be found in blog/posts."],
    [
      "launch",
      "Look for all posts under blog/posts. They will be stored in .mdx files.",
      "blog (mdx only)",
      "blog, mdx files only",
      "*.mdx in blog",
    ],
    [
      "anchor",
      "Only audit the page in this folder of the repo rules/anchor.",
      "rules/anchor/rule.mdx",
      'the page titled "Do you carry an anchor"',
      "Do you carry an anchor?",
    ],
    ["readme", "README.md", "pages in the root of the repo", "READMEs"],
    ["keys plans", "mdx files in docs and md files in blog", "(mdx files in docs) or (md files in blog)"],
    ["keys launch plans", "drafts in docs and all pages in blog"],
    ["boats", "the file categories/boats.mdx"],
  ],
  exclusions: [
    [
      "auth keys start index",
      "docs except docs/old",
      "docs, excluding old",
      "docs but not docs/old",
      "docs (except the old folder)",
      "docs/** !docs/old/**",
      "Everything in docs. Skip docs/old.",
      "docs, not docs/old",
      "docs other than docs/old",
      "docs; don't touch docs/old",
      "docs without docs/old",
      "Ignore docs/old. Look in docs.",
      "docs except old, images and node_modules",
    ],
    [
      "start index",
      "docs except docs/api and docs/old",
      "pages in docs that are not in api or old",
      "docs except api, except old",
      "docs, neither api nor old",
    ],
    [
      "auth start index",
      "docs except drafts and archived pages",
      "docs excluding docs/old and drafts",
      "pages in docs that aren't archived or draft",
      "docs, no drafts, not archived",
      "docs that are neither archived nor draft",
      "docs that are neither in old nor contain TODO",
      "published, non-archived docs",
      "docs except docs/api/keys.mdx and archived",
    ],
    [
      allBut("launch plans"),
      "everything but the blog",
      "all except posts",
      "not in blog",
      "pages outside the blog folder",
      "Exclude blog/",
      "Exclude anything in blog; include everything else",
    ],
    [
      "auth",
      'docs, excluding docs/old, that contain "Azure AD"',
      "docs/api except mdx files",
      'containing "Azure AD" but not "TODO"',
    ],
  ],
  categories: [
    [
      "anchor oars",
      "All rules in categories/boats.mdx",
      "Rules to Better Boats",
      "rules to better boats.",
      "the Boats category",
      "Every rule in the category defined by categories/boats.mdx",
      "category: boats",
      "pages in the category “Rules to Better Boats”",
      "the category categories/boats.mdx",
      "better boats",
      "boats",
    ],
    [
      "anchor",
      "All rules in categories/boats.mdx that are not archived",
      "Rules to better boats, unless archived",
      "unarchived rules to better boats",
    ],
    [
      "venv orm",
      "Rules to better python",
      "Rules in the “Rules to better Python and Django” category",
      "Rules to Better Python and Django",
      "Django rules",
    ],
    ["venv", ".NET rules that are not archived"],
    [
      RULES,
      "Rules to better boats and Rules to better python",
      "the boats and python categories",
      "categories Boats or Python",
      "all rules",
    ],
    ["launch", "posts in the News category", "category is news"],
    ["plans", "category Road map", "posts not in the news category"],
  ],
  "tags and front matter": [
    [
      "auth keys",
      "tagged security",
      "pages with the tag Security",
      "tag: security",
      "docs with the security tag",
      "pages whose tags include security",
      "security pages",
      "weight > 1",
      "where weight is at least 2",
    ],
    [
      "auth",
      "tagged security and api",
      "with the tags security and api",
      'where ms.topic is "reference"',
      "ms.topic: reference",
      "`ms.topic: reference`",
      "written by Ana",
      "whose author is Ana Lima",
      "tagged security and updated this year",
      "with ms.topic reference",
    ],
    [
      "auth keys start",
      'tagged security or "set up"',
      "tagged set up, security",
      "docs that have a weight",
      "where weight is set",
    ],
    ["auth start", "where ms.topic is reference or how-to", "pages with a description", "where weight is below 10"],
    [
      "keys",
      "drafts",
      "draft pages",
      "where draft is true",
      "draft=true",
      "pages with draft: true in the front matter",
      "pages marked as draft",
      "with draft set to true",
      "tagged security but not tagged api",
      "unpublished pages",
    ],
    [
      "auth start old index",
      "docs where draft is not true",
      "docs that are not drafts",
      "docs where draft != true",
      "docs where draft is not set to true",
    ],
    [
      "keys old index",
      "docs with no description",
      "docs missing a description",
      "docs without a description field",
      "docs where description is missing",
      "docs that don't have a description",
    ],
    ["keys start old index", "docs missing a description or an author"],
    ["old oars", "archived pages", "anything that is archived"],
    ["keys old oars", "draft and archived pages", "pages that are draft or archived", "drafts and archived pages"],
    ["old", "deprecated pages", "where expires is before 2021", "untagged docs that are archived"],
    ["plans", "where draft is false"],
  ],
  text: [
    [
      "auth old",
      'pages that contain "azure ad"',
      "containing Azure AD",
      "docs mentioning Azure AD anywhere",
      "files with the phrase 'Azure AD'",
      'pages with "Azure AD" in them',
      "that mention Azure AD in docs",
    ],
    [
      "launch",
      "Search for any mdx files under ./blog/posts/ that contain lorem ipsum text.",
      "pages that have lorem ipsum in them",
    ],
    ["auth keys old", 'containing "Azure AD" or "TODO"', "that contain TODO or Azure AD"],
    ["old", 'containing "Azure AD" and "TODO"', "that contain TODO and are archived"],
    ["start index", 'docs that do not contain "Azure AD" or "TODO"'],
    ["keys", 'with "keys" in the title', "whose title contains rotating"],
  ],
  "everyday wording": [
    [allBut("keys old oars"), "no drafts and no archived pages"],
    ["auth start old index", "live pages in docs", "docs that are live"],
    ["keys old index", "docs with no description or author"],
    ["auth keys", "the API reference"],
    ["start", "the Getting Started guide", "just the Installing page"],
    ["readme", "top-level pages", "root-level markdown files"],
    ["boats python dotnet", "top-level pages in categories"],
    ["keys old", "pages with TODO"],
  ],
  dates: [
    [
      "keys old anchor",
      "not updated in 2 years and not in docs/search",
      "last updated before 2024",
      "updated before January 2024",
      "lastUpdated < 2024-01-01",
      "pages that haven't been updated since 2024",
      "modified in 2023 or earlier",
      "last modified more than 27 months ago",
      "pages untouched since 2024",
      "with no updates in 27 months",
    ],
    ["keys old anchor oars", "older than 30 months"],
    ["keys start old index anchor", "pages not updated this year"],
    ["auth keys start", "pages created 2019-2021"],
    ["launch", "posts in 2025", "2025 posts"],
    ["old", "docs, excluding drafts, updated before 2024", "docs except drafts, not updated since 2024"],
    [
      "auth",
      "updated in the last 30 days",
      "changed this month",
      "updated since March 1, 2026",
      "edited after 2025",
      "updated within the past two weeks",
      "updated since 1 March",
      "updated on 2026-03-20",
      "updated since 3/20/2026",
    ],
    ["start", "updated last year", "created in 2020", "docs from 2020", "written in Q1 2020"],
    [
      "auth keys start",
      "created between 2019 and 2021",
      "created in 2019 or 2020 or 2021",
      "created from May 2019 to 2021-02",
      "created after 2018 and before 2022",
    ],
    ["launch plans", "posts published in the last 6 months"],
    ["venv orm", "undated rules", "rules with no date"],
    [
      "auth plans",
      "changed since v1.2",
      "pages modified since the tag v1.2",
      "changed compared to origin/main",
      "files changed since HEAD~3",
    ],
  ],
  quality: [
    [
      "keys",
      "quality below 0.7",
      "pages with a quality score under 70%",
      "quality < .7",
      "low quality pages",
      "pages that fail the quality gate",
    ],
    ["auth start", "quality at least 0.7", "quality of 0.7 or more", "quality between 0.5 and 0.9"],
    ["old index", "unscored docs", "docs with no quality score", "docs that are not scored"],
    ["keys old index", "docs with quality below 0.7 or unscored"],
  ],
};

describe.each(Object.entries(SCOPES))("%s", (_, rows) => {
  test.each(rows.flatMap(([names, ...scopes]) => scopes.map((scope) => [scope, names])))("%j", async (scope, names) => {
    expect((await listed({ scope })).sort()).toEqual(names.split(" ").sort());
  });
});

test.each([
  ["docs except docs/old, plus blog", "auth keys start index launch plans"],
  ["docs except drafts as well as blog/posts/*.md", "auth start old index plans"],
  ["docs except docs/api, plus docs/api/auth.md", "auth start old index"],
  ["everything except docs, plus docs/api", allBut("start old index")],
  ["Everything except docs. Also docs/api. Skip drafts.", allBut("start old index keys")],
  ["docs except docs/old, plus blog except blog/posts/plans.md, plus README.md", "auth keys start index launch readme"],
  ["docs except docs/old plus docs/api", "start index"],
  ["(docs except docs/api) plus drafts", "keys start old index"],
  [`{${"docs/a-name-that-no-page-has.md,".repeat(12)}docs/api/auth.md}`, "auth"],
])("%j is %s", async (scope, names) => {
  expect((await listed({ scope })).sort()).toEqual(names.split(" ").sort());
});

test.each([
  ["reviewed", ["a.md"]],
  ["last_reviewed_on", ["a.md"]],
  ["checked", ["b.md"]],
])('"reviewed before 2024" on a site with the key %s', async (key, expected) => {
  const page = (updated, reviewed) => `---\nlastmod: ${updated}-06-01\n${key}: ${reviewed}-02-01\n---\n`;
  const site = siteOf({ "a.md": page(2026, 2021), "b.md": page(2019, 2026) });
  expect(await listed({ scope: "pages reviewed before 2024" }, { site })).toEqual(expected);
});

test.each([
  ["pages under rules/ that beginners would find confusing", '"beginners would find confusing" was not understood'],
  ["pages that need review", '"need review"'],
  ["docs that are flagged", '"that are flagged": Nothing follows'],
  ["pages with an api section", '"api"'],
  ["pages without search", '"search"'],
  ["pages with no docs", '"docs"'],
  ["pages that are old", '"old"'],
  ["only this page", '"this page"'],
  ["the most popular docs", '"most popular"'],
  ["the 10 oldest pages", '"10 oldest"'],
  ["docs that contain outdated advice", "put them in quotes"],
  ["docs where the title is misleading", "misleading"],
  ["pages about sailing", '"about sailing"'],
  ["no-such-folder/", '"no-such-folder/": There is no such folder'],
  ["docs except docs/odl", "Did you mean docs/old?"],
  ["../elsewhere/*.md", "outside the repository"],
  ["*a*a*a*a*a*a*a*b", "at most 6 wildcards"],
  ["Rules to better cooking", "cooking"],
  ['the "Rules to better" category', /Boats.*boats\.mdx.*\.NET.*Python/],
  ["the cooking category", /"cooking".*categories are .*Boats/],
  ["tagged cooking", "No page has this tag"],
  ["tagged security or api and set up", "Use brackets"],
  ["updated before 01/02/2024", "day and month could be swapped"],
  ["updated before 31 February 2024", "31 February"],
  ["changed since v9", "no ref called v9"],
  ["quality below 7", "from 0 to 1"],
  ["docs except", '"except": Nothing follows'],
  ["docs and", '"and": Nothing follows'],
  ["docs that are not", '"not": Nothing follows'],
  ["docs and posts about", "about"],
  ["(docs or blog", '"("'],
  ['docs containing "TODO', "TODO"],
  ["images", /"images" has no pages/],
  ["blog that are archived", /has no pages.*Left out: 2 pages not archived/],
])("%j is refused", async (scope, message) => {
  const refusal = listed({ scope });
  await expect(refusal).rejects.toThrow(InputError);
  await expect(refusal).rejects.toThrow(message);
});

test.each([
  ["Django rules", '"Django" was read as the category "Rules to Better Python and Django"'],
  ["docs that are not archived or tagged api", 'The "not" was read as ending at "or"'],
  ["docs without a description or author", "was read as lacking any one"],
  ["docs except docs/old, tagged security", "What follows the comma was read as left out too"],
  ["skip drafts, older than 2020", "What follows the comma was read as left out too"],
  ["docs except docs/old plus docs/api", '"plus" or "also" was read as left out too'],
  ["old pages", '"old" was read as a folder'],
  ["security pages", '"security" was read as a tag'],
  ["docs where hidden is not true", 'No page has the front-matter key "hidden"'],
  ["docs and images", "pages in images, and there are none"],
  ["docs except **/*.old.md", "pages matching **/*.old.md, and there are none"],
  ["Rules to better boats", "categories/boats.mdx lists 1 page that cannot be found: rules/gone/rule.mdx"],
])("%j comes with a warning", async (scope, warning) => {
  const log = recordingLog();
  await listed({ scope }, { log });
  expect(log.warnings.join("\n")).toContain(warning);
});

test.each([
  ["everything except the changelog", ["CHANGELOG.md", "a.md"], ["a.md"]],
  ["everything except the changelog", ["CHANGELOG.md", "changelog/a.md"], ["CHANGELOG.md"]],
  ["deprecated pages", ["a.md", "deprecated.md"], ["deprecated.md"]],
])("%j among %j", async (scope, paths, expected) => {
  const site = siteOf(Object.fromEntries(paths.map((path) => [path, `---\nstatus: ${path.slice(0, -3)}\n---\n`])));
  expect(await listed({ scope }, { site })).toEqual(expected);
});

describe("folders with awkward names", () => {
  const folders = [
    "pages",
    "all",
    "review",
    "drafts",
    "Q&A",
    "tips and tricks",
    "app/(site)/[slug]",
    "2024",
    "en/reference",
    "fr/reference",
    "über uns",
    "03-how_to",
    "v1.2",
  ];
  const site = siteOf(Object.fromEntries(folders.map((folder) => [`${folder}/a.md`, "Text.\n"])));
  const without = (...names) => folders.filter((folder) => !names.includes(folder));

  test.each([
    ...without("all").map((folder) => [folder, [folder]]),
    ...folders.map((folder) => [`everything in ${folder}, please`, [folder]]),
    ...folders.map((folder) => [`all pages except \`${folder}\``, without(folder)]),
    ["all pages", folders],
    ["review all pages", folders],
    ["pages that contain Text", folders],
    ["review and pages", ["review", "pages"]],
    ["tips and tricks and Q&A", ["tips and tricks", "Q&A"]],
    ["not drafts", without("drafts")],
    ["how-to pages", ["03-how_to"]],
    ["u\u0308ber uns", ["über uns"]],
    ["every reference folder", ["en/reference", "fr/reference"]],
    ["the reference folder under fr", ["fr/reference"]],
    ["en, fr and 2024, except reference", ["2024"]],
  ])("%j", async (scope, expected) => {
    expect((await listed({ scope }, { site })).sort()).toEqual(expected.map((folder) => `${folder}/a.md`).sort());
  });

  test("a name that two folders have lists them", async () => {
    await expect(listed({ scope: "reference" }, { site })).rejects.toThrow("en/reference, fr/reference");
  });
});
