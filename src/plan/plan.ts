import type { Day } from "../base/text.ts";
import type { CheckSpec } from "../findings/checks/registry.ts";

/** A campaign's sentences, as typed. An empty one asks for the default. */
export interface Inputs {
  readonly intent: string;
  readonly scope: string;
  readonly priority: string;
  readonly issuePreferences: string;
  readonly prPreferences: string;
}

export type Task =
  | { readonly kind: "check"; readonly check: CheckSpec }
  /** `onlyWhere` is the part of the scope that takes a reading of each page, which is left to the judge. */
  | { readonly kind: "model"; readonly onlyWhere?: string }
  | { readonly kind: "imported" };

export type Comparison = "<" | "<=" | "=" | ">=" | ">";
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
  | { readonly kind: "text" | "title"; readonly text: string }
  | { readonly kind: "archived" }
  /** The front matter has a value for the key. */
  | { readonly kind: "has"; readonly key: string }
  | { readonly kind: "field"; readonly key: string; readonly is: Comparison | "contains"; readonly value: string }
  | { readonly kind: "dated"; readonly field: DateField }
  | { readonly kind: "date"; readonly field: DateField; readonly is: Comparison; readonly day: Day }
  | { readonly kind: "scored" }
  | { readonly kind: "quality"; readonly is: Comparison; readonly score: number };

/** `all` of nothing is every page. */
export type Condition =
  | PathTest
  | PageTest
  | { readonly kind: "all" | "any"; readonly of: readonly Condition[] }
  | { readonly kind: "not"; readonly of: Condition };

export type Measure = DateField | "path" | "title" | "length" | "quality" | "relevance";

export type SortKey =
  | { readonly by: Measure; readonly descending: boolean }
  | { readonly by: "field"; readonly key: string; readonly descending: boolean }
  /** The pages that meet the condition go first, or last. */
  | { readonly by: "match"; readonly condition: Condition; readonly last: boolean };

export interface IssuePreferences {
  readonly issuesPerRun: number | null;
  /** A path in the repository. */
  readonly issueTemplate: string | null;
  readonly assignees: readonly string[];
}

export interface PrPreferences {
  readonly issuesPerPr: number;
  readonly grouping: "none" | "folder" | "category";
  /** A path in the repository. */
  readonly prTemplate: string | null;
  readonly draft: boolean;
  readonly reviewers: readonly string[];
  /** File issues, and open no fixes. */
  readonly reportOnly: boolean;
}

export interface Preferences extends IssuePreferences, PrPreferences {}

/** What a campaign's sentences were read as. It is plain JSON, and the snapshot stores it. */
export interface Plan extends Preferences {
  readonly inputs: Inputs;
  readonly task: Task;
  readonly scope: Condition;
  readonly order: readonly SortKey[];
  /** The sentences that the grammar could not read, and a model did. */
  readonly readByModel: readonly (keyof Inputs)[];
  /** Words of the issue preferences that set nothing, and only guide the judge. */
  readonly guidance: readonly string[];
}

/** What the stages after the detective need of a plan. */
export type WorkingPlan = Preferences & { readonly task: Task };
