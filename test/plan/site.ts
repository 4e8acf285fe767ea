import { InputError } from "../../src/core/errors.ts";
import { compilePlan } from "../../src/plan/compile.ts";
import { selectPages } from "../../src/plan/select.ts";
import { siteOf } from "../support/site.ts";

export const TODAY = "2026-03-31";

const page = (fields: string, body = "Text.") => `---\n${fields.split("; ").join("\n")}\n---\n\n${body}\n`;

/** Each page has a short name, by which the tests list it. */
const PAGES = {
  readme: ["README.md", "# Welcome\n"],
  auth: [
    "docs/api/auth.md",
    page(
      "title: Signing in; created: 2019-05-01; updated: 2026-03-20; tags: [security, api]; author: Ana Lima; description: How; weight: 2; quality_score: 0.9; ms.topic: reference; priority: low",
      "Use Azure\nAD for this.",
    ),
  ],
  keys: [
    "docs/api/keys.mdx",
    page(
      "title: Rotating keys; created: 2021-02-10; updated: 2023-06-15; tags: [security]; draft: true; weight: 10; quality_score: 0.4; priority: high",
      "TODO: write this. It will need to be a good deal longer than all the other pages are, whatever keys they carry in their front matter, so that it comes first when they are sorted by length.",
    ),
  ],
  start: [
    "docs/getting started/install.md",
    page(
      "title: Installing; created: 2020-01-15; updated: 2025-11-02; tags: [set up]; ms.topic: how-to; weight: 1; quality_score: 0.7; description: Go",
    ),
  ],
  old: [
    "docs/old/v1.md",
    page(
      "title: Version one; created: 2015-07-01; updated: 2016-01-01; archived: true; deprecated: true; expires: 2020-01-01",
      "Azure AD, TODO",
    ),
  ],
  index: ["docs/search/index.md", page("title: Search; created: 2024-03-05; updated: 2024-03-05")],
  launch: [
    "blog/posts/launch.mdx",
    page("title: We launched; date: 2025-12-24; categories: [News]; tags: [api]", "Lorem ipsum dolor."),
  ],
  plans: ["blog/posts/plans.md", page("title: Plans; date: 2026-02-01; categories: [Road map]; draft: false")],
  anchor: [
    "rules/anchor/rule.mdx",
    page("title: Do you carry an anchor?; created: 2012-09-27; lastUpdated: 2021-06-17; isArchived: false"),
  ],
  oars: ["rules/oars/rule.mdx", page("title: Do you keep oars?; created: 2011-03-13; isArchived: true")],
  venv: ["rules/venv/rule.mdx", page("title: Do you use a venv?; uri: venv")],
  orm: ["rules/orm/rule.mdx", page("title: Do you use the ORM?; categories:;   - category: categories/python.mdx")],
  boats: [
    "categories/boats.mdx",
    page(
      "title: Rules to Better Boats; index:;   - rule: rules/anchor/rule.mdx;   - rule: rules/oars/rule.mdx;   - rule: rules/gone/rule.mdx",
    ),
  ],
  python: ["categories/python.mdx", page("title: Rules to Better Python and Django; index: [venv]")],
  dotnet: ["categories/dotnet.mdx", page("title: Rules to Better .NET Projects; index: [rules/oars/rule.mdx, venv]")],
};

export const NAMES = Object.keys(PAGES);

export const FILES = {
  ...Object.fromEntries(Object.values(PAGES)),
  "images/logo.png": "",
  ".github/notes.md": "Tooling.\n",
  ".github/ISSUE_TEMPLATE/content-review.md": "---\nname: Editorial check\n---\n",
  ".github/ISSUE_TEMPLATE/bug_report.md": "---\nname: Bug report\n---\n",
  ".github/ISSUE_TEMPLATE/feature.yml": "name: Feature\n",
  ".github/pull_request_template.md": "## Checklist\n",
};

const history = {
  shallow: false,
  dates: () => ({ created: null, lastUpdated: null }),
  renamedTo: () => null,
  formerPaths: () => [],
  changedSince(ref) {
    if (!["v1.2", "origin/main", "HEAD~3"].includes(ref)) throw new InputError(`Git knows no ref called ${ref}.`);
    return new Set(["docs/api/auth.md", "blog/posts/plans.md"]);
  },
};

export const SITE = siteOf(FILES, { history });

export const inputsOf = (inputs) => ({
  intent: 'Replace "A" with "B"',
  scope: "",
  priority: "",
  issuePreferences: "",
  prPreferences: "",
  ...inputs,
});

export function recordingLog() {
  const warnings = [];
  return { warnings, info() {}, progress() {}, warn: (message) => warnings.push(message) };
}

export const compile = (inputs, options = {}) =>
  compilePlan(inputsOf(inputs), { site: SITE, model: null, today: TODAY, log: recordingLog(), ...options });

const nameOf = (path) => NAMES.find((name) => PAGES[name][0] === path) ?? path;

/** The names of a campaign's pages, in order. */
export async function listed(inputs, options = {}) {
  const { site = SITE, log = recordingLog() } = options;
  return selectPages(await compile(inputs, options), site, log).pages.map(({ path }) => nameOf(path));
}
