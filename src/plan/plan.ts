import type { CheckSpec } from "../checks/define.ts";
import type { Day } from "../core/text.ts";
import type { Comparison } from "../grammar/numbers.ts";

/** A campaign's sentences, as typed. An empty one asks for the default. */
export interface Sentences {
  readonly intent: string;
  readonly scope: string;
  readonly priority: string;
  readonly issuePreferences: string;
  readonly prPreferences: string;
}

/** What a campaign says without English, as the snapshot's table shows it. */
export interface Choices {
  /** A check's id, and its options as a JSON object. */
  readonly check?: string;
  readonly options?: string;
  /** One glob, or a JSON list of them. */
  readonly include?: string;
  readonly exclude?: string;
  /** A git ref. Only pages that name code which has changed since are judged. */
  readonly codeSince?: string;
}

export type Inputs = Sentences & Choices;

export type Task =
  | { readonly kind: "check"; readonly check: CheckSpec }
  /** `onlyWhere` is the part of the scope that takes a reading of each page, which is left to the judge. */
  | { readonly kind: "model"; readonly onlyWhere?: string }
  | { readonly kind: "imported" };

export type { Comparison };
export type DateField = "created" | "lastUpdated";

/** Settled by a page's path alone, so that the page need not be read. */
export type PathTest =
  /** A file, or everything under a folder. */
  | { readonly kind: "path"; readonly path: string }
  | { readonly kind: "glob"; readonly glob: string }
  | { readonly kind: "extension"; readonly extension: string }
  | { readonly kind: "changed"; readonly ref: string };

export type PageTest =
  /** `index` is the category's own page, if it has one. */
  | { readonly kind: "category"; readonly name: string; readonly index: string | null }
  | { readonly kind: "tag"; readonly tag: string }
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "title"; readonly text: string }
  | { readonly kind: "archived" }
  /** The front matter has a value for the key. */
  | { readonly kind: "has"; readonly key: string }
  | { readonly kind: "field"; readonly key: string; readonly is: Comparison | "contains"; readonly value: string }
  | { readonly kind: "fieldDate"; readonly key: string; readonly is: Comparison; readonly day: Day }
  | { readonly kind: "dated"; readonly field: DateField }
  /** `latest` is the last update, or the creation of a page that has none. */
  | { readonly kind: "date"; readonly field: DateField | "latest"; readonly is: Comparison; readonly day: Day }
  | { readonly kind: "scored" }
  | { readonly kind: "quality"; readonly is: Comparison; readonly score: number };

/** `all` of nothing is every page. */
export type Condition =
  | PathTest
  | PageTest
  | { readonly kind: "all" | "any"; readonly of: readonly Condition[] }
  | { readonly kind: "not"; readonly of: Condition };

/** `age` is the earlier of a page's two dates. */
export type Measure = DateField | "age" | "path" | "folder" | "title" | "length" | "quality" | "relevance" | "priority";

export type SortKey =
  | { readonly by: Measure; readonly descending: boolean }
  | { readonly by: "field"; readonly key: string; readonly descending: boolean }
  /** The pages that meet the condition go first, or last. */
  | { readonly by: "match"; readonly condition: Condition; readonly last: boolean };

export interface Preferences {
  readonly issuesPerRun: number | null;
  readonly issuesPerPr: number;
  /** The most fix PRs that the campaign keeps open. */
  readonly maxOpenPrs?: number;
  readonly grouping: "none" | "folder" | "category" | "owner";
  /** Both templates are paths in the repository. */
  readonly issueTemplate: string | null;
  readonly prTemplate: string | null;
  readonly draft: boolean;
  readonly assignees: readonly string[];
  /** Each issue also goes to its page's owners. */
  readonly assignOwners?: boolean;
  readonly reviewers: readonly string[];
  /** File issues, and open no fixes. */
  readonly reportOnly: boolean;
}

export type PreferenceInput = "issuePreferences" | "prPreferences";

/** What a campaign's sentences were read as. It is plain JSON, and the snapshot stores it. */
export interface Plan extends Preferences {
  readonly inputs: Inputs;
  readonly task: Task;
  /** The check was chosen by its id, so the intent only gives the campaign a name. */
  readonly byId?: boolean;
  readonly scope: Condition;
  readonly order: readonly SortKey[];
  /** What each sentence set, so that editing one leaves the other's reading alone. */
  readonly stated: Readonly<Record<PreferenceInput, Partial<Preferences>>>;
  /** Words of the issue preferences that set nothing, and only guide the judge. */
  readonly guidance: readonly string[];
  /** A model's plainer words for each sentence that the grammar could not read. */
  readonly reworded: Partial<Sentences>;
}

/** What the stages after the detective need of a plan. */
export type WorkingPlan = Preferences & { readonly task: Task };
