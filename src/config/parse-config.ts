import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type * as z from "zod";
import { InputError, messageOf } from "../core/errors.ts";
import { decodeText, isSafePath } from "../core/files.ts";
import { LIMITS } from "../core/limits.ts";
import type { Log } from "../core/log.ts";
import { nearest } from "../core/nearest.ts";
import { clip, formatNumber } from "../core/text.ts";
import { CONFIG_PATH, type Config, DEFAULT_CONFIG } from "./config.ts";
import { configSchema } from "./schema.ts";

type KeyPath = readonly PropertyKey[];

interface Source {
  readonly document: Document;
  readonly lines: LineCounter;
}

/** Anyone who can merge can edit the file, so it must not choose where pages and keys are sent. */
const BELONGS_IN_ENVIRONMENT = /model|provider|url|endpoint|token|secret|api.?key/i;

/** Word processors and web pages put these where YAML needs plain spaces and quotes. */
function plainText(bytes: Buffer): string {
  return decodeText(bytes, CONFIG_PATH)
    .replace(/\r\n?/g, "\n")
    .replace(/^```\w*$/gm, "")
    .replace(/[\u00a0\u2007\u202f]/g, " ")
    .replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length))
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/[“”]/g, '"')
    .replace(/‘([^‘’\n]*)’/g, "'$1'");
}

function readYaml(bytes: Buffer): Source {
  if (bytes.length > LIMITS.frontMatterBytes) {
    throw new InputError(`${CONFIG_PATH} is over ${formatNumber(LIMITS.frontMatterBytes)} bytes. Shorten it.`);
  }
  const lines = new LineCounter();
  const text = plainText(bytes).replace(/\n---\s*$/, "\n");
  const document = parseDocument(text, { lineCounter: lines, prettyErrors: false, merge: true });
  const faultAt = (offset: number, fault: string): InputError => {
    const { line } = lines.linePos(offset);
    return new InputError(
      `${CONFIG_PATH}, line ${line}: "${clip(text.split("\n")[line - 1]?.trim() ?? "", 80)}" ${fault}.`,
    );
  };
  const undecoded = text.search(/^[^#\n]*[\ufffd\0]/m);
  if (undecoded >= 0) throw faultAt(undecoded, "is not UTF-8. Save the file as UTF-8");
  const bareGlob = text.search(/^[^#"'\n]*[-:,[] +\*[*./]/m);
  if (bareGlob >= 0) throw faultAt(bareGlob, "is not valid YAML. Put quotes around a glob that starts with *");
  const fault = document.errors[0] ?? document.warnings[0];
  if (fault) throw faultAt(fault.pos[0], `is not valid YAML. ${fault.message}`);
  return { document, lines };
}

function valuesOf({ document }: Source): unknown {
  try {
    const values: unknown = document.toJS({ maxAliasCount: LIMITS.yamlAliases }) ?? {};
    if (typeof values !== "object" || Array.isArray(values)) return values;
    // A key left without a value, as when its list is commented out, asks for the default.
    return Object.fromEntries(Object.entries(values as object).filter(([, value]) => value !== null));
  } catch (error) {
    throw new InputError(`${CONFIG_PATH}: ${messageOf(error)}. Put quotes around a glob that starts with *.`);
  }
}

/** "config.yml, line 3: keys.created", from the deepest part of the path that the file spells out. */
function place({ document, lines }: Source, path: KeyPath): string {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const part of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === part) : undefined;
    node = isSeq(node) ? node.items[Number(part)] : pair?.value;
    const mark = pair?.key ?? node;
    if (isNode(mark)) offset = mark.range?.[0] ?? offset;
  }
  const key = path.filter((part) => typeof part === "string").join(".");
  return `${CONFIG_PATH}, line ${lines.linePos(offset).line}: ${clip(key, 80) || "the file"}`;
}

function unknownKey(source: Source, parent: KeyPath, key: string): string {
  const known = Object.keys(parent.length > 0 ? DEFAULT_CONFIG.keys : DEFAULT_CONFIG);
  const meant = nearest(key, known);
  const start = `${place(source, [...parent, key])} is not a setting.`;
  if (meant) return `${start} Did you mean ${meant}?`;
  return BELONGS_IN_ENVIRONMENT.test(key)
    ? `${start} Models, endpoints and keys come from the environment, such as CONTENTHAWK_MODEL.`
    : `${start} The settings here are ${known.join(", ")}.`;
}

function explain(source: Source, issue: z.core.$ZodIssue): string[] {
  if (issue.code === "unrecognized_keys") return issue.keys.map((key) => unknownKey(source, issue.path, key));
  return [`${place(source, issue.path)} ${issue.message}.`];
}

/** Paths as Windows and habit write them: `.\docs\`, `/docs/`. The repository's top is the empty path. */
function repositoryPaths(source: Source, key: string, paths: readonly string[]): string[] {
  return paths.map((typed, index) => {
    const parts = typed.split(/[\\/]/).filter((part) => part !== "" && part !== ".");
    if (parts.length === 0 || isSafePath(parts.join("/"))) return parts.join("/");
    throw new InputError(`${place(source, [key, index])} has "${typed}". Give a path inside the repository.`);
  });
}

export function parseConfig(bytes: Buffer, log: Log): Config {
  const source = readYaml(bytes);
  const { data, error } = configSchema.safeParse(valuesOf(source));
  if (error) {
    const faults = error.issues.slice(0, 20).flatMap((issue) => explain(source, issue));
    throw new InputError(faults.slice(0, 20).join("\n"));
  }
  const config = { ...DEFAULT_CONFIG, ...data, keys: { ...DEFAULT_CONFIG.keys, ...data.keys } };
  if (config.issuesPerPr > config.maxOpenIssues && data.issuesPerPr !== undefined) {
    log.warn(`${place(source, ["issuesPerPr"])} is above maxOpenIssues, so no PR can hold that many issues.`);
  }
  return {
    ...config,
    exclude: repositoryPaths(source, "exclude", config.exclude).map((glob) => glob || "**"),
    contentRoots: repositoryPaths(source, "contentRoots", config.contentRoots),
  };
}
