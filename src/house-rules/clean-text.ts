import { stripVTControlCharacters } from "node:util";

/** Text that is only read, without the traces of a terminal, a web page or another system's editor. */
export function cleanText(text: string): string {
  return stripVTControlCharacters(text)
    .normalize()
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/[^\P{Cc}\n\t]/gu, "");
}
