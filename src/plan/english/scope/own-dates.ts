import type { Day } from "../../../core/text.ts";
import { keysFor } from "../../../site/keys.ts";
import { joined } from "../../conditions.ts";
import type { Comparison, Condition } from "../../plan.ts";
import type { Lookup } from "../lookup/lookup.ts";
import { type Meaning, test } from "./phrase.ts";

export type Bound = readonly [Comparison, Day];

/** Words for a page's creation or update that are not among the usual keys for either. */
const VERB = /\b(reviewed|edited|changed|touched|written|added|posted|authored)\b/;

/** "Reviewed before 2024" means the site's own `reviewed` or `last_reviewed` key. Null if no page has a date there. */
export function ownDateTest(name: string, periods: readonly (readonly Bound[])[], lookup: Lookup): Meaning | null {
  const verb = VERB.exec(name.toLowerCase())?.[1];
  if (!verb) return null;
  const spellings = [verb, `last_${verb}`].flatMap((stem) => [
    stem,
    `${stem}_on`,
    `${stem}_at`,
    `${stem}_date`,
    `date_${stem}`,
  ]);
  const key = [...(verb === "reviewed" ? keysFor("reviewed", lookup.site.config) : []), ...spellings]
    .filter(lookup.hasKey)
    .find((key) => lookup.somePageMeets({ kind: "fieldDate", key, is: ">", day: "0000-01-01" }));
  if (!key) return null;
  const limit = ([is, day]: Bound): Condition => ({ kind: "fieldDate", key, is, day });
  return test(
    joined(
      "any",
      periods.map((bounds) => joined("all", bounds.map(limit))),
    ),
  );
}
