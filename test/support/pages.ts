// A small site, and two campaigns that both find fault with the same pages.
import { outdated } from "./scripted-model.ts";

export const RENAME = 'Replace "Azure AD" with "Microsoft Entra ID"';
export const MODERNISE = "Update advice that is no longer good practice";

export const topic = (i: number) => `topic-${String(i).padStart(3, "0")}`;
export const pagePath = (i: number) => `docs/${topic(i)}.md`;

/** Pages 1 to `count`. */
export function pages(count: number, isFlawed = (_i: number) => true): Record<string, string> {
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  return Object.fromEntries(
    numbers.map((i) => {
      const prose = isFlawed(i)
        ? `Sign in with Azure AD first.\n\n${outdated(topic(i))}`
        : `All is well with ${topic(i)}.`;
      return [
        pagePath(i),
        `---\ntitle: 'Guide to ${topic(i)}'   # keep\ncreated: 2020-01-01\n---\n\n+ a   list\n\n${prose}\n\nType \`Azure AD\`.`,
      ];
    }),
  );
}
