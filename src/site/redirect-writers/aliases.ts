// Redirects that a page lists in its own front matter, as in Hugo and Jekyll.
import { posix } from "node:path";
import { groupBy, unique } from "../../core/collections.ts";
import type { Change } from "../changes.ts";
import { appendAt } from "../config-edits/append.ts";
import { dataOf } from "../fields.ts";
import { MARKDOWN, routeKey } from "../links/address.ts";
import type { Edit, Page } from "../page.ts";
import type { NewRedirect, RedirectWriter } from "./writer.ts";

async function appended(
  { path, text, frontMatter }: Page,
  key: string,
  aliases: string[],
): Promise<Edit[] | undefined> {
  if (frontMatter?.syntax !== "yaml") return undefined;
  const { parseYaml } = await import("../config-files/yaml.ts");
  const { start, end } = frontMatter;
  const source = text.slice(start, end);
  return appendAt(() => source, parseYaml(path, source), [key], aliases)?.edits.map((edit) => ({
    ...edit,
    start: start + edit.start,
    end: start + edit.end,
  }));
}

async function withAliases(page: Page, key: string, added: readonly string[], own: string): Promise<Edit[] | null> {
  const present = [dataOf(page)[key] ?? []].flat().map(String);
  // A page that moves back to an old address must not redirect that address.
  const kept = present.filter((alias) => routeKey(alias) !== routeKey(own));
  const fresh = unique(added).filter((alias) => !kept.includes(alias));
  if (fresh.length === 0) return [];
  const edits =
    (kept.length === present.length ? await appended(page, key, fresh) : undefined) ??
    (await import("../front-matter-edit.ts")).setFields(page, [{ key, value: [...kept, ...fresh] }]);
  return edits.length > 0 ? edits : null;
}

/** `spell` gives an address as the generator expects it in a page's list. */
export function aliasWriter(
  key: string,
  spell: (address: string, redirect: NewRedirect) => string = (address) => address,
): RedirectWriter {
  return {
    owns: (path) => MARKDOWN.test(path),
    async add(redirects, site) {
      const changes: Change[] = [];
      for (const [path, own] of groupBy(redirects, ({ toFileNow }) => toFileNow)) {
        const aliases = own.map((redirect) => spell(redirect.from, redirect));
        const edits = await withAliases(site.page(path), key, aliases, spell(own[0].to, own[0]));
        if (edits === null) return null;
        changes.push({ kind: "edit", path, edits });
      }
      return changes;
    },
  };
}

/** Versions of Hugo differ on whether `/a/` counts from a language's root, so there an alias is written as relative. */
export function hugoWriter(defaultLanguage: string | undefined): RedirectWriter {
  return aliasWriter("aliases", (address, { to, language }) =>
    address.startsWith(`/${language ?? defaultLanguage}/`) ? posix.relative(posix.dirname(to), address) : address,
  );
}
