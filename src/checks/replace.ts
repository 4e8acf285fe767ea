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

function changeOf({ from, to }: Pair): string {
  return `"${from}" with "${to}"`;
}

export default defineCheck({
  id: "replace",
  description: "An old term is no longer used",
  usage: 'Replace "A" with "B"',
  keywords: /\b(replace|rename|rebrand|instead of)\b/i,
  options: z.object({
    pairs: listOf(z.object({ from: text(), to: z.string() })),
    targets: z._default(listOf(z.enum(["prose", "code", "links", "everywhere"])), ["prose"]),
  }),
  traits: { fixes: true },
  examples,
  phrases: [recogniseReplace],
  describe({ pairs, targets }) {
    const places = targets.map((target) => PLACES[target]).join(" and ");
    return `Replace ${pairs.map(changeOf).join(" and ")} ${places} (whole words, in this letter case)`;
  },
  create: async ({ options }) => (await import("./replace/find.ts")).replaceFinder(options),
  summarise(findings, { pairs }) {
    const found = pairs
      .map(changeOf)
      .filter((change) => findings.some(({ suggestion }) => suggestion.includes(change)));
    const others = found.length > 1 ? ` and ${count(found.length - 1, "more term")}` : "";
    return `Replace ${clip(found[0] ?? "terms", 100)}${others} on ${count(findings.length, "line")}`;
  },
});
