import type { Place } from "../config-files/tree.ts";
import type { Edit } from "../page.ts";

/** Gives a string in a configuration file a new value, within the quotes that it has. */
export function respell(text: string, { path, start, end }: Place, value: string): Edit {
  const quote = text.charAt(start - 1);
  const isYaml = /\.(?:ya?ml|mdx?)$/.test(path);
  if (quote === "'" && isYaml) return { start, end, text: value.replaceAll("'", "''") };
  if (/["'`]/.test(quote)) return { start, end, text: value.replaceAll(quote, `\\${quote}`) };
  const needsQuotes = isYaml && /^[-?:,[\]{}#&*!|>'"%@`]|: | #|[,[\]{}]/.test(value);
  return { start, end, text: needsQuotes ? JSON.stringify(value) : value };
}
