// Pages and sections that describe another time than today, where an old name is no fault.

import type { Page } from "../site/page.ts";
import { isTestOrVendored } from "./file-kinds.ts";

const TOPIC = `change[-_ ]?logs?|release[-_ ]?(?:notes?|history)|what'?s[-_ ]?new|breaking[-_ ]?changes?|migrat(?:e|ing|ions?)|upgrad(?:e|es|ing)|deprecations?|announc(?:ing|ements?)`;
const PAST_NAME = new RegExp(
  `(?:^|[^a-z])(?:${TOPIC})(?![a-z])|(?:^|/)(?:changes|history|news|releases?|roadmap|comparisons?|compatibility|alternatives)(?:/|[._-](?:\\w+\\.)?m)`,
  "i",
);
const PAST_FOLDER =
  /(?:^|\/)(?:_?blog|_?posts|archived?|legacy|adrs?|decisions|rfcs?|proposals|designs?|plans|versioned_docs|version-[^/]+|v\d+(?:\.[\dx]+)*|\d+\.[\dx.]+)\/|(?:^|\/)(?:\d{4}-\d\d-\d\d|v?\d+\.\d+)[^/]*$|[-_]v\d[\d.x]*\.\w+$/i;
const PAST_HEADING = new RegExp(
  String.raw`\b(?:${TOPIC}|removed|removals?|renamed|legacy|history|before|compar(?:ison|ed)|differences?|vs|acknowledge?ments?|contributors|credits)\b|^\W*(?:version |v)?\d+\.\d+\.\d|\b(?:from|in|to) v\d`,
  "i",
);

export function isAboutThePast({ path, text, frontMatter }: Page): boolean {
  const title = String(frontMatter?.data.title ?? /^# (.*)/m.exec(text)?.[1] ?? "");
  return (
    isTestOrVendored(path) ||
    PAST_NAME.test(path) ||
    PAST_FOLDER.test(path) ||
    new RegExp(`\\b(?:${TOPIC})\\b`, "i").test(title)
  );
}

export function isHeadingOfThePast(heading: string): boolean {
  return PAST_HEADING.test(heading);
}
