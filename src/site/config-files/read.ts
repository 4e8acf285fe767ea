import { posix } from "node:path";
import { ifReadable } from "../../core/errors.ts";
import type { FileSource } from "../../core/files.ts";
import { type MaybeNode, nodeAt } from "./tree.ts";

const SCRIPT = /\.[cm]?[jt]sx?$/i;
const IMPORT_ENDINGS = ["", ".ts", ".js", ".mjs", ".mts", ".cjs", ".json", "/index.ts", "/index.js", "/index.mjs"];
const MAX_IMPORT_DEPTH = 4;

/**
 * A file of YAML, TOML or JSON, or the default export of a JavaScript or TypeScript module, which is never run.
 * Undefined if the file is missing or not valid. Offsets are those of the file as saved, BOM included.
 */
export async function readConfigFile(files: Pick<FileSource, "read">, path: string): Promise<MaybeNode> {
  return nodeAt(await readExports(files, path), "default");
}

/** A map of all that a module exports. Data has only a `default`. Imports of the site's own files are followed. */
export function readExports(files: Pick<FileSource, "read">, entry: string): Promise<MaybeNode> {
  const modules = new Map<string, MaybeNode>();

  async function read(path: string, depth: number): Promise<MaybeNode> {
    if (modules.has(path) || depth > MAX_IMPORT_DEPTH) return modules.get(path);
    // A module that is still being read exports nothing, which ends a loop of imports.
    modules.set(path, undefined);
    const text = ifReadable(() => files.read(path).toString());
    if (typeof text !== "string") return undefined;
    const load = (specifier: string): Promise<MaybeNode> => resolve(path, specifier, depth + 1);
    const exports = SCRIPT.test(path)
      ? await (await import("./script.ts")).parseScript(path, text, load)
      : asDefault(await parseData(path, text));
    modules.set(path, exports);
    return exports;
  }

  async function resolve(from: string, specifier: string, depth: number): Promise<MaybeNode> {
    if (!specifier.startsWith(".")) return undefined;
    const path = posix.join(posix.dirname(from), specifier);
    // TypeScript imports `a.ts` as `a.js`.
    for (const candidate of [...IMPORT_ENDINGS.map((ending) => path + ending), path.replace(/js$/, "ts")]) {
      const exports = await read(candidate, depth);
      if (exports) return exports;
    }
    return undefined;
  }

  return read(entry, 0);
}

async function parseData(path: string, text: string): Promise<MaybeNode> {
  if (/\.ya?ml$/i.test(path)) return (await import("./yaml.ts")).parseYaml(path, text);
  if (/\.toml$/i.test(path)) return (await import("./toml.ts")).parseToml(path, text);
  return /\.jsonc?$/i.test(path) ? (await import("./json.ts")).parseJsonc(path, text) : undefined;
}

function asDefault(value: MaybeNode): MaybeNode {
  if (value === undefined) return undefined;
  const place = { path: value.path, start: 0, end: 0 };
  return { ...place, kind: "map", entries: [{ key: { ...place, kind: "string", value: "default" }, value }] };
}
