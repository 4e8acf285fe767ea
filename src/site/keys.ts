import type { Config, FrontMatterRole } from "../config/config.ts";
import { isRecord } from "../core/json.ts";
import type { Data } from "./values.ts";

export interface Field {
  /** As the page spells it, with a dot between the levels of a nested key. */
  readonly key: string;
  readonly value: unknown;
}

interface RankedField {
  readonly rank: number;
  readonly field: Field;
}

/** The keys that lead to a nested table, as written and as compared. */
interface Level {
  readonly written: string;
  readonly plain: string;
  readonly depth: number;
}

/** Best first. Letter case, spaces, dashes and underscores make no difference, so each is listed once. */
const USUAL_KEYS: Readonly<Record<FrontMatterRole, string>> = {
  created: `created created_at created_on created_date date_created creation_date date.created date pubDate pubDatetime
    publishDate published_at published_on published_date date_published first_published published`,
  lastUpdated: `lastUpdated last_updated_at last_updated_on lastmod last_modified_at last_modified last_modified_date
    last_update.date last_update updated updated_at updated_on updatedDate date_updated date.updated modified modified_at
    modified_date date_modified modDatetime revision_date revised ms.date`,
  categories: "categories category",
  tags: "tags tag keywords",
  summary: "summary description excerpt abstract seoDescription subtitle",
  archived: "archived isArchived",
  quality: "estimated_quality quality_score quality",
  grade: "quality_grade grade",
  component: "component_type component",
  appliesTo: "applies_to",
  priority: "priority",
  owner: "owner owners codeowners maintainer maintainers",
  reviewed:
    "reviewed last_reviewed last_reviewed_on last_reviewed_at reviewed_on reviewed_at date_reviewed last_review",
  reviewInterval: "review_in review_interval review_cycle review_every ms.update-cycle",
  reviewDue: "review_by review_due next_review next_review_date review_after",
};

/** Tables in which Hugo, Zola and others keep a page's own keys. */
const CONTAINERS = new Set(["params", "extra", "taxonomies", "meta", "metadata"]);
const TOP: Level = { written: "", plain: "", depth: 0 };
const DEEPEST_KEY = 4;
const MAX_SPELLINGS = 10_000;

const spellings = new Map<string, string>();
const rankings = new WeakMap<Config, Partial<Record<FrontMatterRole, ReadonlyMap<string, number>>>>();

/** The site's own keys for a role, then the usual ones. */
export function keysFor(role: FrontMatterRole, config: Config): readonly string[] {
  return [...config.keys[role], ...USUAL_KEYS[role].split(/\s+/)];
}

/** The best field that has a value, or else the best that is there at all. */
export function findField(data: Data, role: FrontMatterRole, config: Config): Field | null {
  const fields = findFields(data, role, config);
  return fields.find(({ value }) => value !== null && value !== "") ?? fields[0] ?? null;
}

/** Every field of a page that plays a role, best first. */
export function findFields(data: Data, role: FrontMatterRole, config: Config): Field[] {
  const found: RankedField[] = [];
  search(data, TOP, ranksOf(role, config), found);
  if (found.length > 1) found.sort((a, b) => a.rank - b.rank);
  return found.map(({ field }) => field);
}

function search(table: Data, level: Level, ranks: ReadonlyMap<string, number>, found: RankedField[]): void {
  for (const key in table) {
    const value = table[key];
    const name = level.plain + plainKey(key);
    const rank = ranks.get(name);
    if (rank !== undefined) {
      found.push({ rank: rank + level.depth / DEEPEST_KEY, field: { key: level.written + key, value } });
    }
    if (!isRecord(value) || level.depth + 1 === DEEPEST_KEY) continue;
    const below = { written: `${level.written}${key}.`, plain: `${name}.`, depth: level.depth + 1 };
    search(value, below, ranks, found);
    if (CONTAINERS.has(name)) search(value, { ...below, plain: "" }, ranks, found);
  }
}

/** A top-level value, however its key is spelled. `name` is in lower case. */
export function valueAt(data: Data, name: string): unknown {
  if (Object.hasOwn(data, name)) return data[name];
  for (const key in data) if (plainKey(key) === name) return data[key];
  return undefined;
}

function plainKey(key: string): string {
  let plain = spellings.get(key);
  if (plain === undefined) {
    plain = key.toLowerCase().replace(/[ _-]/g, "");
    if (spellings.size < MAX_SPELLINGS && key.length < 100) spellings.set(key, plain);
  }
  return plain;
}

function ranksOf(role: FrontMatterRole, config: Config): ReadonlyMap<string, number> {
  let ranks = rankings.get(config);
  if (!ranks) {
    ranks = {};
    rankings.set(config, ranks);
  }
  ranks[role] ??= new Map(
    keysFor(role, config)
      .map((key, rank) => [plainKey(key), rank] as const)
      .reverse(),
  );
  return ranks[role];
}
