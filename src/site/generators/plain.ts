// Pages of no known generator. Any common way to serve them is accepted, and generators start from these rules.

import { folderOf, joined, MARKDOWN, namesFile, within } from "../links/address.ts";
import { ANY_IDS } from "../links/id-styles.ts";
import { isLanguage } from "../links/languages.ts";
import { isPartial } from "../links/partials.ts";
import { UNKNOWN_MENUS } from "../menus/menu.ts";
import type { LinkRequest, Lookup, ProjectSource, Rules, SourcePage } from "./define.ts";
import { asFolder, atRoot, fileOrPage, lookUpFile, textAt, USUALLY_GENERATED, withoutIndex } from "./shared.ts";

const PAGE_SOURCE =
  /\.(?:mdx?|markdown|mdoc|html?|astro|njk|liquid|vue|svelte|ipynb|rst|adoc|[qr]md)$|(?:^|\/)pages\/.*\.[jt]sx?$/i;
const USUAL_ROOTS = [
  "docs",
  "content",
  "src/content/docs",
  "src/content",
  "src/site",
  "src/pages",
  "pages",
  "src",
  "site",
  "app",
];
const USUAL_STATICS = ["static", "public", "docs/public", "docs/.vuepress/public"];
const NUMBER_PREFIX = /(?<=^|\/)\d+[-_.](?=\D)/g;
const DATE_PREFIX = /(?<=^|\/)(\d{4})-(\d\d)-(\d\d)-/;
const LANGUAGE_SUFFIX = /^(.*)\.([a-z]{2}(?:-[a-z]{2,4})?)$/i;
/** Next.js leaves `(group)/` and a final `/page` out of a route. */
const NOT_IN_ROUTE = /\([^/]*\)\/|\/page$/g;

function addressesOf({ stem, mount, data }: SourcePage): string[] {
  const [, untranslated, language] = LANGUAGE_SUFFIX.exec(stem) ?? [];
  const slug = textAt(data, "slug");
  const stems = [
    // A server picks the language of `a.de.md`, and leaves the suffix out of its address.
    ...(untranslated && isLanguage(language ?? "") ? [untranslated] : []),
    stem,
    stem.replace(NUMBER_PREFIX, "").replace(NOT_IN_ROUTE, ""),
    ...(untranslated ? [`${language}/${untranslated}`, untranslated] : []),
    ...(DATE_PREFIX.test(stem) ? [stem.replace(DATE_PREFIX, "$1/$2/$3/"), stem.replace(DATE_PREFIX, "")] : []),
    ...(slug ? [joined(folderOf(withoutIndex(stem)), slug), slug] : []),
  ];
  const whole = ["permalink", "url", "uri"].flatMap((key) => textAt(data, key) ?? []);
  return [
    ...stems.flatMap((form) => {
      const route = joined(mount.route, withoutIndex(form));
      return withoutIndex(form) === form ? [route, asFolder(route)] : [asFolder(route)];
    }),
    ...whole.filter((url) => !url.includes("://")).map((url) => url.replace(/^\//, "")),
  ];
}

function lookUp({ path, beside }: LinkRequest): Lookup {
  if (path.startsWith("/")) return { files: namesFile(path) ? [joined("", path)] : [], address: path };
  return { files: fileOrPage(beside), address: namesFile(path) ? undefined : path };
}

export function plainRules({ folder, pathOf }: ProjectSource): Rules {
  return {
    mounts: atRoot(folder),
    statics: atRoot(...USUAL_STATICS.map(pathOf)),
    servesFiles: true,
    base: "",
    needsBase: false,
    isExact: false,
    isWholeSite: false,
    sharesHost: false,
    ignoresCase: false,
    tags: [],
    aliasKeys: ["aliases", "alias", "redirect_from", "redirectFrom", "redirects"],
    redirectsFiles: false,
    copies: [],
    defaultLanguage: undefined,
    ids: ANY_IDS,
    isPage: (path) => PAGE_SOURCE.test(path),
    isPartial,
    isPublished: () => true,
    compilesAsMdx: () => false,
    addressesOf,
    lookUp,
    mayGenerate: (route) => USUALLY_GENERATED.test(route),
    fallbackOf: () => undefined,
    menus: () => UNKNOWN_MENUS,
    redirectWriter: undefined,
    redirectAdvice: "use your host's redirects (_redirects, netlify.toml or vercel.json)",
    redirects: () => [],
  };
}

/** For a repository with no known generator at all. */
export function unknownSiteRules({ files, site }: ProjectSource): Partial<Rules> {
  const guessed = atRoot(...USUAL_ROOTS.filter(files.isFolder)).map((mount) => ({ ...mount, guessed: true }));
  const { contentRoots } = site.config;
  return {
    mounts: [
      ...atRoot(""),
      ...guessed.filter(({ folder }) => !contentRoots.some((root) => within(root, folder) === "")),
    ],
    fallbackOf: (route) => /^[a-z]{2}(?:-[a-z]{2,4})?\/(.*)/i.exec(route)?.[1],
  };
}

/** For pages beside a known site, such as a README, which are read on GitHub. */
export const REPOSITORY_RULES: Partial<Rules> = {
  lookUp(request) {
    const { files } = lookUpFile(request, "");
    const isForGitHub = MARKDOWN.test(request.path) || (namesFile(request.path) && !request.path.startsWith("/"));
    return isForGitHub ? { files } : { doubtful: files, unknown: "site addresses in files outside the site" };
  },
};
