// What ContentHawk must know about a site generator. docs/generators.md is the guide to adding one.

import type { MaybeNode } from "../config-files/tree.ts";
import type { FileIndex } from "../links/file-index.ts";
import type { IdRules } from "../links/heading-ids.ts";
import type { Redirect } from "../links/redirects/redirect.ts";
import type { Link } from "../links/scan-links.ts";
import type { Menus } from "../menus/menu.ts";
import type { RedirectWriter } from "../redirect-writers/writer.ts";
import type { Site } from "../site.ts";
import type { Data } from "../values.ts";

/** A folder and the route that it is served at. A route has no base, and no slash at either end. */
export interface Mount {
  readonly folder: string;
  readonly route: string;
  /** It may be served there. That can show a link to be sound, but never to be broken. */
  readonly guessed?: boolean;
}

/** A folder that holds a translation, or a released version, of the folder `of`. */
export interface Copy {
  readonly folder: string;
  readonly of: string;
  readonly language?: string;
  readonly version?: string;
}

export interface SourcePage {
  readonly path: string;
  readonly mount: Mount;
  /** Its path within the mount, without the extension. */
  readonly stem: string;
  /** Its front matter, which is read only if a rule asks for it. */
  readonly data: Data;
}

/** A link as a generator meets it. `path` is decoded, and has no query or fragment. */
export interface LinkRequest {
  readonly path: string;
  /** The same path, not decoded. */
  readonly written: string;
  readonly form: Link["form"];
  /** The page that the link is in. */
  readonly from: string;
  /** The path, counted from that page's folder. */
  readonly beside: string;
}

/** Where a link may lead. The fields are tried in this order. */
export interface Lookup {
  /** Why it cannot be checked, as a plural: "links that a hook answers". */
  readonly unknown?: string;
  /** Source files that the generator looks for. */
  readonly files?: readonly string[];
  /** What it leaves for the browser to resolve, from the page's address. */
  readonly address?: string;
  /** Files that a theme or plugin might make the link reach. If one exists, the link is not reported. */
  readonly doubtful?: readonly string[];
}

export interface Rules {
  readonly mounts: readonly Mount[];
  /** Folders that are served as they are. */
  readonly statics: readonly Mount[];
  /** Files among the pages, such as images, are served at their own paths. */
  readonly servesFiles: boolean;
  /** The path that the whole site is under, with no slash at either end. */
  readonly base: string;
  /** An absolute address that leaves the base out is broken. */
  readonly needsBase: boolean;
  /** Addresses are known to the letter: their case, and whether they end in `/` or `.html`. */
  readonly isExact: boolean;
  /** Nothing else is served under the base, so an address that no file answers is broken, whatever its folder. */
  readonly isWholeSite: boolean;
  /** Other repositories publish folders among ours, so an absolute address beside a folder may be one of theirs. */
  readonly sharesHost: boolean;
  readonly ignoresCase: boolean;
  /** The generator's own link tags, such as Hugo's `ref`. */
  readonly tags: readonly Link["form"][];
  /** Front-matter keys that list a page's old addresses. */
  readonly aliasKeys: readonly string[];
  /** A link to a missing source file still works if a redirect stands in its place. */
  readonly redirectsFiles: boolean;
  readonly copies: readonly Copy[];
  readonly defaultLanguage: string | undefined;
  readonly ids: IdRules;
  isPage(path: string): boolean;
  /** A file whose relative links count from whichever page includes it. */
  isPartial(path: string): boolean;
  isPublished(page: Pick<SourcePage, "path" | "data">): boolean;
  /** Whether it compiles a `.md` page as MDX, in which a bare `<` or `{` fails the build. */
  compilesAsMdx(page: Pick<SourcePage, "data">): boolean;
  /** Without the base, as in `a/b/` or `a/b.html`. The usual one comes first. None if it cannot be worked out. */
  addressesOf(page: SourcePage): readonly string[];
  lookUp(request: LinkRequest): Lookup;
  /** Whether the build may make something at a route for which there is no source file. */
  mayGenerate(route: string): boolean;
  /** The route whose page is shown at this one if it has none, as for a missing translation. */
  fallbackOf(route: string): string | undefined;
  menus(): Menus | Promise<Menus>;
  /** Undefined if the generator has no redirects, or the site lacks the plugin for them. */
  readonly redirectWriter: RedirectWriter | undefined;
  /** How a site without redirects can get them. It completes "To keep old addresses working, …". */
  readonly redirectAdvice: string;
  /** Those in the generator's own format. Lists of `from` and `to`, or `source` and `destination`, are read for all. */
  redirects(): readonly Redirect[] | Promise<readonly Redirect[]>;
}

/** A folder that has one of a generator's marker files. */
export interface ProjectSource {
  readonly site: Site;
  readonly files: FileIndex;
  readonly folder: string;
  readonly configFiles: readonly string[];
  /** The first of `configFiles`, parsed. */
  readonly config: MaybeNode;
  /** All of them, for what only a search of their text can show. */
  readonly configText: string;
  /** A path that counts from the project's folder, as one that counts from the repository's top. */
  pathOf(path: string): string;
}

/** One generated site. A repository may hold several. */
export interface Project extends Rules, ProjectSource {
  /** Null for pages that belong to no known generator. */
  readonly name: string | null;
}

export interface Generator {
  readonly name: string;
  /** Files that show a project, counted from its folder. A final `.*` is any extension of a configuration file. */
  readonly markers: readonly string[];
  /** Knows a site by a page's text, in a repository without any marker. */
  readonly pagePattern?: RegExp;
  /** How it differs from `plainRules`. Null if the marker turns out to be another tool's. */
  rules(source: ProjectSource): Partial<Rules> | null | Promise<Partial<Rules> | null>;
}

export function defineGenerator(generator: Generator): Generator {
  return generator;
}
