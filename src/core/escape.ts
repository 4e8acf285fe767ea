// One function for each outlet, which makes outside text (a page's, a person's, a model's) plain text there.
import { oneLine } from "./text.ts";

const JOINER = "\u2060";
const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const SPAN_OR_WORD = /(?<!`)(`{1,3})([^`]{1,1000})\1(?!`)|[^\s`("'](?:[^\s`]*[^\s`.,;:!?)"'])?/g;
/** In a word that GitHub would turn into a mention, a reference or a link. */
const LIVE = /@[\w.-]|#\d|GH-\d|:\/\/|www\./i;
const CLOSING_KEYWORD = /\b(close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?=:?\s{0,20}(?:\S{0,200}#\d|GH-\d|https?:))/gi;

function printable(text: string): string {
  // A control that goes may leave a space at the start, behind which a mark would not be escaped.
  return oneLine(oneLine(text).replace(CONTROLS, ""));
}

/** A squash merge may copy a body into a commit message, where a code span no longer disarms "fixes #1". */
export function withoutClosingKeywords(text: string): string {
  return text.replace(CLOSING_KEYWORD, (word) => `${word[0]}${JOINER}${word.slice(1)}`);
}

function backticksAround(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(least, longest + 1));
}

function escapeMarkdown(text: string): string {
  return text
    .replace(/&(?=#?\w+;)/g, "&amp;")
    .replace(/[\\*[\]|~$]|(?<![^\W_])_|_(?![^\W_])/g, "\\$&")
    .replace(/[<>`]/g, (character) => ({ "<": "&lt;", ">": "&gt;" })[character] ?? "&grave;");
}

/** A Markdown code span. */
export function escapeCode(text: string): string {
  const content = withoutClosingKeywords(text.replace(/[\r\n]+/g, " ").replace(CONTROLS, " ")) || " ";
  const ticks = backticksAround(content, 1);
  return ticks.length > 1 ? `${ticks} ${content} ${ticks}` : `${ticks}${content}${ticks}`;
}

/** One line of Markdown that shows the text and does nothing: no mention, reference, link, image or HTML. */
export function escapeText(text: string): string {
  const line = printable(text);
  let markdown = "";
  let end = 0;
  for (const match of line.matchAll(SPAN_OR_WORD)) {
    if (match[2] === undefined && !LIVE.test(match[0])) continue;
    // Two spans that touch would run their backticks together.
    const gap = escapeMarkdown(line.slice(end, match.index)) || (end > 0 ? " " : "");
    markdown += gap + escapeCode(match[2] ?? match[0]);
    end = match.index + match[0].length;
  }
  return (markdown + escapeMarkdown(line.slice(end)))
    .replace(/^[#+=-]/, "\\$&")
    .replace(/^(\d+)([.)](?: |$))/, "$1\\$2");
}

/** A table cell, from Markdown that is already inert: in a table, a pipe ends the cell even inside a code span. */
export function tableCell(markdown: string): string {
  return markdown.replace(/\\.|\|/g, (match) => (match === "|" ? "\\|" : match));
}

/** A fenced block that its content cannot end. */
export function escapeBlock(text: string, language = "text"): string {
  const content = withoutClosingKeywords(text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, ""));
  const fence = backticksAround(content, 3);
  return `${fence}${language}\n${content}\n${fence}`;
}

/** A title or a commit subject, where Markdown has no effect but mentions and references do. */
export function escapeTitle(text: string): string {
  return withoutClosingKeywords(printable(text)).replace(/@(?=\w)|#(?=\d)|\bGH-(?=\d)/gi, `$&${JOINER}`);
}

/** Lines for a terminal or a job's log: no escape sequence, and neither form of the Actions runner's commands. */
export function escapeLog(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .replaceAll("##[", "## [")
    .replace(/^([^\S\n]*):(?=:)/gm, "$1: ");
}

/** Hides the values of the environment's keys and tokens, which services like to echo in their errors. */
export function withoutSecrets(text: string, env: NodeJS.ProcessEnv): string {
  return Object.entries(env)
    .filter(([name]) => /(KEY|TOKEN|SECRET)$/i.test(name))
    .reduce(
      (hidden, [, value = ""]) => (value.trim().length >= 8 ? hidden.replaceAll(value.trim(), "***") : hidden),
      text,
    );
}
