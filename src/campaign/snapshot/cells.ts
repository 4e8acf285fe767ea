// A Markdown table's cells, written so that any text comes back unchanged and is shown as text.

const ESCAPED = /\\([!-/:-@[-`{-~])|<br ?\/?>|&#(\d{1,5});/gi;
/** Nearly every cell is a path, a day or a result, which is written as it is. */
const PLAIN = /^[a-z\d#./-]+(?: [a-z\d#./-]+)?$/i;

export function encodeCell(text: string): string {
  if (PLAIN.test(text)) return text;
  // A lone * or _ emphasises nothing, so `_index.md` can stay as people search for it.
  const emphasis = (text.match(/[*~$]|(?<![^\W_])_|_(?![^\W_])/g) ?? []).length > 1;
  return text
    .replace(emphasis ? /[\\|<`*_~$]|&(?=#?\w+;)|\](?=[([])/g : /[\\|<`]|&(?=#?\w+;)|\](?=[([])/g, "\\$&")
    .replaceAll("\n", "<br>")
    .replace(/^\s|\s$|[\p{Cc}\p{Cs}\u2028\u2029]/gu, (character) => `&#${character.charCodeAt(0)};`);
}

export function decodeCell(cell: string): string {
  const text = cell.trim();
  if (!/[\\<&`]/.test(text)) return text;
  const code = /^`([^`]+)`$/.exec(text)?.[1];
  if (code !== undefined) return code.replaceAll("\\|", "|");
  return text.replace(
    ESCAPED,
    (_, literal?: string, unit?: string) => literal ?? (unit ? String.fromCharCode(Number(unit)) : "\n"),
  );
}

/** A table line in pieces: `lead + cells.join("|") + tail` is the line again. */
export interface TableLine {
  readonly lead: string;
  readonly cells: string[];
  readonly tail: string;
}

export function splitLine(line: string): TableLine {
  const remark = line.trimEnd().endsWith("-->") ? line.search(/(?<=\|\s{0,8})<!--/) : -1;
  const content = (remark < 0 ? line : line.slice(0, remark)).trimEnd();
  const cells = content.includes("\\") ? splitAtUnescapedPipes(content) : content.split("|");
  const lead = cells.length > 1 && cells[0]?.trim() === "" ? `${cells.shift()}|` : "";
  const closed = cells.length > 1 && cells.at(-1) === "";
  if (closed) cells.pop();
  return { lead, cells, tail: (closed ? "|" : "") + line.slice(content.length) };
}

function splitAtUnescapedPipes(content: string): string[] {
  const cells: string[] = [];
  let start = 0;
  for (const { 0: match, index } of content.matchAll(/\\.|\|/g)) {
    if (match !== "|") continue;
    cells.push(content.slice(start, index));
    start = index + 1;
  }
  return [...cells, content.slice(start)];
}

export function tableLine(cells: readonly string[]): string {
  return `| ${cells.join(" | ")} |`;
}
