import { codeOwnersOf } from "./code-owners.ts";
import { findField } from "./keys.ts";
import type { Page } from "./page.ts";
import type { Site } from "./site.ts";

const HANDLE = /^@?([a-z\d][\w-]{0,38}(?:\/[\w.-]{1,100})?)$/i;

/** Logins and `org/team` names: those in the page's own owner field, or else those that CODEOWNERS gives it. */
export function ownersOf({ path, frontMatter }: Page, site: Site): string[] {
  const field = findField(frontMatter?.data ?? {}, "owner", site.config);
  // "Ada Lovelace" is a name and not two logins, so a space parts only handles that start with @.
  const named = [field?.value ?? []].flat().flatMap((names) =>
    String(names)
      .trim()
      .split(/\s*[,;]\s*|\s+(?=@)/),
  );
  const own = named.flatMap((name) => HANDLE.exec(name)?.[1] ?? []);
  return own.length > 0 ? [...new Set(own)] : codeOwnersOf(site.files, [path]);
}

export function isTeam(owner: string): boolean {
  return owner.includes("/");
}
