import type * as z from "zod/mini";
import type { Log } from "../core/log.ts";
import type { Day } from "../core/text.ts";
import type { History } from "../git/history.ts";
import type { Http } from "../http/http.ts";
import type { Change } from "../site/changes.ts";
import type { Edit, Page } from "../site/page.ts";
import type { Site } from "../site/site.ts";
import type { Finding, ModelGuidance, Severity, Traits } from "./finding.ts";

/** A check's id and options, as a snapshot stores them. With `reportOnly`, which every check takes, nothing is fixed. */
export interface CheckSpec {
  readonly kind: string;
  readonly reportOnly?: boolean;
  readonly [option: string]: unknown;
}

/** One thing that is wrong with a page. With neither offsets nor a line, it is about the page as a whole. */
export interface Problem {
  readonly problem: string;
  /** Offsets in `page.text`. */
  readonly start?: number;
  readonly end?: number;
  /** Both are worked out from the offsets, unless given. */
  readonly line?: number;
  readonly quote?: string;
  readonly suggestion?: string;
  /** "warning" unless given. */
  readonly severity?: Severity;
  readonly sources?: readonly string[];
  /** What many findings have in common, such as one deleted page. They are then shown and fixed together. */
  readonly cause?: string;
  /** Plain text that proves it, such as a diff. The issue shows it, and a model that writes the fix is given it. */
  readonly evidence?: string;
  /** The fix: new text for the offsets, or other edits of this page. No two problems' edits may overlap. */
  readonly replacement?: string;
  readonly edits?: readonly Edit[];
  /** What a reviewer of the fix must know, as plain text. The PR shows each in full. */
  readonly notes?: readonly string[];
  /** The rest of the fix: changes to other files, or this page's rename or deletion. */
  readonly changes?: readonly Change[];
  readonly forModel?: ModelGuidance;
}

/** Opt-outs and house rules are applied to its result. It may throw `CannotTell` about a page. */
export type PageCheck = (page: Page) => readonly Problem[] | Promise<readonly Problem[]>;

/** What any check may use. */
export interface CheckEnvironment {
  readonly site: Site;
  /** The paths that this run may ask about, for a check that prepares for all of them at once. */
  readonly pages: readonly string[];
  /** The site's folder on disk, which paths in options are relative to. */
  readonly directory: string;
  /** The commit that the site was read from. Left out for a folder as it is on disk. */
  readonly commit?: string;
  readonly http: Http;
  readonly log: Log;
  readonly signal: AbortSignal;
  readonly today: Day;
}

export interface CheckContext<Options> extends CheckEnvironment {
  readonly options: Options;
  readonly history: History | null;
  /** False if the campaign only reports, so that costly repairs need not be worked out. */
  readonly wantsFixes: boolean;
  /** Counts something that could not be established, as in `notChecked("links that a plugin may answer")`. */
  notChecked(what: string, amount?: number): void;
}

/** A pattern for the thing to find or fix, such as "skipped heading levels", or a reader of whole sentences. */
export type Phrase<Options> = string | ((intent: string) => Options | { readonly reportOnly: boolean } | null);

/** Documentation that runs: the tests put each example through its check. */
export interface Example {
  readonly name: string;
  /** How the check is asked for: by a sentence, or by its id with these options. */
  readonly intent?: string;
  readonly options?: Readonly<Record<string, unknown>>;
  /** The page's text, saved at `path`, which is `page.md` unless given. */
  readonly page: string;
  readonly path?: string;
  /** The site's other files. */
  readonly files?: Readonly<Record<string, string>>;
  /** The line of each finding. */
  readonly lines: readonly number[];
  /** The page after its fix. Left out if it stays as it is. */
  readonly fixed?: string;
}

/** Every run imports every check's file, so a check loads its parsers in `create`, by `import()`. */
export interface Check<Schema extends z.ZodMiniObject = z.ZodMiniObject> {
  readonly id: string;
  /** What holds on a site that passes. */
  readonly description: string;
  /** The usual sentence that asks for it. */
  readonly usage?: string;
  /** Words that hint at it, so that a sentence which no phrase reads can be answered with this check. */
  readonly keywords?: RegExp;
  readonly options: Schema;
  readonly traits?: Traits;
  readonly phrases?: readonly Phrase<z.input<Schema>>[];
  readonly examples: readonly Example[];
  /** One line that says what a campaign will do. By default, the description. */
  describe?(options: z.output<Schema>, wantsFixes: boolean): string;
  /** About ten words on a page's findings: the title of its issue. By default, the first problem. */
  summarise?(findings: readonly Finding[], options: z.output<Schema>): string;
  /** The only files and folders that the options concern. It may throw `InputError`, before anything is written. */
  pages?(options: z.output<Schema>, site: Site): readonly string[] | Promise<readonly string[]>;
  /** Called once in a run. It may throw `InputError`, if the site lacks what the check needs. */
  create(context: CheckContext<z.output<Schema>>): PageCheck | Promise<PageCheck>;
}

export function defineCheck<Schema extends z.ZodMiniObject>(check: Check<Schema>): Check<Schema> {
  return check;
}
