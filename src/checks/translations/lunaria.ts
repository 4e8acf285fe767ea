// Which commits and pages count for translators. A site that uses Lunaria has already said so, and any other gets its defaults.
import picomatch from "picomatch";
import type { Revision } from "../../git/history.ts";
import { readConfigFile } from "../../site/config-files/read.ts";
import { type MaybeNode, nodeAt, stringAt, stringsAt } from "../../site/config-files/tree.ts";
import { folderOf, within } from "../../site/links/address.ts";
import type { Site } from "../../site/site.ts";

const CONFIG_FILE = /(?:^|\/)lunaria\.config\.(?:json|[cm]?[jt]s)$/;
const DEFAULT_KEYWORDS = ["lunaria-ignore", "fix typo"];
const DIRECTIVE = /@lunaria-(track|ignore):(.+)/;

export interface Tracking {
  /** The front-matter key that must be true before a page is translated. */
  readonly readyKey: string | undefined;
  /** A minor commit neither outdates a translation nor refreshes one. */
  isMinor(revision: Revision): boolean;
}

/** A page goes by the nearest configuration above it. */
export async function readTracking(site: Site): Promise<(path: string) => Tracking> {
  const files = site.files.paths.filter((path) => CONFIG_FILE.test(path)).sort((a, b) => b.length - a.length);
  const configured: [string, Tracking][] = [];
  for (const file of files)
    configured.push([folderOf(file), trackingOf(await readConfigFile(site.files, file), folderOf(file), site)]);
  const usual = trackingOf(undefined, "", site);
  return (path) => configured.find(([folder]) => within(folder, path) !== null)?.[1] ?? usual;
}

function trackingOf(config: MaybeNode, folder: string, { config: { translationKeyword } }: Site): Tracking {
  // Newer releases keep these settings under `tracking`.
  const settings = nodeAt(config, "tracking") ?? config;
  const listed = nodeAt(settings, "ignoredKeywords") ?? nodeAt(settings, "ignoreKeywords");
  const keywords = [...(listed ? stringsAt(listed) : DEFAULT_KEYWORDS), translationKeyword ?? ""]
    .filter(Boolean)
    .map((keyword) => keyword.toLowerCase());
  return {
    readyKey: stringAt(settings, "localizableProperty"),
    isMinor({ subject, message, path }) {
      if (keywords.some((keyword) => subject.toLowerCase().includes(keyword))) return true;
      const [, directive, list = ""] = DIRECTIVE.exec(message) ?? [];
      const globs = list.split(";").flatMap((glob) => glob.trim() || []);
      return globs.length > 0 && picomatch.isMatch(within(folder, path) ?? path, globs) === (directive === "ignore");
    },
  };
}
