import { ContentHawkError } from "../core/errors.ts";
import { isPartial } from "../site/links/partials.ts";
import type { Page } from "../site/page.ts";

/** A page lacks what a check needs to decide. The verdict is `unsure`, and the message is its reason. */
export class CannotTell extends ContentHawkError {}

/** The menus of mdBook, GitBook and DocFX. */
const CONTENTS = /(?:^|\/)(?:SUMMARY|TOC|toc)\.md$/;

/** Front matter that is added to an included fragment would show as text in the pages that include it. */
export function refuseBareFragment(page: Page): void {
  if (page.frontMatter !== null) return;
  if (CONTENTS.test(page.path)) throw new CannotTell("It seems to be the site's menu, which takes no front matter");
  if (isPartial(page.path)) {
    throw new CannotTell("It seems to be a fragment for other pages to include, which takes no front matter");
  }
}
