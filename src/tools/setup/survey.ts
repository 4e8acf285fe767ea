// A first look at a site, for the configuration that init writes.
import type { Config, FrontMatterRole } from "../../config/config.ts";
import { readDay } from "../../site/dates.ts";
import { findField } from "../../site/keys.ts";
import { readLayout } from "../../site/links/layout.ts";
import { readableFacts } from "../../site/open-site.ts";
import type { PageFacts } from "../../site/page.ts";
import type { Site } from "../../site/site.ts";
import type { Suggestions } from "./config-text.ts";

export interface RepositoryFacts extends Required<Suggestions> {
  readonly pages: number;
  readonly generators: readonly string[];
  /** The key that most pages use for each role, be it a usual one or the site's own. */
  readonly keysInUse: Partial<Record<FrontMatterRole, string>>;
}

type Data = PageFacts["data"];

const SAMPLE = 500;
/** Records of the past, in which an old name or a dead link is no fault. */
const HISTORICAL = /^(change-?log|history|licen[cs]e)\.(md|markdown)$/i;

const isDate = (value: unknown): boolean => readDay(value, "day-first") !== null;
const isNames = (value: unknown): boolean => [value].flat().every((name) => typeof name === "string");

/** How to know a key of the site's own. A date that lies ahead, such as the next review's, is not one. */
const OWN_KEYS: readonly (readonly [FrontMatterRole, RegExp, (value: unknown) => boolean])[] = [
  ["created", /creat|publish|posted|written/i, isDate],
  ["lastUpdated", /^(?!.*(next|due|expir|by$)).*(updat|modif|review|revis|edit|chang|verif|check)/i, isDate],
  ["categories", /categor|^(section|topic)s?$/i, isNames],
];

export async function surveySite(site: Site): Promise<RepositoryFacts> {
  const projectOf = (await readLayout(site)).projects.of;
  const step = Math.ceil(site.pages.length / SAMPLE);
  const sample = site.pages.filter((_, position) => position % step === 0);
  const projects = [...new Set(sample.map(projectOf))];
  const generated = projects.filter(({ name }) => name !== null);
  const folders = (generated.length > 0 ? generated : projects).flatMap(({ mounts }) => mounts.map((m) => m.folder));
  const data = [...readableFacts({ pages: sample, facts: site.facts })].map((facts) => facts.data);
  return {
    pages: site.pages.length,
    generators: [...new Set(generated.flatMap(({ name }) => name ?? []))],
    contentRoots: [...new Set(folders)].filter((folder) => site.pages.some((page) => page.startsWith(`${folder}/`))),
    exclude: site.pages.filter((page) => HISTORICAL.test(page)),
    ...keysOf(data, site.config),
  };
}

/** A site's own key is tried before the usual ones, so it is suggested only where none of those is in use. */
function keysOf(pages: readonly Data[], config: Config): Pick<RepositoryFacts, "keys" | "keysInUse"> {
  const found = OWN_KEYS.flatMap(([role, name, fits]) => {
    const usual = commonest(pages.flatMap((data) => findField(data, role, config)?.key ?? []));
    const own = commonest(
      pages.flatMap((data) => Object.keys(data).filter((key) => name.test(key) && fits(data[key]))),
    );
    const key = usual ?? own;
    return key === undefined ? [] : [{ role, key, isOwn: usual === undefined }];
  });
  return {
    keys: Object.fromEntries(found.filter(({ isOwn }) => isOwn).map(({ role, key }) => [role, [key]])),
    keysInUse: Object.fromEntries(found.map(({ role, key }) => [role, key])),
  };
}

function commonest(names: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}
