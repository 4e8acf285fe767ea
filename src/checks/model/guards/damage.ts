import { someOf } from "../../../core/text.ts";
import { ignoredRanges } from "../../../site/ignored.ts";
import { closesFence, linesFrom, openingFence } from "../../../site/lines.ts";
import type { Page } from "../../../site/page.ts";
import type { Site } from "../../../site/site.ts";
import { syntaxFault } from "../../../site/syntax.ts";
import { linksBrokenBy } from "../../keep-links.ts";
import { activeContentAdded } from "./active-content.ts";
import { mdxCodeAdded } from "./mdx-code.ts";
import { parsed } from "./nodes.ts";
import { sampleBroken } from "./samples.ts";

type Check = (before: Page, after: Page, site: Site) => string | null | Promise<string | null>;

/** The first harm that edits did to a page, or null. What was wrong before is not held against them. */
export async function damageDone(before: Page, after: Page, site: Site): Promise<string | null> {
  const checks: Check[] = [toText, toFrontMatter, toExemptions, toSyntax, toCode, toLinks];
  for (const check of checks) {
    const damage = await check(before, after, site);
    if (damage) return damage;
  }
  return null;
}

function toText(before: Page, after: Page): string | null {
  const becomes = (test: (page: Page) => boolean): boolean => test(after) && !test(before);
  if (after.text === before.text) return "they change nothing";
  if (becomes(({ text, bodyStart }) => text.slice(bodyStart).trim() === "")) return "they leave the page empty";
  if (becomes(({ text }) => /[\0\p{Cs}]/u.test(text))) return "they add characters that are not text";
  if (becomes(({ text }) => !text.endsWith("\n"))) return "they remove the line break that ends the page";
  if (becomes(({ text }) => !text.startsWith("\ufeff"))) return "they remove the byte-order mark";
  return becomes(hasOpenFence) ? "they leave a code block unclosed" : null;
}

/** Markdown still parses then, with the rest of the page as code. */
function hasOpenFence({ text, bodyStart }: Page): boolean {
  let fence: string | null = null;
  for (const line of linesFrom(text, bodyStart)) {
    const content = line.text.replace(/^[ \t>]*(?:(?:[-+*]|\d+[.)]) +)?/, "");
    if (!fence) fence = openingFence(content);
    else if (closesFence(content, fence)) fence = null;
  }
  return fence !== null;
}

function toFrontMatter(before: Page, after: Page): string | null {
  if (before.frontMatter && !after.frontMatter) return "they remove the front matter, or one of its fences";
  const isNewlyInvalid = after.frontMatter?.valid === false && before.frontMatter?.valid !== false;
  return isNewlyInvalid ? "the front matter is then invalid" : null;
}

/** Exempting a passage would hide it from the judge without mending anything. */
async function toExemptions(before: Page, after: Page): Promise<string | null> {
  const exemptionsOf = async (page: Page): Promise<string> => {
    const blocks = (await ignoredRanges(page)).map(({ start, end }) => page.text.slice(start, end));
    return JSON.stringify([page.frontMatter?.data.contenthawk, blocks]);
  };
  return (await exemptionsOf(before)) === (await exemptionsOf(after)) ? null : "they change what is exempt from audits";
}

async function toSyntax(before: Page, after: Page): Promise<string | null> {
  const fault = await syntaxFault(after);
  return fault && !(await syntaxFault(before)) ? `the page no longer parses (${fault})` : null;
}

async function toCode(before: Page, after: Page): Promise<string | null> {
  const pages = [await parsed(before), await parsed(after)] as const;
  return activeContentAdded(...pages) ?? mdxCodeAdded(...pages) ?? sampleBroken(...pages);
}

async function toLinks(_: Page, after: Page, site: Site): Promise<string | null> {
  const broken = (await linksBrokenBy(after, site)).map(({ address }) => address);
  return broken.length > 0 ? `they break links (${someOf(broken, 3)})` : null;
}
