import { InputError } from "./errors.ts";

/** A number that a person typed for a flag or an input, or undefined if they typed none. */
export function wholeNumber(name: string, text: string | undefined): number | undefined {
  if (text === undefined || text.trim() === "") return undefined;
  if (/^\s*\d[\d,_]*\s*$/.test(text)) return Number(text.replace(/\D/g, ""));
  throw new InputError(`${name} is "${text}". Give a whole number, such as 20.`);
}
