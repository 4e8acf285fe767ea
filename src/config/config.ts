export const HOME_FOLDER = ".github/ContentHawk";
export const CONFIG_PATH = `${HOME_FOLDER}/config.yml`;

/** A repository's settings. Keys, endpoints and models never come from here: anyone who can merge can edit it. */
export interface Config {
  /** The judge stops while the progress PR is open. */
  readonly waitForJudgePr: boolean;
  readonly maxOpenIssues: number;
  readonly issuesPerPr: number;
  readonly prsPerRun: number;
  /** Model calls in flight. */
  readonly concurrency: number;
  /** The most model calls that one campaign makes, over all its runs. Null for no limit. */
  readonly maxCampaignModelCalls: number | null;
  /** Keep a dashboard issue. */
  readonly dashboard: boolean;
  /** Ask the pages' CODEOWNERS to review fixes. */
  readonly codeowners: boolean;
  /** A fix also sets the page's last-updated field, if it has one. */
  readonly setLastUpdated: boolean;
  /** Put in the titles of mechanical fixes, so that the site's tracker of translations passes over them. */
  readonly translationKeyword: string | null;
  readonly staleAfterDays: number;
  /** Globs of pages that no campaign lists. */
  readonly exclude: readonly string[];
  /** Folders whose pages are served from the site's root. Detected when empty. */
  readonly contentRoots: readonly string[];
  /** How to read 01/02/2024. Decided from the site's other dates when null. */
  readonly dateOrder: "day-first" | "month-first" | null;
  /** The site's own front-matter keys, tried before the usual ones. */
  readonly keys: Readonly<Record<FrontMatterRole, readonly string[]>>;
  /** Topics for `coverage`, each with its aliases. */
  readonly dictionary: Readonly<Record<string, readonly string[]>>;
}

export type FrontMatterRole =
  | "created"
  | "lastUpdated"
  | "categories"
  | "tags"
  | "summary"
  | "archived"
  | "quality"
  | "grade"
  | "component"
  | "appliesTo"
  | "priority"
  | "owner"
  | "reviewed"
  | "reviewInterval"
  | "reviewDue";

export const DEFAULT_CONFIG: Config = {
  waitForJudgePr: false,
  maxOpenIssues: 30,
  issuesPerPr: 5,
  prsPerRun: 5,
  concurrency: 8,
  maxCampaignModelCalls: null,
  dashboard: true,
  codeowners: false,
  setLastUpdated: false,
  translationKeyword: null,
  staleAfterDays: 30,
  exclude: [],
  contentRoots: [],
  dateOrder: null,
  keys: {
    created: [],
    lastUpdated: [],
    categories: [],
    tags: [],
    summary: [],
    archived: [],
    quality: [],
    grade: [],
    component: [],
    appliesTo: [],
    priority: [],
    owner: [],
    reviewed: [],
    reviewInterval: [],
    reviewDue: [],
  },
  dictionary: {},
};
