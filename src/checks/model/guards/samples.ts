import { messageOf } from "../../../core/errors.ts";
import { clip, oneLine } from "../../../core/text.ts";
import type { ParsedPage } from "./nodes.ts";
import { surplus } from "./surplus.ts";

/** Each throws if the text is not in its language. */
const PARSERS: readonly (readonly [language: RegExp, parse: (text: string) => unknown])[] = [
  [/^json$/, JSON.parse],
  [/^jsonc$/, parseJsonc],
  [/^ya?ml$/, parseYaml],
  [/^toml$/, async (text) => (await import("smol-toml")).parse(text)],
  [/^(?:[cm]?js|jsx|javascript|tsx)$/, (text) => parseScript(text, ["jsx", "typescript"])],
  [/^(?:[cm]?ts|typescript)$/, (text) => parseScript(text, ["typescript"])],
];

interface Sample {
  readonly language: string;
  readonly text: string;
}

/** A sample that parsed and no longer does. Many never did, being fragments, and those may be edited freely. */
export async function sampleBroken(before: ParsedPage, after: ParsedPage): Promise<string | null> {
  const [had, has] = [samplesOf(before), samplesOf(after)];
  const [old, edited] = [surplus(had, has, JSON.stringify), surplus(has, had, JSON.stringify)];
  const [oldFaults, faults] = [await faultsOf(old), await faultsOf(edited)];
  const wasAnySound = oldFaults.length < old.length;
  return wasAnySound && faults.length > oldFaults.length ? `they break ${faults.at(-1)}` : null;
}

function samplesOf({ nodes }: ParsedPage): Sample[] {
  return nodes
    .flatMap((node) => (node.type === "code" ? [node] : []))
    .map(({ lang, value }) => ({ language: /\w+/.exec(lang ?? "")?.[0].toLowerCase() ?? "", text: value }))
    .filter(({ language }) => parserFor(language));
}

function parserFor(language: string): ((text: string) => unknown) | undefined {
  return PARSERS.find(([names]) => names.test(language))?.[1];
}

async function faultsOf(samples: readonly Sample[]): Promise<string[]> {
  const faults: string[] = [];
  for (const { language, text } of samples) {
    try {
      await parserFor(language)?.(text);
    } catch (error) {
      faults.push(`a ${language} sample (${clip(oneLine(messageOf(error)), 120)})`);
    }
  }
  return faults;
}

async function parseJsonc(text: string): Promise<void> {
  const { parse, printParseErrorCode } = await import("jsonc-parser");
  const errors: Parameters<typeof parse>[1] = [];
  parse(text, errors, { allowTrailingComma: true });
  if (errors[0]) throw new SyntaxError(printParseErrorCode(errors[0].error));
}

async function parseYaml(text: string): Promise<void> {
  const { parseAllDocuments } = await import("yaml");
  const [error] = parseAllDocuments(text, { prettyErrors: false }).flatMap(({ errors }) => errors);
  if (error) throw error;
}

/** With `errorRecovery`, only bad syntax throws, and a `return` outside a function does not. */
async function parseScript(text: string, plugins: ("jsx" | "typescript")[]): Promise<void> {
  const { parse } = await import("@babel/parser");
  const { errors } = parse(text, { sourceType: "module", plugins: [...plugins, "decorators"], errorRecovery: true });
  const fault = errors?.find(({ reasonCode }) => /^(?:Missing|Unexpected|Unterminated|Invalid)/.test(reasonCode));
  if (fault) throw fault;
}
