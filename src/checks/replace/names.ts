import type { Range } from "../../site/page.ts";

const COMPOUND = String.raw`[a-z\d]{1,40}(?:-[a-z\d]{1,40}){1,8}`;
const IS_COMPOUND = new RegExp(`^${COMPOUND}$`);
const NAMED = new RegExp(String.raw`\x60(${COMPOUND})\x60|\bgithub\.com/[\w-]{1,40}/(${COMPOUND})`, "g");
const ENGLISH = /-(?:to|of|by|and|or|in|on|the|per)-|^(?:non|multi|per|\d+)-|(?:ed|ing|specific|level)$/;

/**
 * Tells whether a word of a page is part of a name such as knife-ec2, which a rename in prose would break.
 * A compound such as colour-blind is none, unless the page itself gives it as code or as a repository.
 */
export function nameSpotter(text: string): (word: Range) => boolean {
  let named: ReadonlySet<string | undefined> | undefined;
  return ({ start, end }) => {
    if (text[start - 1] !== "-" && text[end] !== "-") return false;
    const before = /[\w-]*$/.exec(text.slice(Math.max(0, start - 40), start))?.[0];
    const after = /^[\w-]*/.exec(text.slice(end, end + 40))?.[0];
    const compound = `${before}${text.slice(start, end)}${after}`;
    if (!IS_COMPOUND.test(compound) || compound.length === end - start) return false;
    named ??= new Set(Array.from(text.matchAll(NAMED), ([, code, repository]) => code ?? repository));
    return named.has(compound) || (/[a-z]\d|-.*-/.test(compound) && !ENGLISH.test(compound));
  };
}
