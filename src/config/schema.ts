import * as z from "zod";
import { type Config, DEFAULT_CONFIG, type FrontMatterRole } from "./config.ts";

const SWITCH_WORDS: Readonly<Record<string, boolean>> = {
  true: true,
  yes: true,
  on: true,
  false: false,
  no: false,
  off: false,
};

function fromText(read: (text: string) => unknown): (value: unknown) => unknown {
  return (value) => (typeof value === "string" ? (read(value.trim()) ?? value) : value);
}

function onOrOff(description: string): z.ZodType<boolean> {
  const read = fromText((text) => SWITCH_WORDS[text.toLowerCase()]);
  return z.preprocess(read, z.boolean("must be true or false")).describe(description);
}

function wholeNumber(most: number, description: string): z.ZodType<number> {
  const error = `must be a whole number from 1 to ${most}`;
  const read = fromText((text) => (/^\d+$/.test(text) ? Number(text) : null));
  return z.preprocess(read, z.int(error).min(1, error).max(most, error)).describe(description);
}

/** One name may stand without its list, and YAML takes a folder named 2024 for a number. */
function asList(value: unknown): unknown {
  return [value ?? []].flat().map((item) => (typeof item === "number" ? String(item) : item));
}

function names(description: string): z.ZodType<string[]> {
  const name = z.string("must be text").trim().min(1, "must not be empty");
  return z.preprocess(asList, z.array(name)).describe(description);
}

const keys = z.strictObject(
  {
    created: names("When a page was written."),
    lastUpdated: names("When a page was last changed."),
    categories: names("A page's categories."),
    tags: names("A page's tags."),
    summary: names("A page's summary."),
    archived: names("Whether a page is archived."),
    quality: names("A page's quality score, from 0 to 1."),
    grade: names("A page's quality grade."),
    component: names("A page's component type."),
    appliesTo: names("The tasks that a page applies to."),
    priority: names("A page's priority."),
    owner: names("Who owns a page: logins or org/team."),
    reviewed: names("When a page was last reviewed."),
    reviewInterval: names("How long a review lasts, such as 6 months."),
    reviewDue: names("When a page's next review is due."),
  } satisfies Record<FrontMatterRole, z.ZodType<string[]>>,
  "must be a map, such as `lastUpdated: [reviewed]`",
);

const settings = {
  waitForJudgePr: onOrOff("The judge stops while the progress PR is open."),
  maxOpenIssues: wholeNumber(100_000, "The most issues that one campaign keeps open."),
  issuesPerPr: wholeNumber(1000, "Issues in one fix PR, unless the campaign says otherwise."),
  prsPerRun: wholeNumber(1000, "The most fix PRs that one run opens."),
  concurrency: wholeNumber(256, "Model calls in flight."),
  maxCampaignModelCalls: wholeNumber(10_000_000, "The most model calls that one campaign makes, over all its runs."),
  dashboard: onOrOff("Keep a dashboard issue."),
  codeowners: onOrOff("Ask the pages' CODEOWNERS to review fixes."),
  setLastUpdated: onOrOff("A fix also sets the page's last-updated field, if it has one."),
  translationKeyword: z
    .string("must be text")
    .regex(
      /^[\p{L}\p{N}][\p{L}\p{N} _-]{0,39}$/u,
      "must be at most 40 letters, digits, spaces and dashes, such as lunaria-ignore",
    )
    .describe("Put in the titles of mechanical fixes, so that the site's tracker of translations passes over them."),
  staleAfterDays: wholeNumber(36_500, "Days after which an audit counts as stale."),
  exclude: names("Globs of pages that no campaign lists."),
  contentRoots: names("Folders whose pages are served from the site's root. Detected when empty."),
  dateOrder: z
    .preprocess(
      fromText((text) => text.toLowerCase()),
      z.enum(["day-first", "month-first"], "must be day-first or month-first"),
    )
    .describe("How to read 01/02/2024. Decided from the site's other dates when not set."),
  keys: keys.partial().describe("The site's own front-matter keys, tried before the usual ones."),
  dictionary: z
    .record(z.string(), names("The topic's aliases."), "must be a map, such as `authentication: [login, sso]`")
    .describe("Topics for the coverage report, each with its aliases."),
} satisfies Record<keyof Config, z.ZodType>;

export const configSchema = z.strictObject(settings, "must be a map of settings, such as `issuesPerPr: 3`").partial();

/** For editors. It is published as docs/config.schema.json. */
export function configJsonSchema(): object {
  const schema = z.toJSONSchema(configSchema, { target: "draft-7" });
  for (const [key, property] of Object.entries(schema.properties ?? {})) {
    const fallback = DEFAULT_CONFIG[key as keyof Config];
    if (typeof fallback !== "object") Object.assign(property, { default: fallback });
  }
  return { title: "ContentHawk configuration", ...schema };
}
