// The library's public types. They import nothing, so a consumer needs no other package's declarations.

export interface Options {
  /** The site's folder. By default, the working directory. */
  readonly directory?: string;
  /** Where models, keys and GITHUB_TOKEN are read from. By default, `process.env`. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Once it aborts, a run starts nothing new and saves its progress. */
  readonly signal?: AbortSignal;
  /** Hears progress and warnings. The library itself prints nothing. */
  readonly onMessage?: (level: "info" | "warning", message: string) => void;
}

/** A campaign, in the sentences that the command line takes. */
export interface Sentences {
  readonly intent: string;
  readonly scope?: string;
  readonly priority?: string;
  readonly issues?: string;
  readonly prs?: string;
}

/** A campaign needs an intent, a check or findings. */
export interface CampaignRequest extends Partial<Sentences> {
  /** A check's id, and its options. */
  readonly check?: string;
  readonly options?: Readonly<Record<string, unknown>>;
  /** Globs, which narrow the scope. */
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
  /** With a model: judge only the pages that name code which has changed since this commit or tag. */
  readonly codeSince?: string;
  /** How often the campaign comes back, such as "1 month". */
  readonly every?: string;
  /** A file of another tool's findings. */
  readonly findings?: string;
  readonly label?: string;
}

export interface ModelOptions {
  /** `provider:model-id`, in place of CONTENTHAWK_MODEL. */
  readonly model?: string;
  readonly modelUrl?: string;
  readonly maxModelCalls?: number;
  readonly maxTokens?: number;
}

export interface PreviewOptions extends Options, CampaignRequest, ModelOptions {
  /** How many pages are judged. By default, all for a built-in check and 3 with a model. */
  readonly limit?: number;
}

export interface StatusOptions extends Options {
  /** `owner/name`. Without it, GitHub is never contacted. */
  readonly repo?: string;
  /** Only this campaign. With an intent, the new campaign's label. */
  readonly label?: string;
}

export interface RunOptions extends StatusOptions, CampaignRequest, ModelOptions {
  /** Accept our own PRs, and go on to the end. Only without `repo`. */
  readonly merge?: boolean;
  readonly dryRun?: boolean;
}

export interface Finding {
  readonly path: string;
  /** Counted from 1. */
  readonly line: number;
  readonly quote: string;
  readonly problem: string;
  readonly suggestion: string;
  readonly severity: "blocker" | "warning" | "suggestion";
  readonly sources: readonly string[];
}

export interface Preview {
  /** Every page in scope, in order, whatever the limit. Days are `YYYY-MM-DD`. */
  readonly pages: readonly {
    readonly path: string;
    readonly created: string | null;
    readonly lastUpdated: string | null;
  }[];
  /** How many pages got a verdict, and how many that were tried did not. */
  readonly judged: number;
  readonly failed: number;
  readonly findings: readonly Finding[];
  /** A unified diff that `git apply` accepts. */
  readonly patch: string;
}

export interface Campaign {
  readonly label: string;
  readonly intent: string;
  /** Its snapshot. */
  readonly path: string;
  readonly done: boolean;
  readonly rows: { readonly pending: number; readonly skipped: number; readonly issue: number };
}

/** Something that only a person can do, on these issues or PRs. */
export interface Wait {
  readonly label: string;
  readonly who: string;
  readonly action: string;
  readonly numbers: readonly number[];
}

export interface Status {
  /** Running and finished. One whose catalog PR is still open is only among the waits. */
  readonly campaigns: readonly Campaign[];
  readonly waits: readonly Wait[];
  /** What failed while the rest went on. The command line exits with 1 if there is any. */
  readonly failures: readonly string[];
}

/** A site's own check: the default export of `.github/ContentHawk/checks/<id>.mjs`. */
export interface SiteCheck<Options = Record<string, unknown>> {
  readonly description: string;
  /** Each option's default, which also fixes its type. */
  readonly options?: Options;
  readonly examples?: readonly {
    readonly name?: string;
    readonly options?: Partial<Options>;
    readonly page: string;
    readonly path?: string;
    readonly files?: Readonly<Record<string, string>>;
    readonly lines: readonly number[];
    readonly fixed?: string;
  }[];
  create(context: SiteCheckContext<Options>): SitePageCheck | Promise<SitePageCheck>;
}

export type SitePageCheck = (page: SitePage) => readonly SiteProblem[] | Promise<readonly SiteProblem[]>;

export interface SiteCheckContext<Options> {
  readonly options: Options;
  readonly site: { readonly pages: readonly string[]; has(path: string): boolean; page(path: string): SitePage };
  readonly history: { dates(path: string): { created: string | null; lastUpdated: string | null } } | null;
  readonly http: { json(url: string): Promise<unknown> };
  readonly log: { info(message: string): void; warn(message: string): void };
  readonly signal: AbortSignal;
  readonly today: string;
  notChecked(what: string, amount?: number): void;
}

export interface SitePage {
  readonly path: string;
  readonly text: string;
  readonly frontMatter: { readonly data: Readonly<Record<string, unknown>> } | null;
  /** The offset after the front matter. */
  readonly bodyStart: number;
}

export interface SiteProblem extends Partial<Pick<Finding, "suggestion" | "severity" | "sources">> {
  readonly problem: string;
  /** Offsets in the page's text. */
  readonly start?: number;
  readonly end?: number;
  readonly replacement?: string;
  readonly cause?: string;
  readonly evidence?: string;
}
