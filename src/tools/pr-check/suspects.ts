import { posix } from "node:path";
import { ifReadable } from "../../core/errors.ts";
import type { ChangedFile } from "../../forge/forge.ts";
import { isPagePath } from "../../site/open-site.ts";
import type { Site } from "../../site/site.ts";

/** A branch's changes, and the site as it was before them. */
export interface Branch {
  /** The commit that it started from. */
  readonly since: string;
  readonly changes: readonly ChangedFile[];
  before(): Site;
}

/** A change to one of these may move any page's address. */
const CONFIGURATION = /\.(ya?ml|toml|jsonc?|[cm]?[jt]s)$|(^|\/)(_redirects|SUMMARY\.md)$/i;
const INDEX = /^(_?index|readme)$/i;

/** The pages whose links the changes may have broken: those that changed, and those that name a file which did. */
export function suspectsOf({ changes, before }: Branch, site: Site): readonly string[] {
  if (changes.some(({ path }) => CONFIGURATION.test(path))) return site.pages;
  const changed = new Set(changes.map(({ path }) => path));
  const targets = changes
    .filter(({ status }) => status !== "added")
    .map(({ path, previousPath }) => previousPath ?? path);
  const names = new Set(targets.flatMap((path) => [nameOf(path), ...addressesOf(path, before(), site)]));
  // A link to an index page from below need not name it.
  const folders = targets.filter((path) => INDEX.test(stemOf(path))).map((path) => path.replace(/[^/]*$/, ""));
  if (names.has("")) return site.pages;

  const named = new RegExp([...names].map((name) => name.replace(/[^a-z\d]+/gi, ".{1,40}?")).join("|") || "(?!)", "i");
  return site.pages.filter(
    (path) =>
      changed.has(path) ||
      folders.some((folder) => path.startsWith(folder)) ||
      (names.size > 0 && named.test(ifReadable(() => site.files.read(path).toString("latin1")) ?? "")),
  );
}

function stemOf(path: string): string {
  return posix.basename(path).replace(/\..*/, "");
}

/** What any link to the file must hold. Generators drop a leading number or date from an address. */
function nameOf(path: string): string {
  const stem = stemOf(path.replace(/\/+$/, ""));
  const name = INDEX.test(stem) ? stemOf(path.replace(/[^/]*$/, "")) : stem;
  return name.replace(/^[\d\W_]+(?=[a-z])/i, "");
}

/** The addresses that a page's front matter gave it. */
function addressesOf(path: string, before: Site, site: Site): string[] {
  const data = isPagePath(path, site.config) ? ifReadable(() => before.page(path).frontMatter?.data) : null;
  return Object.entries(data ?? {})
    .filter(([key]) => /^(id|uid|slug|ur[il]|permalink|aliases|redirect_from|redirects)$/i.test(key))
    .flatMap(([, value]) => [value ?? []].flat().map((address) => nameOf(String(address))));
}
