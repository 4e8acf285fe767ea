// The toy site, with one more fault, whose fix changes several files.
import { type Quirk, FAULTS as TOY_FAULTS, toyPage } from "../support/toy-site.ts";

export const FAULTS = {
  ...TOY_FAULTS,
  logos: { intent: "Fix old logos", fault: "the old logo", mended: "the new logo" },
};

export type Topic = keyof typeof FAULTS;

export function pageWith(id: number, topics: readonly Topic[], quirk?: Quirk): string {
  const logo = `\nTopic ${id} shows ${FAULTS.logos.fault}.\n\nThat is all for ${id}.\n`;
  return toyPage(id, topics, quirk) + (topics.includes("logos") ? logo : "");
}
