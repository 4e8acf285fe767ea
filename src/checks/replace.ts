import * as z from "zod/mini";
import { clip, count } from "../core/text.ts";
import { defineCheck } from "./define.ts";
import { listOf, text } from "./options.ts";
import { examples } from "./replace/examples.ts";
import { type Pair, recogniseReplace, type Target } from "./replace/intent.ts";

const PLACES: Readonly<Record<Target, string>> = {
  prose: "in prose, titles and descriptions",
  code: "in code",
  links: "in the addresses of links",
  everywhere: "everywhere, code and addresses included",
};

const newTerm = z.union([text(), z.literal("")]);
const options = z
  .object({
    from: z.optional(text()),
    to: z.optional(newTerm),
    pairs: z._default(listOf(z.object({ from: text(), to: newTerm })), []),
    targets: z._default(listOf(z.enum(["prose", "code", "links", "everywhere"])), ["prose"]),
  })
  .check(
    z.refine(
      ({ from, to, pairs }) => (from === undefined ? to === undefined && pairs.length > 0 : to !== undefined),
      "Give the old term as from and the new one as to, or give a list of pairs",
    ),
  );

function pairsOf({ from, to, pairs }: z.output<typeof options>): Pair[] {
  return from === undefined || to === undefined ? pairs : [{ from, to }, ...pairs];
}

function changeOf({ from, to }: Pair): string {
  return `"${from}" with "${to}"`;
}

export default defineCheck({
  id: "replace",
  description: "An old term is no longer used",
  usage: 'Replace "A" with "B"',
  keywords: /\b(replace|rename|rebrand|instead of)\b/i,
  options,
  traits: { fixes: true },
  examples,
  phrases: [recogniseReplace],
  describe(given) {
    const places = given.targets.map((target) => PLACES[target]).join(" and ");
    return `Replace ${pairsOf(given).map(changeOf).join(" and ")} ${places} (whole words, in this letter case)`;
  },
  create: async ({ options: given, site }) =>
    (await import("./replace/find.ts")).replaceFinder({ pairs: pairsOf(given), targets: given.targets }, site),
  summarise(findings, given) {
    const found = pairsOf(given)
      .map(changeOf)
      .filter((change) => findings.some(({ suggestion }) => suggestion.includes(change)));
    const others = found.length > 1 ? ` and ${count(found.length - 1, "more term")}` : "";
    return `Replace ${clip(found[0] ?? "terms", 100)}${others} on ${count(findings.length, "line")}`;
  },
});
