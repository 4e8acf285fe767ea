import { lazy } from "../../core/lazy.ts";
import { isLanguage } from "../../site/links/languages.ts";

/** The countries' codes that some sites use for a language. */
const COUNTRIES: Readonly<Record<string, string>> = {
  cn: "zh",
  cz: "cs",
  dk: "da",
  gr: "el",
  jp: "ja",
  kr: "ko",
  tw: "zh",
  ua: "uk",
  vn: "vi",
};

const codesByName = lazy(() => {
  const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second)).filter(isLanguage);
  return new Map(codes.map((code) => [names.of(code)?.toLowerCase(), code]));
});

/** From a code or an English name. Null for any other word. */
export function codeOfLanguage(word: string): string | null {
  return isLanguage(word) ? word : (codesByName().get(word.toLowerCase()) ?? null);
}

/** Whether a site's code is the language that was asked for, or a variety of it, as `pt-BR` is of Portuguese. */
export function isVarietyOf(code: string, wanted: string): boolean {
  const plain = (text: string): string => `${text.toLowerCase().replaceAll("_", "-")}-`;
  const start = plain(codeOfLanguage(wanted) ?? wanted);
  return [code, COUNTRIES[code] ?? code].some((each) => plain(each).startsWith(start));
}
