import type { Day } from "../../base/text.ts";
import type { Page } from "../../content/page.ts";
import type { Site } from "../../content/site.ts";
import type { Finding } from "../finding.ts";

/** What is wrong with one page, in the page's order. The auditor applies the opt-outs, so a finder need not. */
export type Finder = (page: Page) => Promise<Finding[]>;

/** Documentation that runs: the tests put each example through its check. */
export interface Example {
  readonly name: string;
  readonly intent: string;
  /** The page's text, saved at `path`, which is `page.md` unless given. */
  readonly page: string;
  readonly path?: string;
  /** The site's other files. */
  readonly files?: Readonly<Record<string, string>>;
  /** The line of each finding. */
  readonly lines: readonly number[];
  /** The page after the findings' edits. Left out if it stays as it is. */
  readonly fixed?: string;
}

/** A check that needs no model. Its `Spec` is plain JSON, as a snapshot stores it. Importing one must stay cheap. */
export interface Check<Spec extends { readonly kind: string }> {
  readonly kind: Spec["kind"];
  /** Whether its findings can carry edits. No two edits of a page overlap, and each finding's edits stand alone. */
  readonly fixes: boolean;
  readonly examples: readonly Example[];
  /** Null unless the whole intent is this check's. */
  recognise(intent: string): Spec | null;
  /** One line of plain text that says how the intent was read. */
  describe(spec: Spec): string;
  /** Called once for a site. Parsers are loaded here, by `import()`. */
  finder(spec: Spec, site: Site, today: Day): Promise<Finder>;
  /** About ten words on a page's findings, of which there is at least one: the title of its issue. */
  summarise(spec: Spec, findings: readonly Finding[]): string;
}
