// What sample code, in whatever language, defines or imports for itself.

import { type Mention, sidesOf } from "../../code/mentions.ts";
import { NAME, replaceToken, tokensIn } from "../../code/names.ts";
import type { PageLine } from "../../code/page-lines.ts";
import { groupBy } from "../../core/collections.ts";
import { memoize } from "../../core/lazy.ts";

const DECLARES =
  /^(?!\/\/|#|\*)(?:.*\b)?(?:const|let|var|val|function\*?|def|class|fn|func|struct|enum|trait|interface|type|record|as|for)(?: mut| \([^)]*\))? §(?![.\w])|^(?:self\.|this\.)?§(?:, \w+)* :?= .*[^,]$|\b(?:void|public|private|static) [^=(:]*§ ?[({=]|\b(?:function|def|func|fn)\b[^(]*\((?:[^)]*, ?)?§(?![.\w])|\((?:\w+, )*§(?:, \w+)*\) =>/;
const IMPORT =
  /^(?:from|use|using|import static) ([\w.:]+)|(?:\bfrom |\brequire\(|^import (?:\w+ )?)["']([^"']+)["']|^import ([\w.]+);?$/;

/** The lines of a page's code blocks, fenced or indented, without indentation or prompts. */
export const samplesIn = memoize(
  (lines: readonly PageLine[]): readonly string[] =>
    lines
      .filter(({ text, fence }) => fence !== undefined || /^(?: {4}|\t)[^`]*$/.test(text))
      .map(({ text }) => text.replace(/^[\s>]*/, "").trimEnd()),
  new WeakMap(),
);

const importsIn = memoize(
  (samples: readonly string[]) =>
    groupBy(
      samples.filter((sample) => IMPORT.test(sample)),
      tokensIn,
    ),
  new WeakMap(),
);

/** Where a page says that a name comes from: by an import, a module's path, a link, or a phrase such as "Django's". */
export function sourceOf(mention: Mention, samples: readonly string[]): string | undefined {
  const [before, after] = sidesOf(mention);
  const qualifier = /(?:\w+(?:\.|::))+$/.exec(before)?.[0] ?? "";
  const first = qualifier.split(/\W/)[0] || mention.text;
  const [statement] = importsIn(samples).get(first) ?? [];
  if (statement) return IMPORT.exec(statement)?.slice(1).find(Boolean);
  // Small letters all the way to a type's name can only be a module's path.
  if (/^(?:[a-z]\w*(?:\.|::)){2,}$/.test(qualifier) && /^[A-Z]/.test(mention.text) && !after.startsWith("("))
    return qualifier.replace(/\W+$/, "");
  const repository = /^[^[\]]{0,30}\]\(https:\/\/github\.com\/[^/]+\/([\w.-]+)/.exec(after)?.[1];
  return (
    repository ?? /(?<!\b[Tt]he )\b(?!It|Here|That|There|Let|What)([A-Z]\w+)['’]s (?:\w+ )?[[`]+$/.exec(before)?.[1]
  );
}

export function declares(line: string, name: string): boolean {
  return line.includes(name) && DECLARES.test(replaceToken(line.trim(), name, NAME));
}

const byToken = memoize((samples: readonly string[]) => groupBy(new Set(samples), tokensIn), new WeakMap());

export function isDeclaredIn(samples: readonly string[], name: string): boolean {
  return (byToken(samples).get(name) ?? []).some((sample) => declares(sample, name));
}
