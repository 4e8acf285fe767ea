// What a page says around a name, which may show that the page knows that it is gone.
import type { Mention } from "../../code/mentions.ts";
import type { PageLine } from "../../code/page-lines.ts";
import { isHeadingOfThePast } from "../../code/past-pages.ts";
import { memoize } from "../../core/lazy.ts";

const SAYS_GONE =
  /\b(?:(?<!(?:will|may|might|can|should|must|to) be )(?:removed|deleted|dropped|renamed|replaced|superseded|retired)|replaces|supersedes|no longer|(?:not|n't) .{0,30}any ?more|is gone|formerly|previously|originally|(?<!(?:is|are|be|,|\w{3}ly) )used to be|obsolete|legacy|prior to|(?:before|until|up to) (?:\w+ )?v?\d+\.\d+|(?:before|until) (?:version |v)\d+|(?:old|older|earlier|previous) (?:\w+ )?(?:versions?|releases?|names?|api|way)|(?:is|are) now|was (?:called|named))\b/i;
const MARKS_OLD_SAMPLE = /^\W*(?:before|old|previously|v\d[\w.]*)\b\W*$/i;

export function isAboutRemoval(lines: readonly PageLine[], mention: Mention): boolean {
  const { line } = mention;
  if (inPastSection(lines)[line.index]) return true;
  if (line.fence === undefined) {
    const isStruckOut = line.text.slice(0, mention.start - line.start).split("~~").length % 2 === 0;
    return isStruckOut || [passageOf(lines, mention), leadInOf(lines, line)].some((text) => SAYS_GONE.test(text));
  }
  const opening = lines[line.fence]?.text ?? "";
  if (/\bdiff\b/.test(opening) && /^\s*-/.test(line.text)) return true;
  const lead = lines.slice(0, line.fence).findLast(({ text }) => text.trim() !== "");
  const comments = lines.slice(line.fence + 1, line.index + 1).flatMap(({ text }) => /(?:\/\/|#) .*/.exec(text) ?? []);
  return [lead?.text ?? "", comments.at(-1) ?? ""].some((text) => SAYS_GONE.test(text) || MARKS_OLD_SAMPLE.test(text));
}

/** The sentence or the table row that holds a mention. For a heading, it runs on into the section's first lines. */
export function passageOf(lines: readonly PageLine[], { line, start }: Mention): string {
  if (line.fence !== undefined || /^\s*\|/.test(line.text)) return line.text;
  if (isHeading(line)) {
    const next = lines.slice(line.index + 1, line.index + 5);
    const end = next.findIndex((other) => isHeading(other) || other.fence !== undefined);
    return [line, ...next.slice(0, end < 0 ? undefined : end)].map(({ text }) => text).join(" ");
  }
  const continues = (other?: PageLine): boolean =>
    other !== undefined && other.fence === undefined && !/^[\s>]*(?:$|[-*+#|] |\d+\. |##)/.test(other.text);
  let [first, last] = [line.index, line.index];
  while (continues(lines[first]) && /\S/.test(lines[first - 1]?.text ?? "") && !isHeading(lines[first - 1])) first--;
  while (continues(lines[last + 1])) last++;
  const textOf = (from: number, to: number): string =>
    lines
      .slice(from, to)
      .map(({ text }) => text)
      .join(" ");
  const before = `${textOf(first, line.index)} ${line.text.slice(0, start - line.start)}`;
  const after = `${line.text.slice(start - line.start)} ${textOf(line.index + 1, last + 1)}`;
  const sentenceEnd = /[.!?]\s+(?=[A-Z`*[]|$)/;
  return `${before.split(sentenceEnd).at(-1)}${after.split(sentenceEnd)[0]}`.replace(/[\s>]+/g, " ");
}

/** The sentence that introduces the list or the table which holds a line. */
function leadInOf(lines: readonly PageLine[], { text, index }: PageLine): string {
  if (!/^\s*(?:[-*+|]|\d+\.) /.test(text)) return "";
  const lead = lines.slice(0, index).findLast((line) => !/^(?:$|[\s|]|(?:[-*+]|\d+\.) )/.test(line.text));
  return /[^.]*:\s*$/.exec(lead?.text.slice(-200) ?? "")?.[0] ?? "";
}

/** For each line, whether it is in a section about the past. */
const inPastSection = memoize((lines: readonly PageLine[]): boolean[] => {
  let pastLevel = Infinity;
  return lines.map((line) => {
    const [, marks, title = ""] = (isHeading(line) && /(#+) (.*)/.exec(line.text)) || [];
    if (marks && marks.length <= pastLevel)
      pastLevel = isHeadingOfThePast(title.replace(/`[^`]*`/g, "")) ? marks.length : Infinity;
    return pastLevel < Infinity;
  });
}, new WeakMap());

function isHeading(line?: PageLine): boolean {
  return line?.fence === undefined && /^ {0,3}#{1,6} /.test(line?.text ?? "");
}
