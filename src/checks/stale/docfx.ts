import { parse } from "jsonc-parser";
import picomatch from "picomatch";
import { ifReadable } from "../../core/errors.ts";
import { decodeText, type FileSource } from "../../core/files.ts";

const KEY = "ms.update-cycle";
const CONFIG_FILE = /(?<=^|\/)docfx\.json$/;

interface DocfxConfig {
  readonly build?: {
    readonly globalMetadata?: Readonly<Record<string, unknown>>;
    readonly fileMetadata?: Readonly<Record<string, Readonly<Record<string, unknown>> | undefined>>;
  };
}

/** The review interval that a `docfx.json` gives a page. Of the globs that match, the last decides. */
export function docfxIntervals(files: FileSource): (path: string) => unknown {
  const rules = files.paths
    .filter((path) => CONFIG_FILE.test(path))
    .flatMap((path) => {
      const config: DocfxConfig | undefined = parse(ifReadable(() => decodeText(files.read(path), path)) ?? "");
      const globs = { "**": config?.build?.globalMetadata?.[KEY], ...config?.build?.fileMetadata?.[KEY] };
      return Object.entries(globs)
        .filter(([, interval]) => interval !== undefined)
        .map(([glob, interval]) => ({
          matches: picomatch(path.replace(CONFIG_FILE, "") + glob.replace(/\*\*\./, "**/*.")),
          interval,
        }));
    });
  return (path) => rules.findLast(({ matches }) => matches(path))?.interval;
}
