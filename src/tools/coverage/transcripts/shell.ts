import { type Access, readAccess, resolvePath, searchAccess } from "./session.ts";

const SHELLS = /^(ba|z|da)?sh$|^(pwsh|powershell|cmd)$/;
const READERS = /^(cat|sed|head|tail|nl|less|more|bat|awk|type|gc|get-content)$/;
const SEARCHERS = /^(rg|[ef]?grep|ag|ack|fd|sls|select-string)$/;
const QUERY_FLAG = /^(-e|--regexp|-pattern|-i?name|-i?path)$/;
const FLAG_WITH_VALUE = /^(-[ABCgmtT]|--(glob|type|max-count|context|include|exclude|max-depth))$/;
const TOKEN = /[;&|()\n]+|>+|(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s;&|()>'"\\])+/gs;
const QUOTING = /'([^']*)'|"((?:\\.|[^"\\])*)"|\\([^\p{L}\p{N}_.])/gsu;
const HERE_DOCUMENT = /<<-?\s?['"]?(\w+)['"]?([^\n]*)(?:\n.*?\n\t*\1(?=\n|$)|.*)/gs;
/** Longer commands write files. The cut also bounds the patterns above. */
const LONGEST_SCRIPT = 8_000;

/** The reads and searches of a command line. Nothing is run, so variables and globs are not expanded. */
export function scriptAccesses(script: string, start: string): Access[] {
  let directory = start;
  return commandsOf(script).flatMap((words) => {
    if (words[0] === "cd") directory = resolvePath(directory, words[1] ?? "/");
    return commandAccesses(words, directory);
  });
}

export function commandAccesses(words: readonly string[], directory: string): Access[] {
  const [path = "", ...operands] = words[0] === "git" && words[1] === "grep" ? words.slice(1) : words;
  const program = (path.split(/[\\/]/).at(-1) ?? "").toLowerCase().replace(/\.exe$/, "");
  if (SHELLS.test(program)) return scriptAccesses(operands.at(-1) ?? "", directory);
  if (program === "find") return searchAccess(flaggedQuery(operands), directory);
  if (SEARCHERS.test(program)) return searchAccess(flaggedQuery(operands) ?? firstOperand(operands), directory);
  const editsInPlace = program === "sed" && operands.some((word) => /^(-[a-z]*i|--in-place)/.test(word));
  if (!READERS.test(program) || editsInPlace) return [];
  // A count or a sed script is taken for a path too, and dropped later because no page has that name.
  return operands.filter((word) => !word.startsWith("-")).flatMap((word) => readAccess(word, directory));
}

function flaggedQuery(operands: readonly string[]): string | undefined {
  return operands.find((_, index) => QUERY_FLAG.test(operands[index - 1]?.replace("-Pattern", "-pattern") ?? ""));
}

function firstOperand(operands: readonly string[]): string | undefined {
  if (operands.includes("--files")) return undefined;
  return operands.find((word, index) => !word.startsWith("-") && !FLAG_WITH_VALUE.test(operands[index - 1] ?? ""));
}

function commandsOf(script: string): string[][] {
  const tokens =
    script.slice(0, LONGEST_SCRIPT).replace(HERE_DOCUMENT, "$2").replaceAll("\\\n", " ").match(TOKEN) ?? [];
  const commands: string[][] = [[]];
  for (const [index, token] of tokens.entries()) {
    const isRedirection = token.startsWith(">") || tokens[index - 1]?.startsWith(">");
    if (/^[;&|()\n]/.test(token)) commands.push([]);
    else if (!isRedirection) commands.at(-1)?.push(token.replace(QUOTING, "$1$2$3"));
  }
  return commands;
}
