// An intent often gives its background first. Titles and labels have room only for what is to be done.
import { oneLine } from "../../core/text.ts";

const LABEL_LENGTH = 32;
const VERBS = `add adjust align archive audit bring capitali[sz]e change check clarify convert correct cut delete deprecate
  drop ensure expand explain find fix flag identify improve insert list look make mark mend migrate moderni[sz]e move
  point proofread put refresh remove rename rephrase replace report require retire review revise reword rewrite
  say set shorten simplify spell standardi[sz]e stop swap switch tidy translate turn update upgrade use verify write`;
const LEAD_IN = String.raw`(?:(?:so|now|then|and|please|(?:can|could) you|let['’]s|(?:we|I) (?:should|must|(?:need|want) (?:you )?to)),?\s+)*`;
/** A verb that opens a sentence or a clause. */
const COMMAND = new RegExp(String.raw`(?:^|(?<=[.!?:;,–—]\s))${LEAD_IN}(?=(?:${VERBS.split(/\s+/).join("|")})\s)`, "i");
const FILLER_WORDS = new Set(
  "a all an and any are each every in is it its of our please that the their them these this those to with".split(" "),
);
const DANGLING_WORD = /(?:-(?:as|at|by|for|from|no|not|on|or|so|which))+$/;

/** The intent from its first command on, with any background after that, in brackets. */
export function commandFirst(intent: string): string {
  const [command, background] = splitAtCommand(intent);
  return background ? `${command} (${background})` : command;
}

function splitAtCommand(intent: string): [command: string, background: string] {
  const text = oneLine(intent);
  const found = COMMAND.exec(text);
  if (!found?.index) return [text, ""];
  const command = text.slice(found.index + found[0].length).replace(/\.$/, "");
  const background = text.slice(0, found.index).replace(/[\s.:;,–—]+$/, "");
  return [command.charAt(0).toUpperCase() + command.slice(1), background];
}

/** The first telling words of what is to be done, short enough to read in a list of issues. */
export function labelFrom(intent: string): string {
  const words =
    splitAtCommand(intent)[0]
      .normalize("NFKD")
      .replace(/\p{M}|['’]/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const slug = words.filter((word) => !FILLER_WORDS.has(word)).join("-") || "campaign";
  if (slug.length <= LABEL_LENGTH) return slug;
  return slug
    .slice(0, LABEL_LENGTH + 1)
    .replace(/-[^-]*$/, "")
    .replace(DANGLING_WORD, "")
    .slice(0, LABEL_LENGTH);
}
