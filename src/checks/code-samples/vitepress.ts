import { posix } from "node:path";
import { readConfigFile } from "../../site/config-files/read.ts";
import { nodeAt, stringAt } from "../../site/config-files/tree.ts";
import { capturesIn, type IncludeSyntax, nearestFile } from "./syntax.ts";

/** The numbers in braces highlight lines, and choose none. */
const SNIPPET = /^\s*<<< *([@./\w][^<>#{]*?)(?:#([\w.-]+))? *(?:\{.*\})? *(?:\[.*\])?\s*$/;
const CONFIGS = ["config", "config/index"].flatMap((name) =>
  ["js", "ts", "mjs", "mts"].map((extension) => `.vitepress/${name}.${extension}`),
);

export const vitePress: IncludeSyntax = {
  cue: /<<<[^<]/,
  includesIn: (lines) =>
    lines.flatMap((line) => {
      const [, path, region] = (line.fence === undefined && SNIPPET.exec(line.text)) || [];
      return path && /[./]/.test(path) ? [{ line, path, region }] : [];
    }),
  async placesOf(path, page, site) {
    const config = nearestFile(site, page, CONFIGS);
    if (!path.startsWith("@")) return config || path.startsWith(".") ? [posix.join(posix.dirname(page), path)] : [];
    if (!config) return [];
    const setting = nodeAt(await readConfigFile(site.files, config.path), "srcDir");
    const source = setting ? stringAt(setting) : ".";
    return source === undefined ? [] : [posix.join(config.folder, source, path.slice(1))];
  },
  regionsIn: (text) => capturesIn(text, /(?<!end ?)region\s+"?([\w.-]*\w)/gi),
};
