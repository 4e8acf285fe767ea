import { someOf } from "../../../core/text.ts";
import { ignoredRanges } from "../../../site/ignored.ts";
import type { Page } from "../../../site/page.ts";
import type { Site } from "../../../site/site.ts";
import { syntaxBroken } from "../../../site/syntax.ts";
import { linksBrokenBy } from "../../keep-links.ts";
import { activeContentAdded } from "./active-content.ts";
import { mdxCodeAdded } from "./mdx-code.ts";
import { parsed } from "./nodes.ts";
import { sampleBroken } from "./samples.ts";
import { structureBroken } from "./structure.ts";

type Check = (before: Page, after: Page, site: Site) => string | null | Promise<string | null>;

/** The first harm that edits did to a page, or null. What was wrong before is not held against them. */
export async function damageDone(before: Page, after: Page, site: Site): Promise<string | null> {
  const checks: Check[] = [toText, toFrontMatter, toExemptions, toMarkup, toLinks];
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
  return becomes(({ text }) => !text.startsWith("\ufeff")) ? "they remove the byte-order mark" : null;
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

async function toMarkup(before: Page, after: Page, site: Site): Promise<string | null> {
  const [old, edited] = [await parsed(before, site), await parsed(after, site)];
  const fault = await syntaxBroken(old.page, edited.page);
  return (
    activeContentAdded(old, edited) ??
    (fault && `the page no longer parses (${fault})`) ??
    structureBroken(old, edited) ??
    mdxCodeAdded(old, edited) ??
    sampleBroken(before, after)
  );
}

async function toLinks(_: Page, after: Page, site: Site): Promise<string | null> {
  const broken = (await linksBrokenBy(after, site)).map(({ address }) => address);
  return broken.length > 0 ? `they break links (${someOf(broken, 3)})` : null;
}
