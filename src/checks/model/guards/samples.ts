import { messageOf } from "../../../core/errors.ts";
import { clip, oneLine } from "../../../core/text.ts";
import type { Page } from "../../../site/page.ts";
import { type Fence, fencesOf } from "./fences.ts";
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

/** A sample that parsed and no longer does. Many never did, being fragments, and those may be edited freely. */
export async function sampleBroken(before: Page, after: Page): Promise<string | null> {
  const [had, has] = [samplesOf(before), samplesOf(after)];
  const [old, edited] = [await faultsOf(had, has), await faultsOf(has, had)];
  if (old.length === edited.length) return edited.find((fault, index) => fault && !old[index]) ?? null;
  // Samples came or went, so it is not known which is which.
  const [oldFaults, faults] = [old.filter(Boolean), edited.filter(Boolean)];
  return old.includes(null) && faults.length > oldFaults.length ? (faults.at(-1) ?? null) : null;
}

function samplesOf(page: Page): Fence[] {
  return fencesOf(page).filter(({ language }) => parserFor(language));
}

function parserFor(language: string): ((text: string) => unknown) | undefined {
  return PARSERS.find(([names]) => names.test(language))?.[1];
}

/** For each sample that the other page lacks, why it does not parse, or null. */
function faultsOf(samples: readonly Fence[], others: readonly Fence[]): Promise<(string | null)[]> {
  return Promise.all(surplus(samples, others, JSON.stringify).map(faultOf));
}

async function faultOf({ language, lines }: Fence): Promise<string | null> {
  try {
    await parserFor(language)?.(lines.join("\n"));
    return null;
  } catch (error) {
    return `they break a ${language} sample (${clip(oneLine(messageOf(error)), 120)})`;
  }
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
