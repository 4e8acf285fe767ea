// What sample code, in whatever language, defines or imports for itself.

import { NAME, replaceToken, tokensIn } from "../../code/names.ts";
import type { PageLine } from "../../code/page-lines.ts";

const DECLARES =
  /^(?!\/\/|#|\*)(?:.*\b)?(?:const|let|var|val|function\*?|def|class|fn|func|struct|enum|trait|interface|type|record|as|for)(?: mut| \([^)]*\))? §(?![.\w])|^(?:self\.|this\.)?§(?:, \w+)* :?= .*[^,]$|\b(?:void|public|private|static) [^=(:]*§ ?[({=]|\b(?:function|def|func|fn)\b[^(]*\((?:[^)]*, ?)?§(?![.\w])|\((?:\w+, )*§(?:, \w+)*\) =>/;
const IMPORT =
  /^(?:from|use|using|import static) ([\w.:]+)|(?:\bfrom |\brequire\(|^import (?:\w+ )?)["']([^"']+)["']|^import ([\w.]+);?$/;

/** The lines of a page's code blocks, without indentation or prompts. */
export function samplesIn(lines: readonly PageLine[]): string[] {
  return lines.filter(({ fence }) => fence !== undefined).map(({ text }) => text.replace(/^[\s>]*/, "").trimEnd());
}

/** The module from which the page's samples import a name. */
export function sourceOf(name: string, samples: readonly string[]): string | undefined {
  const statement = samples.find((sample) => IMPORT.test(sample) && tokensIn(sample).includes(name));
  return IMPORT.exec(statement ?? "")
    ?.slice(1)
    .find(Boolean);
}

export function declares(line: string, name: string): boolean {
  return line.includes(name) && DECLARES.test(replaceToken(line.trim(), name, NAME));
}
