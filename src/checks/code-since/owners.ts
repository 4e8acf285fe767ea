import { posix } from "node:path";
import { definitionAt, mayDefine, type Name, SCRIPT_FILES } from "../../code/definitions.ts";
import { languageOf } from "../../code/languages.ts";
import { keyOf } from "../../code/mentions.ts";
import { tokensIn, wordsOf } from "../../code/names.ts";
import { blocksAround } from "../../code/outline.ts";
import { unique } from "../../core/collections.ts";

/** The names, by `keyOf`, that a change to one line concerns. */
export interface Owners {
  /** What the line defines, and the nearest definition around it unless it is one itself. */
  readonly names: readonly string[];
  /** For a line that is a definition, such as a field, the one around it. */
  readonly holders: readonly string[];
  /** The first line of the definition around it. */
  readonly header?: string;
}

const LONGEST_LINE = 400;

/** `code` is without comments. The answer is null for a line that has no code. */
export function ownerFinder(path: string, code: string): (index: number) => Owners | null {
  const lines = code.split("\n");
  const known = new Map<number, { key: string; weak: boolean }[]>();

  function definedAt(index: number): { key: string; weak: boolean }[] {
    const line = lines[index] ?? "";
    const defined =
      known.get(index) ??
      candidatesIn(line).flatMap((name) => {
        const definition = mayDefine(name, path, line) && definitionAt(name, path, lines, index);
        return definition ? [{ key: keyOf(name), weak: definition.weak }] : [];
      });
    known.set(index, defined);
    return defined;
  }

  return (index) => {
    const line = lines[index]?.trim();
    if (!line || line.length > LONGEST_LINE) return null;
    if (!languageOf(path) && !SCRIPT_FILES.includes(posix.basename(path)))
      return { names: compoundNamesIn(line), holders: [] };
    const blocks = blocksAround(lines, index);
    const outer = blocks.findIndex((at) => definedAt(at).some(({ weak }) => !weak));
    const around = blocks
      .slice(0, outer < 0 ? undefined : outer + 1)
      .flatMap(definedAt)
      .map(({ key }) => key);
    const own = definedAt(index);
    const header = lines[blocks[outer] ?? -1]?.trim();
    const names = own.map(({ key }) => key);
    return own.some(({ weak }) => !weak)
      ? { names, holders: around, header }
      : { names: [...names, ...around], holders: [], header };
  };
}

function candidatesIn(line: string): Name[] {
  const script = /^\s*"?([\w:.-]*\w)"?:/.exec(line)?.[1];
  return [
    ...unique(tokensIn(line)).flatMap((text): Name[] => [
      { kind: "identifier", text },
      { kind: "flag", text: text.replaceAll("_", "-") },
    ]),
    ...(script ? [{ kind: "script", text: script } as const] : []),
  ];
}

/** In a language whose definitions we cannot read, any name of several words may be one. */
function compoundNamesIn(line: string): string[] {
  return tokensIn(line)
    .filter((text) => wordsOf(text).length > 1)
    .map((text) => keyOf({ kind: text.includes("-") ? "flag" : "identifier", text }));
}
