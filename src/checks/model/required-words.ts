// Words without which a page cannot be affected. The model names them once, and a page that has none costs nothing.
import { posix } from "node:path";
import { unique } from "../../core/collections.ts";
import { ifReadable } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { oneLine } from "../../core/text.ts";
import type { Model } from "../../model/model.ts";
import type { PageFacts } from "../../site/page.ts";
import type { Site } from "../../site/site.ts";
import { intentLine, WORDS_INSTRUCTIONS } from "./prompts.ts";
import { mayGoOnWithout } from "./research.ts";

/** A longer list is a model's attempt to name everything. To cut it short would lose pages. */
const MAX_CHARACTERS = 1_000;

/** The words as the snapshot holds them, with commas between. Empty if any page could be affected. */
export async function askForWords(model: Model, intent: string, log: Log): Promise<string> {
  const { WORDS } = await import("./schemas.ts");
  try {
    const question = { kind: "words", instructions: WORDS_INSTRUCTIONS, prompt: intentLine(intent), schema: WORDS };
    const words = wordsIn((await model.ask(question)).words.join(",")).join(", ");
    return words.length > MAX_CHARACTERS ? "" : words;
  } catch (error) {
    if (!mayGoOnWithout(error)) throw error;
    log.warn(`The model named no required words, so every page will be read. ${error.message}`);
    return "";
  }
}

export function wordsIn(list: string): string[] {
  const words = list.split(/[,;\n，、]/).map((word) => oneLine(word).replace(/^["'`“‘]+|["'`”’]+$/g, ""));
  return unique(words).filter((word) => !/^(?:-|none)?$/i.test(word));
}

/** Whether the intent may concern a page, as far as its words tell. One that cannot be read is left to the judge. */
export function wordFilter(site: Site, intent: string, list = ""): (path: string) => boolean {
  const words = wordsIn(list).map(comparable);
  return (path) => {
    if (words.length === 0) return true;
    const text = ifReadable(() => comparable(`${path} ${site.page(path).text}`));
    return text === null || words.some((word) => text.includes(word)) || isNamedBy(intent, site.facts(path));
  };
}

/** Whether the intent has the page's file name or its title, or the folder's name of an index page. */
export function isNamedBy(intent: string, { path, title }: Pick<PageFacts, "path" | "title">): boolean {
  const { dir, name } = posix.parse(path);
  const spaced = (text: string): string =>
    ` ${comparable(text)
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()} `;
  const said = spaced(intent);
  return [name, /^(?:_?index|readme)$/i.test(name) ? posix.basename(dir) : "", title ?? ""]
    .map(spaced)
    .some((words) => words.trim() !== "" && said.includes(words));
}

/** Markup, a dash or a line break may stand inside a name. */
function comparable(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[*`\\]/g, "")
    .replace(/(?:[\s>_-]|&nbsp;)+/g, " ");
}
